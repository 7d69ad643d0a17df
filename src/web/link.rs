//! Encodes a position in the fragment of a URL, which browsers never send to a server.
//!
//! The format is `#box=3x2&notes=-24--…&puzzle=10+2000…`, and every later release must open it.
//! `puzzle` is in the ordinary one-line format, so the command line can read the same link. It comes
//! last and uses `0` for an empty cell, so that chat apps do not trim its end as punctuation.

use crate::board::{Position, Shape};
use crate::session::PositionRecord;

const FRAGMENT_PREFIX: &str = "#box=";

pub(super) fn encode(position: &Position) -> String {
    let shape = position.shape();
    let cell_text = |cell| match (position.givens()[cell], position.digits()[cell]) {
        (None, Some(entry)) => format!("+{entry}"),
        (_, digit) => digit.map_or('0', |digit| digit.to_char()).to_string(),
    };
    let puzzle: String = shape.cells().map(cell_text).collect();
    match PositionRecord::of(position).notes.as_str() {
        "" => format!("{FRAGMENT_PREFIX}{shape}&puzzle={puzzle}"),
        notes => format!("{FRAGMENT_PREFIX}{shape}&notes={notes}&puzzle={puzzle}"),
    }
}

/// `fragment` must include the `#`.
pub(super) fn decode(fragment: &str) -> Option<Position> {
    let pairs = fragment.strip_prefix('#')?.split('&');
    let value = |key| {
        pairs
            .clone()
            .find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
    };
    let shape = Shape::from_name(value("box")?)?;
    // Some mail clients percent-encode these characters.
    let unescape = |text: &str| text.replace("%2B", "+").replace("%3F", "?");
    let position = crate::text::parse(&unescape(value("puzzle")?), Some(shape)).ok()?;
    let record = PositionRecord {
        notes: unescape(value("notes").unwrap_or_default()),
        ..PositionRecord::of(&position)
    };
    record.open(shape)
}

/// Finds the fragment of a snapdoku link in `text`, such as a pasted chat message.
pub(super) fn find_fragment(text: &[u8]) -> Option<&str> {
    let text = str::from_utf8(text).ok()?;
    let link = text[text.find(FRAGMENT_PREFIX)?..]
        .split_whitespace()
        .next()?;
    Some(link.trim_end_matches(|character: char| !character.is_ascii_digit()))
}
