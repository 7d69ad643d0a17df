//! Tells rows from rules and prose.

use super::row::{HEAVY_LINE, Row, THIN_LINE};
use super::split::{best_reading, is_bar, is_source_code, list_items, spaced};
use crate::text::print::without_doubts;
use crate::text::token::Token;

/// The longest line that can be cells, in bytes: ample for a whole puzzle with its pencil marks.
const LONGEST_ROW_BYTES: usize = 4096;

/// What a line is, as far as it shows by itself.
pub(crate) enum Kind {
    Blank,
    /// A line across the grid, with its strength.
    Rule(u16),
    Row(Row),
    Prose,
}

pub(crate) fn classify(text: &str) -> Kind {
    // A forum quotes with this.
    let text = without_remark(text.trim_start_matches('>'));
    let whole = kind_of(text);
    // What stands to the right of a frame is a remark, unless it is the rest of the row.
    let framed = text.trim_end_matches(|c| !is_bar(c));
    let tail = text[framed.len()..].trim_end();
    let has_remark = tail.len() > 1
        && (text.trim_start().starts_with(is_bar) || tail.matches(char::is_alphabetic).count() > 1);
    let width = |kind: &Kind| match kind {
        Kind::Row(row) if row.has_size() && row.count(|cell| cell == Token::Other) < 2 => {
            row.cells.len()
        }
        _ => 0,
    };
    match has_remark.then(|| kind_of(framed)) {
        Some(inside) if width(&inside) >= width(&whole).max(1) => inside,
        _ => whole,
    }
}

fn kind_of(text: &str) -> Kind {
    let sure = without_doubts(text);
    let text = sure.as_deref().unwrap_or(text);
    if text.trim_matches(' ').is_empty() {
        return Kind::Blank;
    }
    // A line that starts with a cell's name is about that cell.
    if text.len() > LONGEST_ROW_BYTES
        || matches!(text.as_bytes(), [b'r', b'1'..=b'9', b'c', b'1'..=b'9', ..])
    {
        return Kind::Prose;
    }
    let row = if is_source_code(text) {
        spaced(&list_items(text))
    } else {
        // Simple Sudoku draws its bars so. Between real bars, this is the sign of a mistake.
        let text = text.replace('!', if text.contains(is_bar) { "!" } else { "|" });
        if let Some(strength) = rule_strength(&text) {
            return Kind::Rule(strength);
        }
        best_reading(&text)
    };
    let others = row.count(|cell| cell == Token::Other);
    let written = row.count(|cell| cell != Token::Blank);
    let is_one_slip = others == 1 && written > 1 && row.cells.len() >= 4;
    if row.cells.is_empty() {
        Kind::Rule(0)
    } else if others * 3 > written && !is_one_slip {
        Kind::Prose
    } else {
        Kind::Row(row)
    }
}

fn without_remark(text: &str) -> &str {
    let starts = [" #", " //", "<-"]
        .iter()
        .filter_map(|opening| text.find(opening));
    &text[..starts.min().unwrap_or(text.len())]
}

/// A rule has no digits, and unlike an empty row it mixes characters or has one that no cell has.
fn rule_strength(text: &str) -> Option<u16> {
    let mut drawn = text
        .chars()
        .filter(|&character| !is_bar(character) && !character.is_whitespace());
    let first = drawn.clone().next()?;
    let is_empty_row = "-_*.".contains(first) && drawn.clone().all(|character| character == first);
    let is_rule = !is_empty_row
        && text.contains(['-', '=', '+', '~', '_'])
        && drawn.all(|character| "-=+~_*.:'`/\\".contains(character));
    is_rule.then(|| {
        if text.contains('=') {
            HEAVY_LINE
        } else {
            THIN_LINE
        }
    })
}
