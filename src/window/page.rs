//! One page of the window: a puzzle, or the words that stand in for one.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use crate::board::{Cell, Position};
use crate::input::Sighting;
use crate::reader::Picture;
use crate::render::{Appearance, Original};
use crate::session::{Action, Game, StatusLine, Tone};
use crate::solve::Answer;

/// One result.
pub(super) struct Page {
    /// Where it came from.
    pub name: String,
    /// A name for the files that are made from it.
    pub file_stem: OsString,
    /// The time that it took, if that is worth showing.
    pub elapsed: Option<Duration>,
    /// Where on the screen it was found.
    pub sighting: Option<Sighting>,
    /// A puzzle, or the words that stand in for one.
    pub content: Result<OpenPuzzle, StatusLine>,
}

impl Page {
    pub fn message(text: String, tone: Tone) -> Self {
        Self {
            name: String::new(),
            file_stem: OsString::new(),
            elapsed: None,
            sighting: None,
            content: Err(StatusLine { text, tone }),
        }
    }

    pub fn puzzle(&self) -> Option<&OpenPuzzle> {
        self.content.as_ref().ok()
    }

    pub fn is_edited(&self) -> bool {
        self.puzzle()
            .is_some_and(|puzzle| puzzle.game.answer().position != puzzle.initial_position)
    }
}

/// A game, and what is known of the picture that it came from.
pub(crate) struct OpenPuzzle {
    pub game: Game,
    pub appearance: Appearance,
    pub original: Option<Original>,
    initial_position: Position,
    /// The cells in which the user corrected the reading.
    corrected: Vec<Cell>,
}

impl OpenPuzzle {
    pub fn new(game: Game, appearance: Appearance, original: Option<Original>) -> Self {
        Self {
            initial_position: game.answer().position,
            corrected: Vec::new(),
            game,
            appearance,
            original,
        }
    }

    pub fn picture(&self) -> Option<&Arc<Picture>> {
        self.original.as_ref().map(|original| &original.picture)
    }

    /// What the picture shows: the reading with its corrections, but without the moves made since.
    pub fn reading(&self) -> Answer {
        let mut answer = self.game.answer().clone();
        for cell in self.game.shape().cells() {
            if !self.corrected.contains(&cell) && answer.position.givens()[cell].is_none() {
                answer
                    .position
                    .set_entry(cell, self.initial_position.digits()[cell]);
            }
        }
        answer.position = answer.position.with_notes(*self.initial_position.notes());
        answer
    }

    pub(super) fn apply(&mut self, action: Action) {
        let game = &mut self.game;
        let writes =
            matches!(action, Action::Type(_) | Action::Delete) && game.digit_map().is_none();
        let corrected = game
            .selected()
            .filter(|&cell| action == Action::ToggleClue || (writes && game.corrects(cell)));
        self.corrected.extend(corrected);
        game.apply(action);
    }
}
