//! What a game shows: each cell, the overlay, and the status line.

use super::state::{Game, Overlay};
use crate::board::{Cell, Digit, DigitSet};
use crate::coach::{DigitMap, Highlight};
use crate::english::{abridged, agreeing, counted};
use crate::solve::{Answer, Doubt, Verdict};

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

/// The line under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StatusLine {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    Bad,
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

    pub fn status(&self) -> StatusLine {
        let (text, tone) = match &self.overlay {
            Overlay::None => self.verdict(),
            Overlay::Remark(text) => (text.clone(), Tone::Plain),
            Overlay::Hint(pages, shown) => {
                let page = &pages[*shown];
                let more = match page.stage {
                    None if !page.stages.is_empty() => " Press L to walk the chain.",
                    None if shown + 1 < pages.len() => " Press H for more.",
                    _ => "",
                };
                (page.caption() + self.worded(more, ""), Tone::Plain)
            }
            Overlay::Highlight(highlight) => (highlight.caption(), Tone::Plain),
            Overlay::Map(map) => (map.caption(), Tone::Plain),
        };
        StatusLine { text, tone }
    }

    fn verdict(&self) -> (String, Tone) {
        let answer = self.answer();
        let problem = match answer.verdict {
            Verdict::Solved(_) => return self.progress(),
            Verdict::Uncertain => self.doubt(),
            Verdict::Multiple => {
                "More than one solution. If a clue is missing, select its cell and type it.".into()
            }
            Verdict::Unsolvable => match answer.position.givens().clashes().first() {
                Some((a, b)) => {
                    format!("No solution: {a} and {b} clash. Select one to correct it.")
                }
                None => "No solution. If a digit is wrong, select its cell and correct it.".into(),
            },
        };
        (problem, Tone::Bad)
    }

    /// The status of a reading that is not trusted.
    fn doubt(&self) -> String {
        let Answer {
            doubt, doubtful, ..
        } = self.answer();
        let places = abridged(self.shape().names_of(doubtful));
        let compare = self.worded(
            "Compare it with the picture (Tab)",
            "Compare it with the picture",
        );
        let accept = self.worded("press Enter", "say so");
        let retake = self.worded(
            "Copy the whole grid and press Ctrl+V, or fill in the marked cells; Enter leaves one as it is.",
            "Take a picture of the whole grid, or fill in the marked cells.",
        );
        match (doubt, doubtful.len()) {
            (Some(Doubt::Variant), _) => format!(
                "This may be a killer, jigsaw or diagonal sudoku, which the classic rules would \
                 get wrong. {compare}."
            ),
            (Some(Doubt::Clues), _) => "An entry is wrong, but clues and entries look too alike \
                 to say which. Delete your own entries, or copy the puzzle without them."
                .into(),
            (_, 0) => {
                format!("Unsure of the grid or its boxes. {compare}, and {accept} if it is right.")
            }
            (Some(Doubt::Covered), _) => format!("Something covers {places}. {retake}"),
            (Some(Doubt::CutOff), _) => format!("The picture cuts off {places}. {retake}"),
            (_, count) => format!(
                "Unsure of {}. Select {} and enter what the picture shows, or {accept} if it is right.",
                counted(count, "marked cell"),
                agreeing(count, "it", "each"),
            ),
        }
    }

    /// The status of a puzzle that has its one solution.
    fn progress(&self) -> (String, Tone) {
        let answer = self.answer();
        let mistakes = answer.mistakes();
        let empty = answer.position.digits().empty_cells().count();
        if self.answer_shown && !mistakes.is_empty() {
            let cells = abridged(mistakes.iter().map(|(cell, _)| cell));
            let count = counted(mistakes.len(), "mistake");
            (format!("Solved. You have {count}: {cells}."), Tone::Bad)
        } else if empty == 0 && !mistakes.is_empty() {
            let check = self.worded("Press K to check it.", "Check shows where.");
            (
                format!("The board is full, but not right. {check}"),
                Tone::Bad,
            )
        } else if answer.solution() == Some(answer.position.digits()) {
            ("Finished, and every digit is right.".into(), Tone::Good)
        } else if self.answer_shown {
            ("Solved.".into(), Tone::Good)
        } else if empty == 0 {
            (
                "The board is full. Check the reading of the marked cells.".into(),
                Tone::Plain,
            )
        } else if self.taking_notes {
            let notes = self.worded("N", "Notes");
            (
                format!("Taking notes. Press {notes} to enter digits again."),
                Tone::Plain,
            )
        } else {
            let to_go = counted(empty, "cell");
            let keys = self.worded(" Press H for a hint, or ? for all keys.", "");
            (format!("{to_go} to go.{keys}"), Tone::Plain)
        }
    }
}
