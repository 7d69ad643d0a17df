//! The files that snapdoku knows when it sees them, but does not read.

use crate::text::error::ParseError;

const fn file(kind: &'static str, advice: &'static str) -> ParseError {
    ParseError::UnreadFile { kind, advice }
}

const COPY: &str = "open it, and copy the puzzle or take a screenshot";

pub(crate) const MARKUP: ParseError = file("XML or HTML that is not OpenSudoku's", COPY);
pub(crate) const OFFICE: ParseError =
    file("an Office document, or a workbook with a password", COPY);
pub(crate) const ARCHIVE: ParseError = file(
    "an archive or a word processor's document",
    "unpack or open it, and copy the puzzle",
);
#[cfg(not(feature = "cli"))]
pub(crate) const WORKBOOK: ParseError = file("a workbook or another packed document", COPY);

/// Where a ZIP archive has the name of its first file.
const FIRST_NAME: usize = 30;

/// What a file with this `start` is.
pub(crate) fn by_signature(start: &[u8]) -> Option<ParseError> {
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
    let first_name = start.get(FIRST_NAME..).unwrap_or_default();
    Some(match start {
        _ if start.starts_with(b"%PDF-") => file("a PDF", "take a screenshot of the puzzle in it"),
        _ if start.starts_with(b"SAVEFILE:") => file(
            "a saved game of Solo",
            "open it there, and copy its game ID or take a screenshot",
        ),
        _ if start.starts_with(b"{\\rtf") => file("rich text", "save it as plain text"),
        [b'P', b'K', 3, 4, ..] if first_name.starts_with(b"SudokuData") => file(
            "a game that HoDoKu saved as .hsol",
            "open it in HoDoKu, and copy the puzzle",
        ),
        [0x1f, 0x8b, ..] => ARCHIVE,
        _ => return None,
    })
}
