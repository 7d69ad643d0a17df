//! What a game shows: each cell, the overlay, and the status line.

use super::game::{Game, Overlay};
use crate::board::{Cell, Digit, DigitSet};
use crate::coach::{DigitMap, Highlight};

/// Who wrote a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Clue,
    Entry,
    Solved,
}

/// What to draw in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellView {
    pub digit: Option<(Digit, Ink)>,
    /// While the answer shows: the player's wrong entry, whose place `digit` has taken.
    pub mistake: Option<Digit>,
    /// Whether the digit is repeated in one of its houses.
    pub clashes: bool,
    pub doubtful: bool,
    /// Empty when the cell shows a digit.
    pub notes: DigitSet,
    /// Whether `notes` are only a guess at what the picture shows.
    pub notes_unsure: bool,
}

impl Game {
    pub fn cell(&self, cell: Cell) -> CellView {
        let answer = self.answer();
        let digits = answer.position.digits();
        let solution = answer.solution().filter(|_| self.answer_shown);
        let solved = solution.and_then(|solution| solution[cell]);
        let doubtful = answer.doubtful.contains(&cell);
        let digit = match (digits[cell], solved) {
            (Some(clue), _) if answer.position.givens()[cell].is_some() => Some((clue, Ink::Clue)),
            (written, Some(solved)) if written != Some(solved) => Some((solved, Ink::Solved)),
            (written, _) => written.map(|entry| (entry, Ink::Entry)),
        };
        CellView {
            digit,
            mistake: digits[cell].filter(|&entry| !doubtful && solved.is_some_and(|s| s != entry)),
            clashes: solution.is_none() && self.shows_clash(cell),
            doubtful,
            notes: match digit {
                Some(_) => DigitSet::EMPTY,
                None => answer.position.notes().at(cell),
            },
            notes_unsure: digit.is_none() && answer.position.notes().is_unsure(cell),
        }
    }

    /// A digit that may be misread is no evidence, against itself or another. And once a check has
    /// named the wrong entries, the right digits that they clash with must not look wrong too.
    fn shows_clash(&self, cell: Cell) -> bool {
        let answer = self.answer();
        let sure =
            |cell| answer.position.digits()[cell].filter(|_| !answer.doubtful.contains(&cell));
        let is_cleared =
            |check: &Highlight| !check.wrong.is_empty() && !check.wrong.contains(&cell);
        sure(cell).is_some()
            && !self.highlight().is_some_and(is_cleared)
            && self
                .shape()
                .peers(cell)
                .any(|peer| sure(peer) == sure(cell))
    }

    /// The hint or check on show. Its sentence is also the status.
    pub fn highlight(&self) -> Option<&Highlight> {
        match &self.overlay {
            Overlay::Hint(pages, shown) => pages.get(*shown),
            Overlay::Highlight(highlight) => Some(highlight),
            _ => None,
        }
    }

    pub fn digit_map(&self) -> Option<&DigitMap> {
        match &self.overlay {
            Overlay::Map(map) => Some(map),
            _ => None,
        }
    }
}
