//! The message for a puzzle that was read, but has no solution to show.

use crate::answer::{Answer, Verdict};
use crate::board::{Board, Cell, Shape};
use crate::english::abridged;
use crate::solve::solve;

/// Why `answer` has no solution to show, and what to do.
pub(super) fn why_unsolved(answer: &Answer) -> Option<String> {
    Some(match answer.verdict {
        Verdict::Solved(_) => return None,
        Verdict::Multiple => {
            "the clues allow more than one solution; check whether one is missing".to_owned()
        }
        Verdict::Unsolvable => {
            let clues = answer.position.givens();
            let advice = match other_boxes(clues) {
                Some(boxes) => format!("if its boxes are {boxes}, add --box {boxes}"),
                None => "check them against the original".to_owned(),
            };
            format!("{}; {advice}", why_unsolvable(clues))
        }
        Verdict::Uncertain => why_uncertain(answer.position.shape(), &answer.doubtful),
    })
}

fn why_uncertain(shape: Shape, doubtful: &[Cell]) -> String {
    if doubtful.is_empty() {
        return "the digits are clear, but not where the grid ends, how its boxes lie or which \
                digits are clues; take a picture of the whole grid and its lines, or confirm the \
                reading in the window"
            .to_owned();
    }
    let places = abridged(shape.names_of(doubtful));
    let (whole_lines, _) = shape.split_into_lines(doubtful);
    if whole_lines.is_empty() {
        format!(
            "{places} could not be read with certainty; correct the reading in the window, or \
             take a sharper picture"
        )
    } else {
        format!(
            "{places} could not be read, and may be cut off or covered; take a picture of the \
             whole grid"
        )
    }
}

/// Other boxes of the same size in which `clues` make a proper puzzle.
fn other_boxes(clues: &Board) -> Option<Shape> {
    let is_proper = |&shape: &Shape| {
        solve(&Board::from_fn(shape, |cell| clues[cell]))
            .unique()
            .is_some()
    };
    Shape::of_size(clues.shape().size())
        .filter(|&shape| shape != clues.shape())
        .find(is_proper)
}

fn why_unsolvable(clues: &Board) -> String {
    let clashes: Vec<String> = (clues.clashes().into_iter())
        .filter_map(|(first, second)| {
            Some(format!("{} in both {first} and {second}", clues[first]?))
        })
        .collect();
    if clashes.is_empty() {
        "the clues have no solution, though no two of them clash".to_owned()
    } else {
        format!("the clues clash, with {}", abridged(clashes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::House;

    #[test]
    fn doubt_is_put_down_to_its_likely_cause() {
        let shape = Shape::BOX_3X2;
        let begins = |doubtful: &[Cell], words: &str| {
            let message = why_uncertain(shape, doubtful);
            assert!(message.starts_with(words), "{message}");
        };
        let mut doubtful = Vec::new();
        begins(
            &doubtful,
            "the digits are clear, but not where the grid ends",
        );
        doubtful.push(Cell::new(0, 1));
        begins(&doubtful, "r1c2 could not be read with certainty");
        doubtful.extend(shape.cells_in(House::Row(5)));
        begins(
            &doubtful,
            "row 6 and r1c2 could not be read, and may be cut off",
        );
    }
}
