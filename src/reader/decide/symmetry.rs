//! Setters like each clue to have one opposite. That settles a digit whose looks hide its role, such
//! as the selected one.

use crate::board::{Board, Cell};
use crate::solve::solve;

/// A puzzle was set symmetric if it has this many clues for each that lacks its opposite.
const CLUES_PER_STRAY: usize = 10;

/// `clues` with their strays paired or dropped. They keep their solution. `right` has the digits that
/// agree with it, and `entry` gives the probability that one is the player's.
pub(super) fn made_symmetric(
    mut clues: Board,
    right: &Board,
    entry: impl Fn(Cell) -> f32,
) -> Board {
    let shape = clues.shape();
    let opposite = |cell| shape.cell_at(shape.cell_count() - 1 - shape.index_of(cell));
    let strays: Vec<_> = (clues.filled().map(|(cell, _)| cell))
        .filter(|&cell| clues[opposite(cell)].is_none())
        .collect();
    if strays.len() * CLUES_PER_STRAY > clues.filled().count() {
        return clues;
    }
    for stray in strays {
        let (other, mut changed) = (opposite(stray), clues);
        match right[other].filter(|_| entry(stray) + entry(other) < 1.0) {
            Some(digit) => changed.set(other, Some(digit)),
            None => changed.set(stray, None),
        }
        if solve(&changed).unique().is_some() {
            clues = changed;
        }
    }
    clues
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLUES: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    fn board(cells: &str) -> Board {
        let mut digits = cells.chars().map(|cell| cell.to_digit(10));
        Board::from_fn(crate::board::Shape::BOX_3X3, |_| {
            digits
                .next()?
                .and_then(|digit| crate::board::Digit::new(digit as u8))
        })
    }

    #[test]
    fn a_stray_is_paired_or_dropped_as_the_looks_of_the_two_suggest() {
        let clues = board(CLUES);
        let solution = solve(&clues).unique().unwrap();
        let one_more = board(&CLUES.replacen("53.", "534", 1));
        assert_eq!(made_symmetric(one_more, &one_more, |_| 0.0), clues);
        assert_eq!(made_symmetric(one_more, &solution, |_| 0.6), clues);
        let paired = made_symmetric(one_more, &solution, |_| 0.4);
        assert_eq!(paired.filled().count(), clues.filled().count() + 2);
    }
}
