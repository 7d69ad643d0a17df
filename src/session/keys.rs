//! Key bindings that the window and the web page share, and their descriptions.

use super::actions::Action;
use crate::board::Digit;
use crate::messages::tr;

const IS_MAC: bool = cfg!(target_os = "macos");
/// The names of the window's shortcuts, which use Cmd on macOS.
pub(crate) const COPY_KEY: &str = if IS_MAC { "Cmd+C" } else { "Ctrl+C" };
pub(crate) const NEW_KEY: &str = if IS_MAC { "Cmd+N" } else { "Ctrl+N" };
pub(crate) const PASTE_KEY: &str = if IS_MAC { "Cmd+V" } else { "Ctrl+V" };

/// One row of a list of keys: the names of the keys, and what they do.
pub(crate) type KeyHelp = (&'static [&'static str], String);

/// Describes the keys that act on a game. Each front end adds its own.
pub(crate) fn game_keys() -> Vec<KeyHelp> {
    vec![
        (&["←", "↑", "→", "↓"], tr!("game-key-select")),
        (&["1–9", "Delete"], tr!("game-key-type")),
        (&["Enter"], tr!("game-key-confirm")),
        (&["E"], tr!("game-key-clue")),
        (&["A"], tr!("game-key-answer")),
        (&["H"], tr!("game-key-hint")),
        (&["L"], tr!("game-key-chain")),
        (&["D"], tr!("game-key-apply")),
        (&["K"], tr!("game-key-check")),
        (&["N"], tr!("game-key-notes")),
        (&["C"], tr!("game-key-fill-notes")),
        (&["M"], tr!("game-key-map")),
        (&["F"], tr!("game-key-fill")),
        (&["U", "R"], tr!("game-key-undo")),
    ]
}

impl Action {
    /// The action bound to a typed character. `has_modifier` says whether Ctrl or Cmd is down.
    pub fn from_key(character: char, has_modifier: bool) -> Option<Self> {
        const CTRL_Y: char = '\u{19}';
        const CTRL_Z: char = '\u{1a}';
        Some(match character.to_ascii_lowercase() {
            'z' if has_modifier => Self::Undo,
            'u' | CTRL_Z => Self::Undo,
            'y' if has_modifier => Self::Redo,
            'r' | CTRL_Y => Self::Redo,
            'c' if !has_modifier => Self::FillNotes,
            'd' => Self::TakeStep,
            'e' => Self::ToggleClue,
            'h' => Self::Hint,
            'l' => Self::NextChainLink,
            'k' => Self::Check,
            'n' => Self::ToggleNotes,
            'm' => Self::ToggleMap,
            'f' => Self::Fill,
            'a' => Self::ToggleAnswer,
            '0' | '.' => Self::Delete,
            // Japanese input methods type full-width digits.
            wide @ '１'..='９' => Self::Type(Digit::new((wide as u32 - '０' as u32) as u8)?),
            other => Self::Type(Digit::from_char(other)?),
        })
    }
}
