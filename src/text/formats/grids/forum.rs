//! The grid of candidates that forums use. It has no signature, so it is read as any grid is.

use crate::board::Position;
use crate::text::print::draw_frame;
use crate::text::support::cells::token_at;
use crate::text::token::Token;

/// Without notes, each empty cell gets what the digits allow. `entry_sign` goes before an entry.
pub(crate) fn write(position: &Position, entry_sign: &str) -> String {
    let shape = position.shape();
    let is_complete = position.has_complete_notes() || position.notes().is_empty();
    let text_at = |cell| {
        let marks = match token_at(position, cell) {
            Token::Clue(digit) => return digit.to_string(),
            Token::Entry(digit) => return format!("{entry_sign}{digit}"),
            Token::Notes(marks) => marks,
            _ if is_complete => position.digits().allowed(cell),
            _ => Default::default(),
        };
        match marks.len() {
            0 => ".".to_owned(),
            2.. if is_complete => marks.to_string(),
            // Bare, one mark would be a filled cell, and jottings would be all the candidates.
            _ => format!("({marks})"),
        }
    };
    let width = shape
        .cells()
        .map(|cell| text_at(cell).len())
        .max()
        .unwrap_or(0)
        + 1;
    let grid = draw_frame(shape, false, width, |cell| {
        format!("{:width$}", text_at(cell))
    });
    grid.trim_end().to_owned()
}
