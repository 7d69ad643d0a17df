//! The keys that play a game, in the window and on the web page alike.

use super::actions::Action;
use crate::board::Digit;

/// Some keys, and what they do.
pub(crate) type KeyHelp = (&'static [&'static str], &'static str);

pub(crate) const GAME_KEYS: &[KeyHelp] = &[
    (&["←", "↑", "→", "↓"], "Select a cell, as a click does"),
    (&["1–9", "Delete"], "Correct the reading, or play a digit"),
    (&["Enter"], "Accept a doubtful cell as it was read"),
    (&["E"], "Turn a clue into your entry, or back"),
    (&["A"], "Show or hide the answer"),
    (&["H"], "Hint; press again for more"),
    (&["L"], "Walk a hint's chain, link by link"),
    (&["D"], "Do what the hint says"),
    (&["K"], "Check your entries and notes"),
    (&["N"], "Take notes"),
    (&["C"], "Note all candidates"),
    (&["M"], "Map where a digit can go"),
    (&["F"], "Fill in the routine moves"),
    (&["U", "R"], "Undo, redo"),
];

impl Action {
    /// The action of a key that typed `character`. In a shortcut, Ctrl or Cmd is down.
    pub fn of_key(character: char, has_modifier: bool) -> Option<Self> {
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
            // As a Japanese input method types them.
            wide @ '１'..='９' => Self::Type(Digit::new((wide as u32 - '０' as u32) as u8)?),
            other => Self::Type(Digit::from_char(other)?),
        })
    }
}
