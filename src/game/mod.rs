//! Clues, entries, notes and history, changed only by actions.
//!
//! One [`Game`] serves both windows. In the answer window typing corrects the reading; in play it
//! makes entries. `actions` changes a game, and `view` says what it shows.

mod actions;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use actions::{Action, Direction};
pub(crate) use view::{CellView, Ink, StatusLine, Tone};

use crate::answer::Answer;
use crate::board::{Cell, DigitSet, Shape};
use crate::coach::{DigitMap, Highlight};

/// A puzzle on the screen.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    sheet: Sheet,
    /// The earlier sheets, for undoing.
    history: Vec<Sheet>,
    /// Whether it was opened to be played, and not to be answered.
    for_play: bool,
    answer_shown: bool,
    taking_notes: bool,
    selected: Option<Cell>,
    overlay: Overlay,
}

/// All that is written on the board, which is what undoing restores.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Sheet {
    answer: Answer,
    /// By rows.
    notes: Vec<DigitSet>,
}

/// What is shown over the board for the moment.
#[derive(Clone, Debug)]
enum Overlay {
    None,
    Remark(String),
    /// The pages of a hint from the vaguest to the move, and the index of the one on show.
    Hint(Vec<Highlight>, usize),
    Highlight(Box<Highlight>),
    Map(DigitMap),
}

impl Game {
    /// A game that shows its answer.
    pub fn answered(answer: Answer) -> Self {
        let notes = vec![DigitSet::EMPTY; answer.position.shape().cell_count()];
        Self {
            sheet: Sheet { answer, notes },
            history: Vec::new(),
            for_play: false,
            answer_shown: true,
            taking_notes: false,
            selected: None,
            overlay: Overlay::None,
        }
    }

    /// A game that hides its answer.
    pub fn play(answer: Answer) -> Self {
        Self {
            for_play: true,
            answer_shown: false,
            ..Self::answered(answer)
        }
    }

    /// A game that hides its answer and shows `highlight`.
    pub fn with_highlight(answer: Answer, highlight: Highlight) -> Self {
        Self {
            overlay: Overlay::Highlight(Box::new(highlight)),
            ..Self::play(answer)
        }
    }

    /// A game that hides its answer and shows `map`.
    pub fn with_map(answer: Answer, map: DigitMap) -> Self {
        Self {
            overlay: Overlay::Map(map),
            ..Self::play(answer)
        }
    }

    /// The puzzle as it now stands, with the user's corrections and entries.
    pub fn answer(&self) -> &Answer {
        &self.sheet.answer
    }

    pub fn shape(&self) -> Shape {
        self.answer().position.shape()
    }

    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub fn is_answer_shown(&self) -> bool {
        self.answer_shown
    }

    pub fn is_taking_notes(&self) -> bool {
        self.taking_notes
    }

    /// Whether typing in `cell` would correct the reading, and not make an entry.
    pub fn corrects(&self, cell: Cell) -> bool {
        let answer = self.answer();
        (self.answer_shown && !self.for_play)
            || answer.solution().is_none()
            || answer.doubtful.contains(&cell)
    }
}
