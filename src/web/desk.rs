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
pub(super) enum Use {
    #[default]
    Answer,
    Hint,
    Check,
}

#[derive(Default)]
pub(super) struct Desk {
    pub chosen_use: Use,
    /// The oldest first.
    pub boards: Vec<OpenBoard>,
    pub current: usize,
    /// Whether games are drawn on their pictures.
    pub on_picture: bool,
    /// The one picture in memory, and the page's name for it. The page stores the others.
    pub held: Option<(String, Arc<Picture>)>,
    /// What became of the rest of the latest input. It shows until the next request.
    pub notice: Option<String>,
}

pub(super) struct OpenBoard {
    pub name: String,
    pub game: Game,
    pub placement: Option<Placement>,
}

/// An [`Original`] without its pixels.
pub(super) struct Placement {
    /// The page's name for the picture.
    pub picture: String,
    pub location: GridLocation,
    pub position: Position,
    pub digit_height: f32,
}

impl OpenBoard {
    pub fn new(name: String, game: Game, placement: Option<Placement>) -> Self {
        let game = game.with_buttons();
        Self {
            name,
            game,
            placement,
        }
    }

    fn is_written_on(&self) -> bool {
        self.game.can_undo() || self.game.can_redo()
    }

    pub fn is_finished(&self) -> bool {
        let answer = self.game.answer();
        answer.solution() == Some(answer.position.digits())
    }
}

impl Desk {
    pub fn board(&self) -> Option<&OpenBoard> {
        self.boards.get(self.current)
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        Some(&mut self.boards.get_mut(self.current)?.game)
    }

    /// The present board in its picture, if that is in memory.
    pub fn original(&self) -> Option<Original> {
        let placement = self.board()?.placement.as_ref()?;
        let (_, picture) = (self.held.as_ref()).filter(|(name, _)| *name == placement.picture)?;
        Some(Original {
            picture: Arc::clone(picture),
            location: placement.location.clone(),
            position: placement.position,
            digit_height: placement.digit_height,
        })
    }

    /// Shows the first of `boards`. Of the old ones, only the user's work stays.
    pub fn lay_out(&mut self, boards: Vec<OpenBoard>) {
        self.boards.retain(OpenBoard::is_written_on);
        while self.boards.len() > MAX_KEPT_GAMES {
            let finished = self.boards.iter().position(OpenBoard::is_finished);
            self.boards.remove(finished.unwrap_or(0));
        }
        let first = self.boards.len();
        self.boards.extend(boards);
        self.notice = None;
        self.turn_to(first);
    }

    /// Shows a board. One that is being played never comes back with its answer unasked.
    pub fn turn_to(&mut self, nth: usize) {
        let Some(board) = self.boards.get_mut(nth) else {
            return;
        };
        self.current = nth;
        if !board.is_written_on() && !board.game.is_for_play() {
            self.put_to_use();
        } else if self.chosen_use != Use::Answer {
            show_answer(&mut board.game, false);
        }
    }

    pub fn close(&mut self) {
        if self.board().is_some() {
            self.boards.remove(self.current);
            self.current = self.current.saturating_sub(1);
            self.turn_to(self.current);
        }
    }

    /// Shows the answer, a hint or a check, as the user has chosen. A hint on show stays as it is.
    pub fn put_to_use(&mut self) {
        let chosen = self.chosen_use;
        let Some(game) = self.game_mut() else { return };
        // Even without a solution, or a correction would reveal it.
        show_answer(game, chosen == Use::Answer);
        match chosen {
            Use::Hint if game.hint_progress().is_none() => game.apply(Action::Hint),
            Use::Check => game.apply(Action::Check),
            Use::Answer | Use::Hint => {}
        }
    }
}

fn show_answer(game: &mut Game, shown: bool) {
    if game.is_answer_shown() != shown {
        game.apply(Action::ToggleAnswer);
    }
}
