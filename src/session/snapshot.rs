//! All that is written on the board, with notes that look after themselves.

use crate::board::{Cell, Digit, DigitSet, Notes, Position};
use crate::solve::Answer;

/// What undoing restores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct GameSnapshot {
    pub answer: Answer,
    /// The marks that a digit has put out of sight. They come back if it goes, so that a wrong
    /// entry does not cost the notes a true digit for good.
    pub hidden: Notes,
}

impl GameSnapshot {
    pub fn new(answer: Answer) -> Self {
        let position = answer.position;
        let (shape, digits) = (position.shape(), position.digits());
        // Complete notes lack what the digits rule out, and not by the player's reasoning.
        let notes = position.notes();
        let is_noted = |cell| notes.has_any(cell) || digits.allowed(cell).is_empty();
        let hidden = match !notes.is_empty() && shape.cells().all(is_noted) {
            true => Notes::from_fn(shape, |cell| shape.all_digits() - digits.allowed(cell)),
            false => Notes::default(),
        };
        Self { answer, hidden }
    }

    /// Makes or clears an entry.
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) {
        self.change_digits(|answer| answer.position.set_entry(cell, digit));
    }

    /// Lets `change` write and erase digits, and has the notes follow.
    pub fn change_digits(&mut self, change: impl FnOnce(&mut Answer)) {
        let before = self.answer.position;
        change(&mut self.answer);
        let (shape, digits) = (before.shape(), *self.answer.position.digits());
        let mut notes = *before.notes();
        for cell in shape.cells() {
            let (was_allowed, allowed) = (before.digits().allowed(cell), digits.allowed(cell));
            let is_unsure = notes.is_unsure(cell);
            let possible = if is_unsure {
                was_allowed
            } else {
                notes.at(cell)
            };
            let hidden = self.hidden.at(cell) | ((possible & was_allowed) - allowed);
            notes.strike(cell, was_allowed - allowed);
            if !is_unsure {
                notes.set(cell, notes.at(cell) | (hidden & allowed));
            }
            self.hidden.set(cell, hidden - allowed);
        }
        self.set_notes(notes);
    }

    /// Gives `cell` exactly these marks, which are then known for certain.
    pub fn set_cell_notes(&mut self, cell: Cell, marks: DigitSet) {
        let mut notes = *self.position().notes();
        notes.set(cell, marks);
        self.set_notes(notes);
        if marks.is_empty() {
            self.hidden.set(cell, marks);
        }
    }

    pub fn toggle_note(&mut self, cell: Cell, digit: Digit) {
        let mut marks = self.position().notes().at(cell);
        match marks.contains(digit) {
            true => marks.remove(digit),
            false => marks.insert(digit),
        }
        self.set_cell_notes(cell, marks);
    }

    /// Makes an elimination. Marks that were hard to read counted as all that the digits allow.
    pub fn eliminate(&mut self, cell: Cell, eliminated: DigitSet) {
        let position = self.position();
        let marks = match position.notes().is_unsure(cell) || self.answer.doubtful.contains(&cell) {
            true => position.digits().allowed(cell),
            false => position.notes().at(cell),
        };
        self.set_cell_notes(cell, marks - eliminated);
    }

    /// Notes in every empty cell all that the digits allow.
    pub fn fill_notes(&mut self) {
        let (shape, digits) = (self.position().shape(), *self.position().digits());
        self.set_notes(Notes::from_fn(shape, |cell| digits.allowed(cell)));
        self.hidden = Notes::from_fn(shape, |cell| shape.all_digits() - digits.allowed(cell));
    }

    fn position(&self) -> &Position {
        &self.answer.position
    }

    fn set_notes(&mut self, notes: Notes) {
        self.answer.position = self.answer.position.with_notes(notes);
    }
}
