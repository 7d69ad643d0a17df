//! A game's state: the board, the selection, the undo history, and any hint or notice on display.

use std::mem::replace;

use fluent_bundle::FluentValue;

use super::snapshot::GameSnapshot;
use crate::board::{Cell, Shape};
use crate::coach::{DigitMap, Highlight, TechniqueSet};
use crate::messages::tr;
use crate::solve::Answer;

/// A puzzle that is open for viewing, correcting or playing.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(super) snapshot: GameSnapshot,
    pub(super) undo_stack: Vec<GameSnapshot>,
    pub(super) redo_stack: Vec<GameSnapshot>,
    /// Whether the puzzle was opened to be played rather than to see its answer.
    pub(super) for_play: bool,
    pub(super) controls: Controls,
    /// The techniques that hints may use.
    pub(super) techniques: TechniqueSet,
    /// The cell that the current hint was requested for, if any.
    pub(super) hint_target: Option<Cell>,
    pub(super) answer_shown: bool,
    pub(super) taking_notes: bool,
    pub(super) selected: Option<Cell>,
    pub(super) overlay: Overlay,
}

/// How the player gives input. Messages name keys only when there is a keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Controls {
    Keys,
    Buttons,
}

/// Lets a message choose its wording with `$controls`.
impl From<Controls> for FluentValue<'_> {
    fn from(controls: Controls) -> Self {
        <&str>::from(controls).into()
    }
}

/// Something shown temporarily, on the board or in the status line. The next edit removes it.
#[derive(Clone, Debug)]
pub(super) enum Overlay {
    None,
    /// A reply to the last action.
    Notice(StatusText),
    Hint {
        /// Ordered from the vaguest nudge to the move itself.
        pages: Vec<Highlight>,
        /// An index into `pages`.
        current: usize,
    },
    /// A single page, such as the result of a check.
    Highlight(Box<Highlight>),
    Map(DigitMap),
}

/// The text of a status, in two parts so that an exported image can leave out the advice.
#[derive(Clone, Debug)]
pub(super) struct StatusText {
    pub summary: String,
    /// What the player can do next.
    pub advice: Option<String>,
}

impl StatusText {
    pub fn with_advice(summary: String, advice: impl Into<Option<String>>) -> Self {
        let advice = advice.into();
        Self { summary, advice }
    }
}

impl From<String> for StatusText {
    fn from(summary: String) -> Self {
        Self::with_advice(summary, None)
    }
}

impl Game {
    /// Opens a puzzle with its answer shown.
    pub fn answered(answer: Answer) -> Self {
        Self {
            snapshot: GameSnapshot::new(answer),
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            for_play: false,
            controls: Controls::Keys,
            techniques: TechniqueSet::full(),
            hint_target: None,
            answer_shown: true,
            taking_notes: false,
            selected: None,
            overlay: Overlay::None,
        }
    }

    /// Opens a puzzle for play, with its answer hidden.
    pub fn play(answer: Answer) -> Self {
        Self {
            for_play: true,
            answer_shown: false,
            ..Self::answered(answer)
        }
    }

    /// Opens a puzzle for play, showing `highlight`.
    pub fn with_highlight(answer: Answer, highlight: Highlight) -> Self {
        Self {
            overlay: Overlay::Highlight(Box::new(highlight)),
            ..Self::play(answer)
        }
    }

    /// Opens a puzzle for play, showing `map`.
    pub fn with_digit_map(answer: Answer, map: DigitMap) -> Self {
        Self {
            overlay: Overlay::Map(map),
            ..Self::play(answer)
        }
    }

    /// The current position and its verdict, including the player's corrections and entries.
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

    /// Whether typing in `cell` would correct the puzzle itself, rather than make an entry.
    pub fn is_correcting(&self, cell: Cell) -> bool {
        let answer = self.answer();
        (self.answer_shown && !self.for_play)
            || answer.solution().is_none()
            || answer.doubtful.contains(&cell)
    }

    pub(super) fn show_notice(&mut self, text: impl Into<StatusText>) {
        self.overlay = Overlay::Notice(text.into());
    }

    /// Selects `cell` and dismisses any notice. A hint stays, so that the player can move to the
    /// cell that it names.
    pub(super) fn select(&mut self, cell: Cell) {
        if self.shape().contains(cell) {
            self.selected = Some(cell);
        }
        if matches!(self.overlay, Overlay::Notice(_)) {
            self.overlay = Overlay::None;
        }
    }

    /// Applies `change` as one undo step. A change that has no effect adds no step.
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
            None => self.show_notice(tr!("game-nothing-to-undo")),
        }
    }

    pub(super) fn redo(&mut self) {
        match self.redo_stack.pop() {
            Some(snapshot) => {
                self.undo_stack.push(replace(&mut self.snapshot, snapshot));
                self.overlay = Overlay::None;
            }
            None => self.show_notice(tr!("game-nothing-to-redo")),
        }
    }
}
