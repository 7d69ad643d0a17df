//! The games that are open in the page, and the mode in which they are shown.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::Position;
use crate::reader::{GridLocation, Picture};
use crate::render::SourceImage;
use crate::session::{Action, Game};

/// The maximum number of edited games that stay open when another input is opened.
pub(super) const MAX_KEPT_GAMES: usize = 12;

/// What the user wants to see when a puzzle is opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum PageMode {
    #[default]
    Answer,
    Hint,
    Check,
}

/// The whole state of the page.
#[derive(Default)]
pub(super) struct PageSession {
    pub mode: PageMode,
    /// Oldest first.
    pub games: Vec<OpenGame>,
    /// The index of the game on screen.
    pub current: usize,
    /// Whether a game is drawn on its source image instead of on a clean board.
    pub on_image: bool,
    /// Images are large, so only one is kept decoded. The page stores the files of the others.
    pub loaded_image: Option<LoadedImage>,
    /// Says that part of the last input was skipped. Shown until the next request.
    pub notice: Option<String>,
}

pub(super) struct OpenGame {
    /// The label of the game's tab.
    pub name: String,
    pub game: Game,
    pub source: Option<ImageRef>,
}

/// A [`SourceImage`] without its pixels: the image that a game was read from, and where the board
/// is in it.
pub(super) struct ImageRef {
    /// The key under which the page stores the image file.
    pub key: String,
    pub location: GridLocation,
    pub position: Position,
    pub digit_height: f32,
}

pub(super) struct LoadedImage {
    key: String,
    image: Arc<Picture>,
}

impl OpenGame {
    pub fn new(name: String, game: Game, source: Option<ImageRef>) -> Self {
        let game = game.with_buttons();
        Self { name, game, source }
    }

    fn is_edited(&self) -> bool {
        self.game.can_undo() || self.game.can_redo()
    }

    pub fn is_finished(&self) -> bool {
        let answer = self.game.answer();
        answer.solution() == Some(answer.position.digits())
    }

    pub fn image_key(&self) -> Option<&str> {
        Some(&self.source.as_ref()?.key)
    }
}

impl PageSession {
    pub fn current_tab(&self) -> Option<&OpenGame> {
        self.games.get(self.current)
    }

    pub fn game(&self) -> Option<&Game> {
        Some(&self.current_tab()?.game)
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        Some(&mut self.games.get_mut(self.current)?.game)
    }

    /// Makes `image` the one that is kept in memory.
    pub fn load_image(&mut self, image: Picture, key: &str) {
        self.loaded_image = Some(LoadedImage {
            key: key.to_owned(),
            image: Arc::new(image),
        });
    }

    /// The current game's source image, if it has one and that image is loaded.
    pub fn source_image(&self) -> Option<SourceImage> {
        let source = self.current_tab()?.source.as_ref()?;
        let loaded = self.loaded_image.as_ref()?;
        (loaded.key == source.key).then(|| SourceImage {
            picture: Arc::clone(&loaded.image),
            location: source.location.clone(),
            position: source.position,
            digit_height: source.digit_height,
        })
    }

    /// Adds `games` and switches to the first of them. Older games are closed unless the user has
    /// edited them. If too many remain, finished games are closed first, and then the oldest.
    pub fn add_games(&mut self, games: Vec<OpenGame>) {
        self.games.retain(OpenGame::is_edited);
        while self.games.len() > MAX_KEPT_GAMES {
            let finished = self.games.iter().position(OpenGame::is_finished);
            self.games.remove(finished.unwrap_or(0));
        }
        let first = self.games.len();
        self.games.extend(games);
        self.notice = None;
        self.switch_to(first);
    }

    /// Switches to another game. This never reveals the answer of a game that is being played.
    pub fn switch_to(&mut self, index: usize) {
        let Some(tab) = self.games.get_mut(index) else {
            return;
        };
        self.current = index;
        if !tab.is_edited() && !tab.game.is_for_play() {
            self.apply_mode();
        } else if self.mode != PageMode::Answer {
            set_answer_shown(&mut tab.game, false);
        }
    }

    pub fn close_current(&mut self) {
        if self.current_tab().is_some() {
            self.games.remove(self.current);
            self.current = self.current.saturating_sub(1);
            self.switch_to(self.current);
        }
    }

    /// Shows the answer, a hint or a check, according to the mode. An open hint is not advanced.
    pub fn apply_mode(&mut self) {
        let mode = self.mode;
        let Some(game) = self.game_mut() else { return };
        // Do this even without a solution. Otherwise fixing a clue could reveal the answer.
        set_answer_shown(game, mode == PageMode::Answer);
        match mode {
            PageMode::Hint if game.hint_progress().is_none() => game.apply(Action::Hint),
            PageMode::Check => game.apply(Action::Check),
            PageMode::Answer | PageMode::Hint => {}
        }
    }
}

fn set_answer_shown(game: &mut Game, shown: bool) {
    if game.is_answer_shown() != shown {
        game.apply(Action::ToggleAnswer);
    }
}
