//! What a game holds.

use std::mem::replace;

use super::snapshot::GameSnapshot;
use crate::board::{Cell, Shape};
use crate::coach::{DigitMap, Highlight, Repertoire};
use crate::solve::Answer;

/// A puzzle on the screen.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(super) snapshot: GameSnapshot,
    /// The earlier states of the writing, for undoing.
    pub(super) undo_stack: Vec<GameSnapshot>,
    /// The states that were undone, the latest last.
    pub(super) redo_stack: Vec<GameSnapshot>,
    /// Whether it was opened to be played, and not to be answered.
    pub(super) for_play: bool,
    /// Whether it is played with buttons, so that its sentences must name no keys.
    pub(super) has_buttons: bool,
    /// The techniques that hints may use.
    pub(super) repertoire: Repertoire,
    /// The cell that the hint on show was asked about.
    pub(super) hint_target: Option<Cell>,
    pub(super) answer_shown: bool,
    pub(super) taking_notes: bool,
    pub(super) selected: Option<Cell>,
    pub(super) overlay: Overlay,
}

/// What is shown over the board for the moment.
#[derive(Clone, Debug)]
pub(super) enum Overlay {
    None,
    Notice(String),
    /// The pages of a hint from the vaguest to the move, and the index of the one on show.
    Hint(Vec<Highlight>, usize),
    Highlight(Box<Highlight>),
    Map(DigitMap),
}

impl Game {
    /// A game that shows its answer.
    pub fn answered(answer: Answer) -> Self {
        Self {
            snapshot: GameSnapshot::new(answer),
            redo_stack: Vec::new(),
            undo_stack: Vec::new(),
            for_play: false,
            has_buttons: false,
            repertoire: Repertoire::full(),
            hint_target: None,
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
        &self.snapshot.answer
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

    pub(super) fn show_notice(&mut self, text: impl Into<String>) {
        self.overlay = Overlay::Notice(text.into());
    }

    /// Hints stay up, so that the player can walk to the cell that they name.
    pub(super) fn select(&mut self, cell: Cell) {
        if self.shape().contains(cell) {
            self.selected = Some(cell);
        }
        if matches!(self.overlay, Overlay::Notice(_)) {
            self.overlay = Overlay::None;
        }
    }

    /// Changes the writing in a way that can be undone.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut GameSnapshot)) {
        let before = self.snapshot.clone();
        change(&mut self.snapshot);
        if self.snapshot != before {
            self.undo_stack.push(before);
            self.redo_stack.clear();
        }
        self.overlay = Overlay::None;
    }

    pub(super) fn undo(&mut self) {
        match self.undo_stack.pop() {
            Some(snapshot) => {
                self.redo_stack.push(replace(&mut self.snapshot, snapshot));
                self.overlay = Overlay::None;
            }
            None => self.show_notice("There is nothing to undo."),
        }
    }

    pub(super) fn redo(&mut self) {
        match self.redo_stack.pop() {
            Some(snapshot) => {
                self.undo_stack.push(replace(&mut self.snapshot, snapshot));
                self.overlay = Overlay::None;
            }
            None => self.show_notice("There is nothing to redo."),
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
