//! A puzzle part-way through being played.

use super::{Board, Cell, Digit, Shape};

/// A puzzle's clues together with the player's entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    givens: Board,
    digits: Board,
}

impl Position {
    /// The position in which the digits in the cells that `is_clue` picks are the clues.
    pub(crate) fn split(digits: Board, is_clue: impl Fn(Cell) -> bool) -> Self {
        let givens = Board::from_fn(digits.shape(), |cell| {
            digits[cell].filter(|_| is_clue(cell))
        });
        Self { givens, digits }
    }

    /// The dimensions of its boxes.
    pub const fn shape(&self) -> Shape {
        self.digits.shape()
    }

    /// The clues alone.
    pub const fn givens(&self) -> &Board {
        &self.givens
    }

    /// Clues and entries alike.
    pub const fn digits(&self) -> &Board {
        &self.digits
    }

    /// The digits that the player entered, by rows.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.digits
            .filled()
            .filter(|&(cell, _)| self.givens[cell].is_none())
    }

    /// The entries that disagree with `solution`, by rows.
    pub(crate) fn mistakes(&self, solution: &Board) -> Vec<(Cell, Digit)> {
        self.entries()
            .filter(|&(cell, digit)| solution[cell] != Some(digit))
            .collect()
    }

    /// Makes or clears an entry, in place of whatever the cell held.
    pub(crate) fn set_entry(&mut self, cell: Cell, digit: Option<Digit>) {
        self.givens.set(cell, None);
        self.digits.set(cell, digit);
    }

    /// Makes or clears a clue, in place of whatever the cell held.
    pub(crate) fn set_clue(&mut self, cell: Cell, digit: Option<Digit>) {
        self.givens.set(cell, digit);
        self.digits.set(cell, digit);
    }
}

/// A fresh puzzle: every digit is a clue.
impl From<Board> for Position {
    fn from(givens: Board) -> Self {
        Self {
            givens,
            digits: givens,
        }
    }
}
