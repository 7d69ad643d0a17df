//! One page of the window: a puzzle, or a message that says why there is none.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use crate::board::{Cell, Position};
use crate::input::ScreenLocation;
use crate::reader::Picture;
use crate::render::{Appearance, SourceImage};
use crate::session::{Action, Game, StatusLine, Tone};
use crate::solve::Answer;

pub(super) struct Page {
    /// The name of the input, for the footer.
    pub name: String,
    /// The base name for a test case saved from this page.
    pub file_stem: OsString,
    /// How long the input took to read, if it held a puzzle.
    pub elapsed: Option<Duration>,
    /// Where the board is, if it was read from the screen.
    pub screen_location: Option<ScreenLocation>,
    pub content: Result<OpenPuzzle, StatusLine>,
}

impl Page {
    pub fn message(text: String, tone: Tone) -> Self {
        Self {
            name: String::new(),
            file_stem: OsString::new(),
            elapsed: None,
            screen_location: None,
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

/// A game, together with the image that it was read from.
pub(crate) struct OpenPuzzle {
    pub game: Game,
    pub appearance: Appearance,
    pub source_image: Option<SourceImage>,
    initial_position: Position,
    /// The cells in which the user corrected the reading.
    corrected: Vec<Cell>,
}

impl OpenPuzzle {
    pub fn new(game: Game, appearance: Appearance, source_image: Option<SourceImage>) -> Self {
        Self {
            initial_position: game.answer().position,
            corrected: Vec::new(),
            game,
            appearance,
            source_image,
        }
    }

    pub fn image(&self) -> Option<&Arc<Picture>> {
        self.source_image.as_ref().map(|source| &source.picture)
    }

    /// What the image really shows: the reading with the user's corrections, but without the moves
    /// that they have played since.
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

    /// Applies `action`, and remembers the cell if it was a correction.
    pub(super) fn apply(&mut self, action: Action) {
        let game = &mut self.game;
        let edits_cell =
            matches!(action, Action::Type(_) | Action::Delete) && game.digit_map().is_none();
        let corrected = game.selected().filter(|&cell| {
            action == Action::ToggleClue || (edits_cell && game.is_correcting(cell))
        });
        self.corrected.extend(corrected);
        game.apply(action);
    }
}
