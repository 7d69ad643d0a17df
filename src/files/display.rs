//! Prepares paths and I/O errors for use as message arguments.

use std::io;
use std::path::Path;

/// Returns `path` as text, escaping any character that a terminal would interpret.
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

/// Whether `character` is a control character, a line separator or a bidirectional override.
pub(crate) fn is_terminal_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The operating system's description of `error`, in lower case and without its error number.
///
/// An error that a library made up is described by its kind, since its text is meant for developers.
pub(crate) fn os_message(error: &io::Error) -> String {
    // `raw_os_error` would miss the system errors that tempfile wraps to add a path.
    match error.to_string().split_once(" (os error") {
        Some((description, _)) => description.trim_end_matches('.').to_lowercase(),
        None => error.kind().to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn os_message_omits_error_numbers_and_library_text() {
        let from_system = os_message(&io::Error::from_raw_os_error(2));
        assert!(!from_system.is_empty() && !from_system.contains("os error"));

        let from_library = io::Error::new(io::ErrorKind::InvalidData, "BadChunk { crc: 7 }");
        assert_eq!(os_message(&from_library), "invalid data");
    }
}
