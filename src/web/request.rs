//! What the user asks of the boards on the desk.

use serde::Deserialize;

use super::desk::{Desk, Use};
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
pub(super) enum Request {
    Use(Use),
    /// A key, as a browser names it. Most buttons stand for one.
    Key(String),
    /// A key with Ctrl or Cmd.
    Shortcut(char),
    /// A cell, counted by rows.
    Select(usize),
    Turn(usize),
    Close,
}

impl Desk {
    pub fn obey(&mut self, request: Request) {
        self.notice = None;
        match request {
            Request::Use(chosen) => self.choose(chosen),
            Request::Key(key) => self.press(&key),
            Request::Shortcut(letter) => self.play(Action::of_key(letter, true)),
            Request::Select(nth) => {
                let cell = self
                    .board()
                    .and_then(|board| board.game.shape().cells().nth(nth));
                self.play(cell.map(Action::Select));
            }
            Request::Turn(nth) => self.turn_to(nth),
            Request::Close => self.close(),
        }
    }

    /// The pad makes way for what is asked for, which on a phone needs the room.
    fn choose(&mut self, chosen: Use) {
        self.chosen_use = chosen;
        let Some(game) = self.game_mut() else { return };
        game.deselect();
        match chosen == Use::Hint && game.hint_progress().is_some() {
            true => game.apply(Action::Hint),
            false => self.put_to_use(),
        }
    }

    fn press(&mut self, key: &str) {
        let action = match key {
            "p" | "P" => return self.on_picture = !self.on_picture,
            "PageUp" => return self.turn_to(self.current.saturating_sub(1)),
            "PageDown" => return self.turn_to(self.current + 1),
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
        self.play(action);
    }

    fn play(&mut self, action: Option<Action>) {
        let (Some(action), Some(game)) = (action, self.game_mut()) else {
            return;
        };
        let was_solved = game.answer().solution().is_some();
        game.apply(action);
        let has_become_solved = !was_solved && game.answer().solution().is_some();
        let shows_answer = game.is_answer_shown();
        match action {
            Action::Hint => self.chosen_use = Use::Hint,
            Action::Check => self.chosen_use = Use::Check,
            Action::ToggleAnswer if shows_answer => self.chosen_use = Use::Answer,
            // The hint or check that was asked for had to wait for this correction.
            _ if has_become_solved && self.chosen_use != Use::Answer => self.put_to_use(),
            _ => {}
        }
    }
}
