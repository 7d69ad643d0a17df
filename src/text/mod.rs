//! Puzzles as text: reading the forms that people exchange, and writing our own.

mod decode;
mod error;
mod export;
mod formats;
mod freeform;
mod parsed;
mod parser;
mod print;
mod support;
#[cfg(test)]
mod tests;
mod token;
mod variant;

pub use error::ParseError;
pub(crate) use export::copied;
pub use export::{ExportError, Form, export};
pub(crate) use parsed::Parsed;
pub(crate) use parser::Puzzles;
pub(crate) use print::{PrintedCell, Role, draw_frame, draw_grid};

use crate::board::{Position, Shape};

/// Reads the first puzzle in `text`: a line, a grid, spreadsheet cells, a link, and so on.
///
/// `.` or `0` is an empty cell, and `+` marks the next digit as the player's. `boxes` settles the
/// shape of a 6×6 whose text draws no boxes; without it they are 3 wide and 2 high.
///
/// ```
/// let position = snapdoku::parse("1+2.. ..2. .3.. ...4", None)?;
/// assert_eq!(position.givens().to_string(), "1.....2..3.....4");
/// assert_eq!(position.entries().count(), 1);
/// # Ok::<(), snapdoku::ParseError>(())
/// ```
pub fn parse(text: &str, boxes: Option<Shape>) -> Result<Position, ParseError> {
    let first = Puzzles::new(text.as_bytes(), boxes).next();
    first.map_or(Err(ParseError::NoPuzzle), Parsed::beyond_doubt)
}

/// As [`parse`], if `text` holds exactly one puzzle or one attempt at it.
pub(crate) fn parse_only(text: &str, boxes: Option<Shape>) -> Option<Result<Position, ParseError>> {
    let mut all = Puzzles::new(text.as_bytes(), boxes).map(Parsed::beyond_doubt);
    all.next()
        .filter(|only| *only != Err(ParseError::NoPuzzle) && all.next().is_none())
}
