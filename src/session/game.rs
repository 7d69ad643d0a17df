//! What a game holds.

use std::mem::replace;

use super::snapshot::Writing;
use crate::board::{Cell, Shape};
use crate::coach::{DigitMap, Highlight, Repertoire};
use crate::solve::Answer;

/// A puzzle on the screen.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(super) writing: Writing,
    /// The earlier states of the writing, for undoing.
    pub(super) history: Vec<Writing>,
    /// The states that were undone, the latest last.
    pub(super) undone: Vec<Writing>,
    /// Whether it was opened to be played, and not to be answered.
    pub(super) for_play: bool,
    /// Whether it is played with buttons, so that its sentences must name no keys.
    pub(super) has_buttons: bool,
    /// The techniques that hints may use.
    pub(super) repertoire: Repertoire,
    /// The cell that the hint on show was asked about.
    pub(super) asked_about: Option<Cell>,
    pub(super) answer_shown: bool,
    pub(super) taking_notes: bool,
    pub(super) selected: Option<Cell>,
    pub(super) overlay: Overlay,
}

/// What is shown over the board for the moment.
#[derive(Clone, Debug)]
pub(super) enum Overlay {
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
        Self {
            writing: Writing::new(answer),
            undone: Vec::new(),
            history: Vec::new(),
            for_play: false,
            has_buttons: false,
            repertoire: Repertoire::full(),
            asked_about: None,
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
        &self.writing.answer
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

    /// The one of two wordings that suits the way in which the game is played.
    pub(super) fn worded<'a>(&self, for_keys: &'a str, for_buttons: &'a str) -> &'a str {
        if self.has_buttons {
            for_buttons
        } else {
            for_keys
        }
    }

    pub(super) fn remark(&mut self, text: impl Into<String>) {
        self.overlay = Overlay::Remark(text.into());
    }

    /// Hints stay up, so that the player can walk to the cell that they name.
    pub(super) fn select(&mut self, cell: Cell) {
        if self.shape().contains(cell) {
            self.selected = Some(cell);
        }
        if matches!(self.overlay, Overlay::Remark(_)) {
            self.overlay = Overlay::None;
        }
    }

    /// Changes the writing in a way that can be undone.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Writing)) {
        let before = self.writing.clone();
        change(&mut self.writing);
        if self.writing != before {
            self.history.push(before);
            self.undone.clear();
        }
        self.overlay = Overlay::None;
    }

    pub(super) fn undo(&mut self) {
        match self.history.pop() {
            Some(writing) => {
                self.undone.push(replace(&mut self.writing, writing));
                self.overlay = Overlay::None;
            }
            None => self.remark("There is nothing to undo."),
        }
    }

    pub(super) fn redo(&mut self) {
        match self.undone.pop() {
            Some(writing) => {
                self.history.push(replace(&mut self.writing, writing));
                self.overlay = Overlay::None;
            }
            None => self.remark("There is nothing to redo."),
        }
    }

    /// Whether typing in `cell` would correct the reading, and not make an entry.
    pub fn corrects(&self, cell: Cell) -> bool {
        let answer = self.answer();
        (self.answer_shown && !self.for_play)
            || answer.solution().is_none()
            || answer.doubtful.contains(&cell)
    }
}
