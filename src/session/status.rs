//! The status line.

use super::game::{Game, Overlay};
use crate::english::{abridged, agreeing, counted};
use crate::solve::{Answer, Doubt, Verdict};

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
    pub fn status(&self) -> StatusLine {
        let (text, tone) = match &self.overlay {
            Overlay::None => self.verdict(),
            Overlay::Notice(text) => (text.clone(), Tone::Plain),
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
