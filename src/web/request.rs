//! Handles the user's taps and key presses.

use serde::{Deserialize, Serialize};

use super::session::{PageMode, PageSession};
use crate::messages::tr;
use crate::session::{Action, Direction, game_keys};

/// Something that the user did in the page.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum PageRequest {
    Mode(PageMode),
    /// A key, named as in `KeyboardEvent.key`. Most buttons send the equivalent key.
    Key(String),
    /// A key pressed together with Ctrl or Cmd.
    Shortcut(char),
    /// Selects the cell with this row-major index.
    Select(usize),
    /// Switches to the game with this index.
    Switch(usize),
    /// Closes the current game.
    Close,
}

/// One row of the list of keyboard shortcuts.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct KeyBinding {
    pub keys: Vec<&'static str>,
    pub description: String,
}

/// The keys that the page shares with the window, followed by its own.
pub(super) fn key_bindings() -> Vec<KeyBinding> {
    let page_keys: [(&[&str], _); _] = [
        // The window uses Tab for this, but in a browser Tab must move the focus.
        (&["P"], tr!("web-key-toggle-image")),
        (&["PgUp", "PgDn"], tr!("web-key-switch-board")),
        (&["Esc"], tr!("web-key-deselect")),
        (&["?"], tr!("web-key-help")),
    ];
    game_keys()
        .into_iter()
        .chain(page_keys)
        .map(|(keys, description)| KeyBinding {
            keys: keys.to_vec(),
            description,
        })
        .collect()
}

impl PageSession {
    pub fn handle(&mut self, request: PageRequest) {
        self.notice = None;
        match request {
            PageRequest::Mode(mode) => self.set_mode(mode),
            PageRequest::Key(key) => self.press_key(&key),
            PageRequest::Shortcut(letter) => self.apply(Action::from_key(letter, true)),
            PageRequest::Select(index) => {
                let cell = self.game().and_then(|game| game.shape().cells().nth(index));
                self.apply(cell.map(Action::Select));
            }
            PageRequest::Switch(index) => self.switch_to(index),
            PageRequest::Close => self.close_current(),
        }
    }

    /// Choosing Hint while a hint is open advances the hint.
    fn set_mode(&mut self, mode: PageMode) {
        self.mode = mode;
        let Some(game) = self.game_mut() else { return };
        // On a phone this hides the keypad, which makes room for the hint or check.
        game.deselect();
        if mode == PageMode::Hint && game.hint_progress().is_some() {
            game.apply(Action::Hint);
        } else {
            self.apply_mode();
        }
    }

    fn press_key(&mut self, key: &str) {
        match key {
            "p" | "P" => self.on_image = !self.on_image,
            "PageUp" => self.switch_to(self.current.saturating_sub(1)),
            "PageDown" => self.switch_to(self.current + 1),
            "Escape" => {
                if let Some(game) = self.game_mut() {
                    game.deselect();
                }
            }
            _ => self.apply(action_for_key(key)),
        }
    }

    /// Applies `action` to the current game, and keeps the mode consistent with it.
    fn apply(&mut self, action: Option<Action>) {
        let (Some(action), Some(game)) = (action, self.game_mut()) else {
            return;
        };
        let had_solution = game.answer().solution().is_some();
        game.apply(action);
        let gained_solution = !had_solution && game.answer().solution().is_some();
        let shows_answer = game.is_answer_shown();
        match action {
            Action::Hint => self.mode = PageMode::Hint,
            Action::Check => self.mode = PageMode::Check,
            Action::ToggleAnswer if shows_answer => self.mode = PageMode::Answer,
            // The edit made the puzzle solvable, so the requested hint or check can now be shown.
            _ if gained_solution && self.mode != PageMode::Answer => self.apply_mode(),
            _ => {}
        }
    }
}

fn action_for_key(key: &str) -> Option<Action> {
    match key {
        "ArrowUp" => Some(Action::Move(Direction::Up)),
        "ArrowDown" => Some(Action::Move(Direction::Down)),
        "ArrowLeft" => Some(Action::Move(Direction::Left)),
        "ArrowRight" => Some(Action::Move(Direction::Right)),
        "Delete" | "Backspace" => Some(Action::Delete),
        "Enter" => Some(Action::Confirm),
        _ => Action::from_key(key.parse().ok()?, false),
    }
}
