//! The window's key bindings. Buttons use them too, by the name of their key.

use super::state::ViewChange;
use crate::session::{Action, Direction};

/// Something that the user asked for with a key or a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WindowRequest {
    View(ViewChange),
    Copy,
    Paste,
    ReadScreen,
    Save,
    Close,
}

impl From<Action> for WindowRequest {
    fn from(action: Action) -> Self {
        Self::View(ViewChange::Play(action))
    }
}

impl WindowRequest {
    /// The request bound to a typed character. `has_modifier` says whether Ctrl or Cmd is down.
    pub fn from_character(character: char, has_modifier: bool) -> Option<Self> {
        // Some platforms report Ctrl+A to Ctrl+Z as the control characters 1 to 26. Only our
        // shortcuts are decoded, since Tab, Enter and Backspace type such characters too.
        if let code @ 1..=26 = u32::from(character) {
            let letter = char::from(b'a' + code as u8 - 1);
            return if "cnvyz".contains(letter) {
                Self::from_character(letter, true)
            } else {
                None
            };
        }
        Some(match (character.to_ascii_lowercase(), has_modifier) {
            ('c', true) => Self::Copy,
            ('v', true) => Self::Paste,
            ('n', true) => Self::View(ViewChange::ToggleNewGame),
            ('g', _) => Self::ReadScreen,
            ('q', _) => Self::Close,
            ('s', _) => Self::Save,
            ('t', _) => Self::View(ViewChange::ToggleOnTop),
            ('?' | '？', _) => Self::View(ViewChange::ToggleKeys),
            (other, _) => Action::from_key(other, has_modifier)?.into(),
        })
    }

    /// The request bound to a key, named as on a button: `Tab`, `H` or `Ctrl+V`, for example.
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
