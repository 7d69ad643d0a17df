//! What to draw for a game: the contents of each cell, and any hint or digit map.

use super::game::{Game, Overlay};
use crate::board::{Cell, Digit, DigitSet};
use crate::coach::{DigitMap, Highlight};

/// Where a digit came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DigitKind {
    Clue,
    /// Entered by the player.
    Entry,
    /// Found by the solver.
    Solved,
}

/// What to draw in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellView {
    pub digit: Option<(Digit, DigitKind)>,
    /// The player's wrong entry, set only while the answer is shown. `digit` is then the right one.
    pub mistake: Option<Digit>,
    /// Whether the digit is repeated in one of its houses.
    pub clashes: bool,
    /// Whether the cell may have been misread.
    pub doubtful: bool,
    /// Empty when the cell shows a digit.
    pub notes: DigitSet,
    /// Whether the notes were hard to read in the image, and are only a best guess.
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
            (Some(clue), _) if answer.position.givens()[cell].is_some() => {
                Some((clue, DigitKind::Clue))
            }
            (written, Some(solved)) if written != Some(solved) => Some((solved, DigitKind::Solved)),
            (written, _) => written.map(|entry| (entry, DigitKind::Entry)),
        };
        CellView {
            digit,
            mistake: digits[cell]
                .filter(|&entry| !doubtful && solved.is_some_and(|right| right != entry)),
            clashes: solution.is_none() && self.shows_clash(cell),
            doubtful,
            notes: match digit {
                Some(_) => DigitSet::EMPTY,
                None => answer.position.notes().at(cell),
            },
            notes_unsure: digit.is_none() && answer.position.notes().is_unsure(cell),
        }
    }

    /// Whether to mark the digit in `cell` as repeated in a house.
    ///
    /// Digits that may have been misread are ignored. Once a check has identified the wrong
    /// entries, only those are marked, so that the right digits do not look wrong too.
    fn shows_clash(&self, cell: Cell) -> bool {
        let answer = self.answer();
        let trusted_digit =
            |cell| answer.position.digits()[cell].filter(|_| !answer.doubtful.contains(&cell));
        let blames_other_cells =
            |check: &Highlight| !check.wrong.is_empty() && !check.wrong.contains(&cell);
        trusted_digit(cell).is_some()
            && !self.highlight().is_some_and(blames_other_cells)
            && self
                .shape()
                .peers(cell)
                .any(|peer| trusted_digit(peer) == trusted_digit(cell))
    }

    /// The hint page or check result that is on display.
    pub fn highlight(&self) -> Option<&Highlight> {
        match &self.overlay {
            Overlay::Hint { pages, current } => pages.get(*current),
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
