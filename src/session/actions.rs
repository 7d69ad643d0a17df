//! The actions that change a game, and how each is carried out.

use super::corrections::correct_cell;
use super::game::{Game, Overlay};
use crate::board::{Cell, Digit, DigitSet};
use crate::messages::tr;

/// One input from the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Select(Cell),
    /// Moves the selection, wrapping at the edges.
    Move(Direction),
    /// Types a digit in the selected cell, as a correction, an entry or a note. While a digit map
    /// is shown, it chooses the map's digit instead.
    Type(Digit),
    Delete,
    /// Confirms that the selected doubtful cell was read correctly, and selects the next one.
    Confirm,
    /// Shows a hint, or the next page of the current one.
    Hint,
    /// Shows the next link of the hint's chain. After the last link, shows the whole chain again.
    NextChainLink,
    /// Marks wrong entries and notes, without revealing the answer.
    Check,
    ToggleNotes,
    /// Shows or hides the map of where a digit can go.
    ToggleMap,
    /// Makes the routine moves: naked singles, and hidden singles in boxes.
    Fill,
    /// Replaces the notes with all the candidates of every empty cell.
    FillNotes,
    /// Applies the current hint, or the one that would be shown next.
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
                self.show_notice(tr!("game-digit-too-large", size = self.shape().size()));
            }
            Action::Type(digit) if self.digit_map().is_some() => self.show_map(digit),
            Action::Type(digit) => self.type_digit(Some(digit)),
            Action::Delete => self.type_digit(None),
            Action::Confirm => self.confirm(),
            Action::Hint => self.advance_hint(),
            Action::NextChainLink => {
                if let Overlay::Hint { pages, current } = &mut self.overlay {
                    pages[*current].walk();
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

    /// The cell that an arrow key selects. With no selection, that is the first doubtful cell, or
    /// else the top left one.
    fn neighbour(&self, direction: Direction) -> Cell {
        let Some(cell) = self.selected else {
            let first_doubtful = self.answer().doubtful.first();
            return first_doubtful.copied().unwrap_or(Cell::new(0, 0));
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

    /// Types `digit` in the selected cell. `None` erases its digit, or else its notes.
    fn type_digit(&mut self, digit: Option<Digit>) {
        let Some(cell) = self.selected else {
            return self.show_notice(tr!("game-select-cell", controls = self.controls));
        };
        let position = self.answer().position;
        if self.is_correcting(cell) {
            self.edit(|snapshot| {
                snapshot.change_digits(|answer| correct_cell(answer, cell, digit))
            });
        } else if position.givens()[cell].is_some() {
            self.show_notice(tr!("game-clue-is-fixed", cell));
        } else {
            match (digit, position.digits()[cell]) {
                (Some(_), Some(_)) if self.taking_notes => {
                    self.show_notice(tr!("game-notes-need-empty-cell"));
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
