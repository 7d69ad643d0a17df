//! What the user asks of the window, and the key that each button stands for.

use super::state::ViewChange;
use crate::session::{Action, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WindowRequest {
    View(ViewChange),
    Copy,
    Paste,
    ReadRenderedScene,
    Save,
    Close,
}

impl From<Action> for WindowRequest {
    fn from(action: Action) -> Self {
        Self::View(ViewChange::Play(action))
    }
}

impl WindowRequest {
    /// The request of a key that typed `character`. In a shortcut, Ctrl or Cmd is down.
    pub fn from_character(character: char, has_modifier: bool) -> Option<Self> {
        // With Ctrl, some platforms type a letter's place in the alphabet.
        if let code @ 1..=26 = u32::from(character) {
            let character = char::from(b'a' + code as u8 - 1);
            return "cnvyz"
                .contains(character)
                .then(|| Self::from_character(character, true))?;
        }
        Some(match (character.to_ascii_lowercase(), has_modifier) {
            ('c', true) => Self::Copy,
            ('v', true) => Self::Paste,
            ('n', true) => Self::View(ViewChange::ToggleNewGame),
            ('g', _) => Self::ReadRenderedScene,
            ('q', _) => Self::Close,
            ('s', _) => Self::Save,
            ('t', _) => Self::View(ViewChange::ToggleOnTop),
            ('?' | '？', _) => Self::View(ViewChange::ToggleKeys),
            (other, _) => Action::of_key(other, has_modifier)?.into(),
        })
    }

    /// The request of the key that the buttons and the list of keys call `name`.
    pub fn from_key_name(name: &str) -> Option<Self> {
        Some(match name {
            "Esc" => Self::Close,
            "Tab" => Self::View(ViewChange::ToggleImage),
            "PgUp" => Self::View(ViewChange::PreviousPage),
            "PgDn" => Self::View(ViewChange::NextPage),
            "↑" => Action::Move(Direction::Up).into(),
            "↓" => Action::Move(Direction::Down).into(),
            "←" => Action::Move(Direction::Left).into(),
            "→" => Action::Move(Direction::Right).into(),
            "Delete" => Action::Delete.into(),
            "Enter" => Action::Confirm.into(),
            _ => {
                let (character, has_modifier) = name
                    .split_once('+')
                    .map_or((name, false), |(_, character)| (character, true));
                Self::from_character(character.parse().ok()?, has_modifier)?
            }
        })
    }
}
