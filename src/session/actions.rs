//! What the user can do to a game.

use super::corrections::correct_cell;
use super::game::{Game, Overlay};
use crate::board::{Cell, Digit, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Select(Cell),
    /// Moves the selection, wrapping at the edges.
    Move(Direction),
    /// Corrects, enters or notes a digit. While a digit map shows, it picks the map's digit.
    Type(Digit),
    Delete,
    /// Accepts the selected doubtful cell as it was read, and selects the next one.
    Confirm,
    /// Shows a hint, or more of the one on show.
    Hint,
    /// Shows the next link of the hint's chain, and after the last the whole again.
    NextChainLink,
    Check,
    ToggleNotes,
    /// Shows a digit map, or puts it away.
    ToggleMap,
    /// Makes the routine moves.
    Fill,
    /// Notes every candidate in every empty cell, in place of the notes so far.
    FillNotes,
    /// Does what the hint says.
    TakeStep,
    /// Turns the selected clue into an entry, or the selected entry into a clue.
    ToggleClue,
    Undo,
    Redo,
    ToggleAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Game {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Select(cell) => self.select(cell),
            Action::Move(direction) => self.select(self.neighbour(direction)),
            Action::Type(digit) if !self.shape().all_digits().contains(digit) => {
                self.show_notice(format!(
                    "This board has the digits 1 to {}.",
                    self.shape().size()
                ));
            }
            Action::Type(digit) if self.digit_map().is_some() => self.show_map(digit),
            Action::Type(digit) => self.type_digit(Some(digit)),
            Action::Delete => self.type_digit(None),
            Action::Confirm => self.confirm(),
            Action::Hint => self.advance_hint(),
            Action::NextChainLink => {
                if let Overlay::Hint(pages, shown) = &mut self.overlay {
                    pages[*shown].walk();
                }
            }
            Action::Check => self.check(),
            Action::ToggleNotes => {
                self.taking_notes = !self.taking_notes;
                self.answer_shown &= !self.taking_notes;
                self.overlay = Overlay::None;
            }
            Action::ToggleMap if self.digit_map().is_some() => self.overlay = Overlay::None,
            Action::ToggleMap => self.show_map(self.default_map_digit()),
            Action::Fill => self.fill(),
            Action::FillNotes => self.fill_notes(),
            Action::TakeStep => self.take_step(),
            Action::ToggleClue => self.toggle_clue(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::ToggleAnswer => {
                self.answer_shown = !self.answer_shown;
                self.overlay = Overlay::None;
            }
        }
    }

    fn neighbour(&self, direction: Direction) -> Cell {
        let Some(cell) = self.selected else {
            let first_doubt = self.answer().doubtful.first();
            return first_doubt.copied().unwrap_or(Cell::new(0, 0));
        };
        let size = self.shape().size();
        let (row_step, column_step) = match direction {
            Direction::Up => (size - 1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, size - 1),
            Direction::Right => (0, 1),
        };
        Cell::new(
            (cell.row() + row_step) % size,
            (cell.column() + column_step) % size,
        )
    }

    fn type_digit(&mut self, digit: Option<Digit>) {
        let Some(cell) = self.selected else {
            let how = self.worded(", with the arrow keys or a click", "");
            return self.show_notice(format!("Select a cell first{how}."));
        };
        let position = self.answer().position;
        if self.corrects(cell) {
            self.edit(|snapshot| {
                snapshot.change_digits(|answer| correct_cell(answer, cell, digit))
            });
        } else if position.givens()[cell].is_some() {
            self.show_notice(format!("{cell} is a clue, so it cannot be changed."));
        } else {
            match (digit, position.digits()[cell]) {
                (Some(_), Some(_)) if self.taking_notes => {
                    self.show_notice("Delete this entry before you take notes in its cell.");
                }
                (Some(digit), None) if self.taking_notes => {
                    self.edit(|snapshot| snapshot.toggle_note(cell, digit));
                }
                (None, None) => {
                    self.edit(|snapshot| snapshot.set_cell_notes(cell, DigitSet::EMPTY))
                }
                _ => self.edit(|snapshot| snapshot.enter(cell, digit)),
            }
        }
    }
}
