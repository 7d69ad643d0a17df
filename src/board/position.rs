//! A game in progress.

use super::{Board, Cell, Digit, DigitSet, Notes, Shape};

/// A puzzle's clues together with the player's entries and notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    givens: Board,
    digits: Board,
    /// Invariant: only empty cells have notes.
    notes: Notes,
}

impl Position {
    /// Splits `digits` into clues and entries.
    pub(crate) fn split(digits: Board, is_clue: impl Fn(Cell) -> bool) -> Self {
        let givens = Board::from_fn(digits.shape(), |cell| {
            digits[cell].filter(|_| is_clue(cell))
        });
        Self {
            givens,
            ..Self::from(digits)
        }
    }

    /// Replaces the notes, dropping any that are in a filled cell or too large for the board.
    pub(crate) fn with_notes(mut self, notes: Notes) -> Self {
        self.notes = Notes::default();
        for cell in self.digits.empty_cells() {
            let marks = notes.at(cell) & self.digits.shape().all_digits();
            if notes.is_unsure(cell) {
                self.notes.set_unsure(cell, marks);
            } else {
                self.notes.set(cell, marks);
            }
        }
        self
    }

    /// The same clues and entries, without any pencil marks.
    pub fn without_notes(self) -> Self {
        self.with_notes(Notes::default())
    }

    /// The board's dimensions.
    pub const fn shape(&self) -> Shape {
        self.digits.shape()
    }

    /// Only the clues, which are also called givens.
    pub const fn givens(&self) -> &Board {
        &self.givens
    }

    /// The clues and the player's entries.
    pub const fn digits(&self) -> &Board {
        &self.digits
    }

    /// The player's pencil marks.
    pub const fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Whether every empty cell has notes, as after a game's "fill in candidates".
    ///
    /// If so, a missing pencil mark is a candidate that the player has eliminated. Otherwise the
    /// notes are partial, and a missing mark means nothing.
    pub fn has_complete_notes(&self) -> bool {
        let mut empty_cells = self.digits.empty_cells();
        !self.notes.is_empty() && empty_cells.all(|cell| self.notes.has_any(cell))
    }

    /// The digits that the player entered, in row-major order.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.digits
            .filled()
            .filter(|&(cell, _)| self.givens[cell].is_none())
    }

    /// The entries that disagree with `solution`, in row-major order.
    pub(crate) fn mistakes(&self, solution: &Board) -> Vec<(Cell, Digit)> {
        self.entries()
            .filter(|&(cell, digit)| solution[cell] != Some(digit))
            .collect()
    }

    /// Sets or clears an entry, overwriting any clue in the cell.
    pub(crate) fn set_entry(&mut self, cell: Cell, digit: Option<Digit>) {
        self.givens.set(cell, None);
        self.set_digit(cell, digit);
    }

    /// Sets an entry, and removes its digit from the notes of the cell's peers.
    pub(crate) fn place(&mut self, cell: Cell, digit: Digit) {
        self.set_entry(cell, Some(digit));
        for peer in self.shape().peers(cell) {
            self.notes.eliminate(peer, DigitSet::only(digit));
        }
    }

    /// Sets or clears a clue, overwriting any entry in the cell.
    pub(crate) fn set_clue(&mut self, cell: Cell, digit: Option<Digit>) {
        self.givens.set(cell, digit);
        self.set_digit(cell, digit);
    }

    fn set_digit(&mut self, cell: Cell, digit: Option<Digit>) {
        self.digits.set(cell, digit);
        if digit.is_some() {
            self.notes.set(cell, DigitSet::EMPTY);
        }
    }
}

/// The starting position: every digit is a clue.
impl From<Board> for Position {
    fn from(givens: Board) -> Self {
        Self {
            givens,
            digits: givens,
            notes: Notes::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn position() -> Position {
        Position::from(Board::from_line(Shape::BOX_2X2, "1.....2..3.....4").unwrap())
    }

    #[test]
    fn notes_are_limited_to_empty_cells_and_valid_digits() {
        let everything = Notes::from_fn(Shape::BOX_3X3, |_| DigitSet::up_to(9));
        let mut position = position().with_notes(everything);
        position.set_entry(Cell::new(0, 1), Digit::new(2));
        let marks = |column| position.notes().at(Cell::new(0, column)).to_string();
        assert_eq!([0, 1, 2, 4].map(marks), ["", "", "1234", ""]);
        assert!(position.without_notes().notes().is_empty());
    }

    #[test]
    fn unreadable_notes_count_towards_complete_notes() {
        let mut notes = Notes::from_fn(Shape::BOX_2X2, |_| DigitSet::up_to(4));
        assert!(!position().has_complete_notes());
        assert!(position().with_notes(notes).has_complete_notes());
        notes.set(Cell::new(0, 1), DigitSet::EMPTY);
        assert!(!position().with_notes(notes).has_complete_notes());
        notes.set_unsure(Cell::new(0, 1), DigitSet::EMPTY);
        assert!(position().with_notes(notes).has_complete_notes());
    }
}
