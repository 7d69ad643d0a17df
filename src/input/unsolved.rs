//! The message for a puzzle that was read, but has no solution to show.

use crate::board::{Board, Cell, Shape};
use crate::english::{abridged, all_of};
use crate::solve::{Answer, Doubt, Verdict};
use crate::solve::{Solutions, solve, suspects};

/// How many cells are named in which two solutions differ.
const MAX_DIFFERENCES: usize = 4;

/// Why `answer` has no solution to show, and what to do.
pub(super) fn why_unsolved(answer: &Answer) -> Option<String> {
    Some(match answer.verdict {
        Verdict::Solved(_) => return None,
        Verdict::Multiple => why_multiple(answer.position.givens()),
        Verdict::Unsolvable => {
            let clues = answer.position.givens();
            let advice = match other_boxes(clues) {
                Some(boxes) => format!("if its boxes are {boxes}, add --box {boxes}"),
                None => what_to_check(clues),
            };
            format!("{}; {advice}", why_unsolvable(clues))
        }
        Verdict::Uncertain => {
            why_uncertain(answer.doubt?, answer.position.shape(), &answer.doubtful)
        }
    })
}

fn why_uncertain(doubt: Doubt, shape: Shape, doubtful: &[Cell]) -> String {
    let places = match doubtful {
        [] => "some digits".to_owned(),
        cells => abridged(shape.names_of(cells)),
    };
    match doubt {
        Doubt::Covered => format!(
            "something covers {places}, where a clue may be; move it away and take the picture again"
        ),
        Doubt::CutOff => format!("the picture cuts off {places}; take a picture of the whole grid"),
        Doubt::Unreadable => format!(
            "{places} could not be read with certainty; take a sharper picture, or open this one \
             with `snapdoku play` and correct the reading there"
        ),
        Doubt::Grid => "it is not clear where the grid ends or how its boxes lie; take a picture \
                        of the whole grid, with its frame and a little room around it"
            .to_owned(),
        Doubt::Clues => format!(
            "an entry is wrong, but clues and entries look too alike to say which; check {places}, \
             or copy the puzzle without your entries"
        ),
        Doubt::Variant => "this may be a killer, jigsaw or diagonal sudoku, and snapdoku solves \
                           only classic sudoku; if it is classic, take a sharper picture without \
                           highlights"
            .to_owned(),
    }
}

fn why_multiple(clues: &Board) -> String {
    let mut example = String::new();
    if let Solutions::Multiple(first, second) = solve(clues) {
        let cells = clues
            .shape()
            .cells()
            .filter(|&cell| first[cell] != second[cell]);
        example = format!(
            ", and two of them differ in {}",
            all_of(cells.take(MAX_DIFFERENCES))
        );
    }
    format!("the clues allow more than one solution{example}; check whether a clue is missing")
}

fn what_to_check(clues: &Board) -> String {
    let names: Vec<String> = (suspects(clues).iter())
        .map(|(cell, digit)| format!("the {digit} in {cell}"))
        .collect();
    match names.len() {
        0 => "check them against the original".to_owned(),
        1 => format!(
            "check {}, since without it there is exactly one solution",
            names[0]
        ),
        _ => format!(
            "check {}, since without any one of them there is exactly one solution",
            abridged(names)
        ),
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
    fn each_doubt_names_its_cause_and_its_cells() {
        let shape = Shape::BOX_3X2;
        let doubtful: Vec<_> = [Cell::new(0, 1)]
            .into_iter()
            .chain(shape.cells_in(House::Row(5)))
            .collect();
        for (doubt, words) in [
            (Doubt::Covered, "something covers row 6 and r1c2"),
            (Doubt::CutOff, "the picture cuts off row 6 and r1c2"),
            (Doubt::Unreadable, "row 6 and r1c2 could not be read"),
            (Doubt::Grid, "it is not clear where the grid ends"),
            (Doubt::Clues, "an entry is wrong"),
            (Doubt::Variant, "this may be a killer"),
        ] {
            let message = why_uncertain(doubt, shape, &doubtful);
            assert!(message.starts_with(words), "{message}");
        }
    }
}
