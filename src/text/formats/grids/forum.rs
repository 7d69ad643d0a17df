//! The grid of candidates that forums use. It has no signature, so it is read as free-form text.

use crate::board::{DigitSet, Position, Shape};
use crate::text::form::Form;
use crate::text::formats::definition::{Exporter, TextFormat};
use crate::text::print::format_frame;
use crate::text::support::cells::export_token;
use crate::text::token::Token;

pub(crate) const FORMAT: TextFormat = TextFormat {
    exporter: Some(Exporter {
        form: Form::Marks,
        shapes: &Shape::ALL,
        write: |position| write(position, ""),
    }),
    ..TextFormat::named("forum")
};

/// Writes the grid, with `entry_prefix` before each entry.
///
/// If the position has no notes, each empty cell gets the candidates that the digits allow.
pub(crate) fn write(position: &Position, entry_prefix: &str) -> String {
    let shape = position.shape();
    let shows_all_candidates = position.has_complete_notes() || position.notes().is_empty();
    let text_at = |cell| {
        let marks = match export_token(position, cell) {
            Token::Clue(digit) => return digit.to_string(),
            Token::Entry(digit) => return format!("{entry_prefix}{digit}"),
            Token::Notes(marks) => marks,
            _ if shows_all_candidates => position.digits().candidates(cell),
            _ => DigitSet::EMPTY,
        };
        match marks.len() {
            0 => ".".to_owned(),
            2.. if shows_all_candidates => marks.to_string(),
            // Without parentheses, one mark would look like a filled cell, and partial notes would
            // look like the only candidates.
            _ => format!("({marks})"),
        }
    };
    let longest = shape.cells().map(|cell| text_at(cell).len()).max();
    let width = longest.unwrap_or(0) + 1;
    let grid = format_frame(shape, false, width, |cell| {
        format!("{:width$}", text_at(cell))
    });
    grid.trim_end().to_owned()
}
