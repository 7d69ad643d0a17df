//! The result of checking a player's entries and notes.

use std::fmt;

use super::lists::house_kind;
use crate::coach::{Check, CheckRemark, Mistake};
use crate::messages::{cell_list, short_list, tr};

impl Check {
    /// One sentence for each remark.
    pub fn sentences(&self) -> Vec<String> {
        self.remarks.iter().map(CheckRemark::to_string).collect()
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cell, digit, clash } = *self;
        f.write_str(&match clash {
            Some((other, house)) => {
                tr!(
                    "coach-check-clash",
                    digit,
                    cell,
                    other,
                    kind = house_kind(house)
                )
            }
            None => tr!("coach-check-wrong", digit, cell),
        })
    }
}

impl fmt::Display for CheckRemark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Mistake(mistake) => mistake.to_string(),
            Self::NoteMistakes(ref cells) => {
                let (count, cells) = (cells.len(), short_list(cells));
                tr!("coach-check-note-mistakes", cells, count)
            }
            Self::Unchecked(ref cells, shape) => {
                let places = cell_list(shape, cells);
                tr!("coach-check-unchecked", count = cells.len(), places)
            }
            Self::NothingElseWrong => tr!("coach-check-nothing-else"),
            Self::HowToConfirm => tr!("coach-check-how-to-confirm"),
            Self::UnreadNotes(ref cells) => {
                tr!("coach-check-unread-notes", cells = short_list(cells))
            }
            Self::Finished => tr!("coach-check-finished"),
            Self::NoEntries { empty_cells } => tr!("coach-check-no-entries", count = empty_cells),
            Self::NoMistakes { empty_cells } => tr!("coach-check-no-mistakes", count = empty_cells),
            Self::CorrectNotes(cell) => tr!("coach-check-correct-notes", cell),
            Self::CorrectEntry(cell, digit) => tr!("coach-check-correct-entry", digit, cell),
            Self::EmptyCell(cell) => tr!("coach-check-empty", cell),
            Self::Clue(cell, digit) => tr!("coach-check-clue", digit, cell),
        })
    }
}
