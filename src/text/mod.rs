//! Reads puzzles from text, and writes them as text.
//!
//! [`parser`] drives the reading. [`decode`] turns bytes into lines. Input in a recognisable
//! format, such as a link or another program's file, goes to one of the [`formats`]; the rest is
//! read as [`freeform`] text. Both produce a [`token`] for each cell, and refuse a puzzle that is
//! marked as a [`variant`]. [`support`] has the code that several formats share.
//!
//! [`mod@print`] writes snapdoku's own grids, and [`mod@export`] writes for other programs,
//! in the export format that a [`Form`] names.

mod decode;
mod error;
mod export;
mod form;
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

pub use error::{Damage, FileKind, InputFormat, ParseError, SizeLimit, UnsupportedContent};
pub(crate) use export::clipboard_text;
pub use export::{ExportError, export};
pub use form::Form;
pub(crate) use parsed::ParsedPuzzle;
pub(crate) use parser::PuzzleStream;
pub(crate) use print::{PrintedCell, PrintedRole, format_frame, format_grid};
pub use variant::VariantKind;

use crate::board::{Position, Shape};
use error::ParseResult;

/// Reads the first puzzle in `text`: a line, a grid, spreadsheet cells, a link, and so on.
///
/// `.` or `0` is an empty cell, and `+` marks the next digit as the player's entry. `boxes` gives
/// the shape of a 6×6 whose text does not draw its boxes. By default they are 3 wide and 2 high.
///
/// ```
/// let position = snapdoku::parse("1+2.. ..2. .3.. ...4", None)?;
/// assert_eq!(position.givens().to_string(), "1.....2..3.....4");
/// assert_eq!(position.entries().count(), 1);
/// # Ok::<(), snapdoku::ParseError>(())
/// ```
pub fn parse(text: &str, boxes: Option<Shape>) -> Result<Position, ParseError> {
    let first = PuzzleStream::new(text.as_bytes(), boxes).next();
    first.map_or(Err(ParseError::NoPuzzle), ParsedPuzzle::into_unambiguous)
}

/// Like [`parse`], but returns `None` unless `text` holds exactly one puzzle, valid or not.
pub(crate) fn parse_single(text: &str, boxes: Option<Shape>) -> Option<ParseResult> {
    let mut results = PuzzleStream::new(text.as_bytes(), boxes).map(ParsedPuzzle::into_unambiguous);
    let first = results.next()?;
    (first != Err(ParseError::NoPuzzle) && results.next().is_none()).then_some(first)
}
