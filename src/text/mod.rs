//! Puzzles as text: reading the forms that people exchange, and writing our own.
//!
//! [`stream`] opens a text and [`lines`] decodes it. The [`finder`] offers each line to the named
//! [`formats`], and reads the rest by its look: [`one_line`] finds whole puzzles, any other line may
//! be a [`row`], rows gather into a [`block`], [`fit`] clears what surrounds its grid, and [`place`]
//! reads that. Results wait in [`found`] for what may still belong to them.

mod block;
mod draw;
mod error;
mod export;
mod finder;
mod fit;
mod formats;
mod found;
mod lines;
mod one_line;
mod parsed;
mod place;
mod row;
mod spaces;
mod stream;
#[cfg(test)]
mod tests;
mod token;
mod variant;

pub(crate) use draw::{PrintedCell, Role, draw_frame, draw_grid};
pub use error::ParseError;
pub(crate) use export::copied;
pub use export::{ExportError, Form, export};
pub(crate) use parsed::Parsed;
pub(crate) use stream::Puzzles;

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
