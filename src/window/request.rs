//! What the user asks of the window, and the key that each button stands for.

use super::state::ViewChange;
use crate::session::{Action, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    View(ViewChange),
    Copy,
    Paste,
    ReadScreen,
    Save,
    Close,
}

impl From<Action> for Request {
    fn from(action: Action) -> Self {
        Self::View(ViewChange::Play(action))
    }
}

impl Request {
    /// The request of a key that typed `character`. In a shortcut, Ctrl or Cmd is down.
    pub fn of_character(character: char, is_shortcut: bool) -> Option<Self> {
        // With Ctrl, some platforms type a letter's place in the alphabet.
        if let code @ 1..=26 = u32::from(character) {
            let letter = char::from(b'a' + code as u8 - 1);
            return "cnvyz"
                .contains(letter)
                .then(|| Self::of_character(letter, true))?;
        }
        Some(match (character.to_ascii_lowercase(), is_shortcut) {
            ('c', true) => Self::Copy,
            ('v', true) => Self::Paste,
            ('n', true) => Self::View(ViewChange::ToggleNewGame),
            ('g', _) => Self::ReadScreen,
            ('q', _) => Self::Close,
            ('s', _) => Self::Save,
            ('t', _) => Self::View(ViewChange::ToggleOnTop),
            ('?' | '？', _) => Self::View(ViewChange::ToggleKeys),
            (other, _) => Action::of_key(other, is_shortcut)?.into(),
        })
    }

    /// The request of the key that the buttons and the list of keys call `name`.
    pub fn of_key(name: &str) -> Option<Self> {
        Some(match name {
            "Esc" => Self::Close,
            "Tab" => Self::View(ViewChange::ToggleOriginal),
            "PgUp" => Self::View(ViewChange::PreviousPage),
            "PgDn" => Self::View(ViewChange::NextPage),
            "↑" => Action::Move(Direction::Up).into(),
            "↓" => Action::Move(Direction::Down).into(),
            "←" => Action::Move(Direction::Left).into(),
            "→" => Action::Move(Direction::Right).into(),
            "Delete" => Action::Delete.into(),
            "Enter" => Action::Confirm.into(),
            _ => {
                let (letter, is_shortcut) = name
                    .split_once('+')
                    .map_or((name, false), |(_, letter)| (letter, true));
                Self::of_character(letter.parse().ok()?, is_shortcut)?
            }
        })
    }
}
