//! The boards that the page holds, and the use to which the user puts them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::Position;
use crate::reader::{GridLocation, Picture};
use crate::render::Original;
use crate::session::{Action, Game};

/// How many games that the user has written on are kept when new ones arrive.
pub(super) const MAX_KEPT_GAMES: usize = 12;

/// What the user wants of a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mode {
    #[default]
    Answer,
    Hint,
    Check,
}

#[derive(Default)]
pub(super) struct Session {
    pub mode: Mode,
    /// The oldest first.
    pub games: Vec<OpenGame>,
    pub current: usize,
    /// Whether games are drawn on their pictures.
    pub on_image: bool,
    /// The one picture in memory, and the page's name for it. The page stores the others.
    pub loaded_image: Option<(String, Arc<Picture>)>,
    /// What became of the rest of the latest input. It shows until the next request.
    pub notice: Option<String>,
}

pub(super) struct OpenGame {
    pub name: String,
    pub game: Game,
    pub source: Option<ImageSource>,
}

/// An [`Original`] without its pixels.
pub(super) struct ImageSource {
    /// The page's name for the picture.
    pub key: String,
    pub location: GridLocation,
    pub position: Position,
    pub digit_height: f32,
}

impl OpenGame {
    pub fn new(name: String, game: Game, source: Option<ImageSource>) -> Self {
        let game = game.with_buttons();
        Self { name, game, source }
    }

    fn has_history(&self) -> bool {
        self.game.can_undo() || self.game.can_redo()
    }

    pub fn is_finished(&self) -> bool {
        let answer = self.game.answer();
        answer.solution() == Some(answer.position.digits())
    }
}

impl Session {
    pub fn current_game(&self) -> Option<&OpenGame> {
        self.games.get(self.current)
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        Some(&mut self.games.get_mut(self.current)?.game)
    }

    /// The present board in its picture, if that is in memory.
    pub fn original(&self) -> Option<Original> {
        let source = self.current_game()?.source.as_ref()?;
        let (_, picture) = (self.loaded_image.as_ref()).filter(|(name, _)| *name == source.key)?;
        Some(Original {
            picture: Arc::clone(picture),
            location: source.location.clone(),
            position: source.position,
            digit_height: source.digit_height,
        })
    }

    /// Shows the first of `boards`. Of the old ones, only the user's work stays.
    pub fn add_games(&mut self, games: Vec<OpenGame>) {
        self.games.retain(OpenGame::has_history);
        while self.games.len() > MAX_KEPT_GAMES {
            let finished = self.games.iter().position(OpenGame::is_finished);
            self.games.remove(finished.unwrap_or(0));
        }
        let first = self.games.len();
        self.games.extend(games);
        self.notice = None;
        self.switch_to(first);
    }

    /// Shows a board. One that is being played never comes back with its answer unasked.
    pub fn switch_to(&mut self, index: usize) {
        let Some(open_game) = self.games.get_mut(index) else {
            return;
        };
        self.current = index;
        if !open_game.has_history() && !open_game.game.is_for_play() {
            self.apply_mode();
        } else if self.mode != Mode::Answer {
            set_answer_shown(&mut open_game.game, false);
        }
    }

    pub fn close_current(&mut self) {
        if self.current_game().is_some() {
            self.games.remove(self.current);
            self.current = self.current.saturating_sub(1);
            self.switch_to(self.current);
        }
    }

    /// Shows the answer, a hint or a check, as the user has chosen. A hint on show stays as it is.
    pub fn apply_mode(&mut self) {
        let mode = self.mode;
        let Some(game) = self.game_mut() else { return };
        // Even without a solution, or a correction would reveal it.
        set_answer_shown(game, mode == Mode::Answer);
        match mode {
            Mode::Hint if game.hint_progress().is_none() => game.apply(Action::Hint),
            Mode::Check => game.apply(Action::Check),
            Mode::Answer | Mode::Hint => {}
        }
    }
}

fn set_answer_shown(game: &mut Game, shown: bool) {
    if game.is_answer_shown() != shown {
        game.apply(Action::ToggleAnswer);
    }
}
