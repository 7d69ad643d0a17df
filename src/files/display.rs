//! Paths and the system's errors, as a message shows them.

use std::io;
use std::path::Path;

/// `path` with escapes for the characters that a terminal would obey.
pub(crate) fn printable(path: &Path) -> String {
    let mut text = String::new();
    for character in path.to_string_lossy().chars() {
        if is_terminal_control(character) {
            text.extend(character.escape_default());
        } else {
            text.push(character);
        }
    }
    text
}

/// Control characters, line separators, and those that reverse the direction of writing.
pub(crate) fn is_terminal_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The system's words for `error`, without its number.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    words.trim_end_matches('.').to_lowercase()
}
