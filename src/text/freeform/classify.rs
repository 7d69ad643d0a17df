//! Decides whether a line is a row of cells, a horizontal border or prose.

use super::row::{HEAVY_LINE_WEIGHT, THIN_LINE_WEIGHT, TokenRow};
use super::split::{is_bar, is_source_code, split_row, split_source_code};
use crate::text::print::strip_doubt_marks;
use crate::text::token::Token;

/// The longest line that can be a row, in bytes. A whole puzzle with its pencil marks needs less.
const MAX_ROW_BYTES: usize = 4096;

/// What a line is, judged without its neighbours.
pub(crate) enum LineKind {
    Blank,
    /// A horizontal line of this weight.
    Border(u16),
    Row(TokenRow),
    Prose,
}

pub(crate) fn classify(text: &str) -> LineKind {
    // Forums and email quote lines with `>`.
    let text = strip_comment(text.trim_start_matches('>'));
    let whole = classify_exact(text);

    // Text after the last bar is either a remark beside a framed grid or the rest of the row.
    let framed = text.trim_end_matches(|c| !is_bar(c));
    let tail = text[framed.len()..].trim_end();
    let may_be_remark = tail.len() > 1
        && (text.trim_start().starts_with(is_bar) || tail.matches(char::is_alphabetic).count() > 1);
    if may_be_remark {
        let without_remark = classify_exact(framed);
        if board_width(&without_remark) >= board_width(&whole).max(1) {
            return without_remark;
        }
    }
    whole
}

/// The number of cells, if the line is a row of a supported board with at most one typo. Else 0.
fn board_width(kind: &LineKind) -> usize {
    match kind {
        LineKind::Row(row) if row.has_board_width() && row.invalid_count() < 2 => row.cells.len(),
        _ => 0,
    }
}

/// Classifies all of `text`, without looking for a remark at its end.
fn classify_exact(text: &str) -> LineKind {
    let stripped = strip_doubt_marks(text);
    let text = stripped.as_deref().unwrap_or(text);
    if text.trim_matches(' ').is_empty() {
        return LineKind::Blank;
    }
    let starts_with_cell_name =
        matches!(text.as_bytes(), [b'r', b'1'..=b'9', b'c', b'1'..=b'9', ..]);
    if text.len() > MAX_ROW_BYTES || starts_with_cell_name {
        return LineKind::Prose;
    }
    let row = if is_source_code(text) {
        split_source_code(text)
    } else {
        // Simple Sudoku draws bars with `!`. In a row that has real bars, `!` marks a mistake.
        let text = if text.contains(is_bar) {
            text.to_owned()
        } else {
            text.replace('!', "|")
        };
        if let Some(weight) = border_weight(&text) {
            return LineKind::Border(weight);
        }
        split_row(&text)
    };
    let invalid = row.invalid_count();
    let non_blank = row.count(|cell| cell != Token::Blank);
    let has_one_typo = invalid == 1 && non_blank > 1 && row.cells.len() >= 4;
    if row.cells.is_empty() {
        LineKind::Border(0)
    } else if invalid * 3 > non_blank && !has_one_typo {
        LineKind::Prose
    } else {
        LineKind::Row(row)
    }
}

fn strip_comment(text: &str) -> &str {
    let starts = [" #", " //", "<-"]
        .iter()
        .filter_map(|marker| text.find(marker));
    &text[..starts.min().unwrap_or(text.len())]
}

/// The weight of `text` as a border, if it cannot be a row of empty cells.
///
/// Such a border either mixes characters, as in `+---+`, or uses one that no cell does, like `=`.
fn border_weight(text: &str) -> Option<u16> {
    let mut strokes = text.chars().filter(|&c| !is_bar(c) && !c.is_whitespace());
    let first = strokes.clone().next()?;
    let may_be_empty_row = "-_*.".contains(first) && strokes.clone().all(|c| c == first);
    let is_border = !may_be_empty_row
        && text.contains(['-', '=', '+', '~', '_'])
        && strokes.all(|c| "-=+~_*.:'`/\\".contains(c));
    let weight = if text.contains('=') {
        HEAVY_LINE_WEIGHT
    } else {
        THIN_LINE_WEIGHT
    };
    is_border.then_some(weight)
}
