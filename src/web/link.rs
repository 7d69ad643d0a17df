//! A position in the fragment of a link, which no server sees. Later releases must open it.
//!
//! It reads `#box=3x2&notes=-24--…&puzzle=10+2000…`. The puzzle comes last and is an ordinary
//! line, so the program reads the same link, and no chat app takes its end for punctuation.

use crate::board::{Position, Shape};
use crate::session::PositionRecord;

const FRAGMENT_PREFIX: &str = "#box=";

pub(super) fn encode(position: &Position) -> String {
    let shape = position.shape();
    let cell = |cell| match (position.givens()[cell], position.digits()[cell]) {
        (None, Some(entry)) => format!("+{entry}"),
        (_, digit) => digit.map_or('0', |digit| digit.to_char()).to_string(),
    };
    let puzzle: String = shape.cells().map(cell).collect();
    match PositionRecord::of(position).notes.as_str() {
        "" => format!("{FRAGMENT_PREFIX}{shape}&puzzle={puzzle}"),
        notes => format!("{FRAGMENT_PREFIX}{shape}&notes={notes}&puzzle={puzzle}"),
    }
}

/// The position in `fragment`, which starts at the `#`.
pub(super) fn decode(fragment: &str) -> Option<Position> {
    let pairs = fragment.strip_prefix('#')?.split('&');
    let value = |key| (pairs.clone()).find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
    let shape = Shape::from_name(value("box")?)?;
    // Mail programs escape these.
    let unescape = |text: &str| text.replace("%2B", "+").replace("%3F", "?");
    let record = PositionRecord {
        notes: unescape(value("notes").unwrap_or_default()),
        ..PositionRecord::of(&crate::text::parse(&unescape(value("puzzle")?), Some(shape)).ok()?)
    };
    record.open(shape)
}

/// The fragment of one of our links, if `text` has one.
pub(super) fn find_fragment(text: &[u8]) -> Option<&str> {
    let text = str::from_utf8(text).ok()?;
    let link = text[text.find(FRAGMENT_PREFIX)?..]
        .split_whitespace()
        .next()?;
    Some(link.trim_end_matches(|letter: char| !letter.is_ascii_digit()))
}
