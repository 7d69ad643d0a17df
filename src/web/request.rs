//! What the user asks of the boards on the desk.

use serde::Deserialize;

use super::session::{Mode, Session};
use crate::session::{Action, Direction, KeyHelp};

/// The page's keys beyond those of the game. Tab must move the focus here, so P stands in for it.
pub(super) const PAGE_KEYS: &[KeyHelp] = &[
    (&["P"], "Switch between board and picture"),
    (&["PgUp", "PgDn"], "Previous or next board"),
    (&["Esc"], "Select no cell"),
    (&["?"], "Show this list"),
];

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum PageRequest {
    Mode(Mode),
    /// A key, as a browser names it. Most buttons stand for one.
    Key(String),
    /// A key with Ctrl or Cmd.
    Shortcut(char),
    /// A cell, counted by rows.
    Select(usize),
    Switch(usize),
    Close,
}

impl Session {
    pub fn handle(&mut self, request: PageRequest) {
        self.notice = None;
        match request {
            PageRequest::Mode(mode) => self.set_mode(mode),
            PageRequest::Key(key) => self.press_key(&key),
            PageRequest::Shortcut(letter) => self.apply(Action::of_key(letter, true)),
            PageRequest::Select(index) => {
                let cell = self
                    .current_game()
                    .and_then(|open_game| open_game.game.shape().cells().nth(index));
                self.apply(cell.map(Action::Select));
            }
            PageRequest::Switch(index) => self.switch_to(index),
            PageRequest::Close => self.close_current(),
        }
    }

    /// The pad makes way for what is asked for, which on a phone needs the room.
    fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        let Some(game) = self.game_mut() else { return };
        game.deselect();
        match mode == Mode::Hint && game.hint_progress().is_some() {
            true => game.apply(Action::Hint),
            false => self.apply_mode(),
        }
    }

    fn press_key(&mut self, key: &str) {
        let action = match key {
            "p" | "P" => return self.on_image = !self.on_image,
            "PageUp" => return self.switch_to(self.current.saturating_sub(1)),
            "PageDown" => return self.switch_to(self.current + 1),
            "Escape" => return self.game_mut().map_or((), |game| game.deselect()),
            "ArrowUp" => Some(Action::Move(Direction::Up)),
            "ArrowDown" => Some(Action::Move(Direction::Down)),
            "ArrowLeft" => Some(Action::Move(Direction::Left)),
            "ArrowRight" => Some(Action::Move(Direction::Right)),
            "Delete" | "Backspace" => Some(Action::Delete),
            "Enter" => Some(Action::Confirm),
            _ => key
                .parse()
                .ok()
                .and_then(|character| Action::of_key(character, false)),
        };
        self.apply(action);
    }

    fn apply(&mut self, action: Option<Action>) {
        let (Some(action), Some(game)) = (action, self.game_mut()) else {
            return;
        };
        let was_solved = game.answer().solution().is_some();
        game.apply(action);
        let has_become_solved = !was_solved && game.answer().solution().is_some();
        let shows_answer = game.is_answer_shown();
        match action {
            Action::Hint => self.mode = Mode::Hint,
            Action::Check => self.mode = Mode::Check,
            Action::ToggleAnswer if shows_answer => self.mode = Mode::Answer,
            // The hint or check that was asked for had to wait for this correction.
            _ if has_become_solved && self.mode != Mode::Answer => self.apply_mode(),
            _ => {}
        }
    }
}
