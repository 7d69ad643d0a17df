//! Everything written on the board, and the edits that keep the notes in step with the digits.

use crate::board::{Cell, Digit, DigitSet, Notes, Position};
use crate::solve::Answer;

/// The part of a game that undo restores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct GameSnapshot {
    /// The clues, entries and notes, together with the verdict on the puzzle.
    pub answer: Answer,
    /// The notes that were removed automatically when a digit was placed. They return when that
    /// digit is erased, so that a wrong entry cannot permanently remove a correct note.
    pub hidden_notes: Notes,
}

impl GameSnapshot {
    pub fn new(answer: Answer) -> Self {
        let position = answer.position;
        let (shape, digits) = (position.shape(), position.digits());
        // When every empty cell has notes, assume that those which the digits rule out were removed
        // automatically, so that erasing an entry brings them back.
        let notes = position.notes();
        let is_noted = |cell| notes.has_any(cell) || digits.candidates(cell).is_empty();
        let hidden_notes = if !notes.is_empty() && shape.cells().all(is_noted) {
            Notes::from_fn(shape, |cell| shape.all_digits() - digits.candidates(cell))
        } else {
            Notes::default()
        };
        Self {
            answer,
            hidden_notes,
        }
    }

    /// Writes `digit` in `cell` as the player's entry, or erases the entry if it is `None`.
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) {
        self.change_digits(|answer| answer.position.set_entry(cell, digit));
    }

    /// Runs `change`, which may place or erase digits, then hides or restores notes to match.
    pub fn change_digits(&mut self, change: impl FnOnce(&mut Answer)) {
        let before = self.answer.position;
        change(&mut self.answer);
        let (shape, digits) = (before.shape(), *self.answer.position.digits());
        let mut notes = *before.notes();
        for cell in shape.cells() {
            let (was_allowed, allowed) =
                (before.digits().candidates(cell), digits.candidates(cell));
            let is_unsure = notes.is_unsure(cell);
            let possible = if is_unsure {
                was_allowed
            } else {
                notes.at(cell)
            };
            let hidden = self.hidden_notes.at(cell) | ((possible & was_allowed) - allowed);
            notes.eliminate(cell, was_allowed - allowed);
            if !is_unsure {
                notes.set(cell, notes.at(cell) | (hidden & allowed));
            }
            self.hidden_notes.set(cell, hidden - allowed);
        }
        self.set_notes(notes);
    }

    /// Replaces the notes of `cell`. They no longer count as hard to read.
    pub fn set_cell_notes(&mut self, cell: Cell, marks: DigitSet) {
        let mut notes = *self.position().notes();
        notes.set(cell, marks);
        self.set_notes(notes);
        if marks.is_empty() {
            self.hidden_notes.set(cell, marks);
        }
    }

    pub fn toggle_note(&mut self, cell: Cell, digit: Digit) {
        let mut marks = self.position().notes().at(cell);
        if marks.contains(digit) {
            marks.remove(digit);
        } else {
            marks.insert(digit);
        }
        self.set_cell_notes(cell, marks);
    }

    /// Removes `eliminated` from the notes of `cell`. If the cell may have been misread, its notes
    /// are first replaced by all of its candidates, because the coach's hint assumed those.
    pub fn eliminate(&mut self, cell: Cell, eliminated: DigitSet) {
        let position = self.position();
        let may_be_misread =
            position.notes().is_unsure(cell) || self.answer.doubtful.contains(&cell);
        let marks = if may_be_misread {
            position.digits().candidates(cell)
        } else {
            position.notes().at(cell)
        };
        self.set_cell_notes(cell, marks - eliminated);
    }

    /// Replaces the notes with all the candidates of every empty cell.
    pub fn fill_notes(&mut self) {
        let (shape, digits) = (self.position().shape(), *self.position().digits());
        self.set_notes(Notes::from_fn(shape, |cell| digits.candidates(cell)));
        self.hidden_notes =
            Notes::from_fn(shape, |cell| shape.all_digits() - digits.candidates(cell));
    }

    fn position(&self) -> &Position {
        &self.answer.position
    }

    fn set_notes(&mut self, notes: Notes) {
        self.answer.position = self.answer.position.with_notes(notes);
    }
}
