//! Explains why a board that was read has no solution to show.

use crate::board::{Board, Cell, Shape};
use crate::messages::{and_list, cell_list, short_list, tr};
use crate::solve::{Answer, Doubt, Outcome, Solutions, solve, suspects};

/// The most cells to name as examples of where two solutions differ.
const MAX_DIFFERENCES: usize = 4;

/// Says why `answer` is not solved and what to do. Returns `None` if it is solved.
pub(super) fn explain_unsolved(answer: &Answer) -> Option<String> {
    let clues = answer.position.givens();
    Some(match answer.outcome() {
        Outcome::Solved(_) => return None,
        Outcome::Multiple => explain_multiple(clues),
        Outcome::Unsolvable => tr!(
            "cli-problem-and-advice",
            problem = explain_unsolvable(clues),
            advice = advise_on_unsolvable(clues),
        ),
        Outcome::Uncertain(doubt) => explain_doubt(doubt, clues.shape(), &answer.doubtful),
    })
}

fn explain_doubt(doubt: Doubt, shape: Shape, doubtful: &[Cell]) -> String {
    let count = doubtful.len();
    let cells = || cell_list(shape, doubtful);
    match doubt {
        Doubt::Covered => tr!("input-doubt-covered", count, cells = cells()),
        Doubt::CutOff => tr!("input-doubt-cut-off", count, cells = cells()),
        Doubt::Unreadable => tr!("input-doubt-unreadable", count, cells = cells()),
        Doubt::Clues => tr!("input-doubt-clues", count, cells = cells()),
        Doubt::Grid => tr!("input-doubt-grid"),
        Doubt::Variant => tr!("input-doubt-variant"),
    }
}

fn explain_multiple(clues: &Board) -> String {
    let Solutions::Multiple(first, second) = solve(clues) else {
        return tr!("input-multiple");
    };
    let differences = clues
        .shape()
        .cells()
        .filter(|&cell| first[cell] != second[cell])
        .take(MAX_DIFFERENCES);
    tr!("input-multiple-example", cells = and_list(differences))
}

fn explain_unsolvable(clues: &Board) -> String {
    let clashes: Vec<String> = clues
        .clashes()
        .into_iter()
        .filter_map(|(first, second)| {
            Some(tr!("input-clash", digit = clues[first]?, first, second))
        })
        .collect();
    if clashes.is_empty() {
        tr!("input-unsolvable")
    } else {
        tr!("input-unsolvable-clashes", clashes = short_list(clashes))
    }
}

fn advise_on_unsolvable(clues: &Board) -> String {
    if let Some(boxes) = other_solvable_shape(clues) {
        return tr!("input-advice-boxes", boxes = boxes.to_string());
    }
    let suspects = suspects(clues);
    let names = suspects
        .iter()
        .map(|&(cell, digit)| tr!("cli-digit-in-cell", digit, cell));
    tr!(
        "input-advice-suspects",
        count = suspects.len(),
        clues = short_list(names),
    )
}

/// Finds another box shape with which `clues` have exactly one solution.
fn other_solvable_shape(clues: &Board) -> Option<Shape> {
    Shape::of_size(clues.shape().size())
        .filter(|&shape| shape != clues.shape())
        .find(|&shape| {
            let reshaped = Board::from_fn(shape, |cell| clues[cell]);
            solve(&reshaped).unique().is_some()
        })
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
        for (doubt, start) in [
            (Doubt::Covered, "Something covers row 6 and r1c2"),
            (Doubt::CutOff, "The image cuts off row 6 and r1c2"),
            (Doubt::Unreadable, "The digits in row 6 and r1c2 are too"),
            (Doubt::Grid, "It is not clear where the grid ends"),
            (Doubt::Clues, "A digit is wrong"),
            (Doubt::Variant, "This may be a killer"),
        ] {
            let message = explain_doubt(doubt, shape, &doubtful);
            assert!(message.starts_with(start), "{message}");
        }
    }

    #[test]
    fn a_doubt_without_cells_is_still_a_sentence() {
        let message = explain_doubt(Doubt::CutOff, Shape::BOX_3X2, &[]);
        assert!(message.starts_with("The image cuts off part of the grid."));
    }
}
