//! Puzzles as text: reading the forms that people exchange, and writing our own.
//!
//! [`lines`] decodes. [`one_line`] finds whole puzzles on a line. Any other line may be a [`row`],
//! rows gather into a [`block`], [`fit`] clears what surrounds its grid, and [`place`] reads that.
//! [`stream`] ties these together.

mod block;
mod draw;
mod error;
mod fit;
mod lines;
mod one_line;
mod place;
mod row;
mod stream;
#[cfg(test)]
mod tests;
mod token;
mod xml;

pub(crate) use draw::{Look, Mark, draw_frame, draw_grid};
pub use error::ParseError;
pub(crate) use stream::Puzzles;

use crate::board::{Position, Shape};

/// A puzzle found in a text, or what is wrong with something that was meant as one.
#[derive(Debug)]
pub(crate) struct Parsed {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub position: Result<Position, ParseError>,
    /// Whether dropping empty rows or columns from inside its grid, and not from around it, makes
    /// another proper puzzle. The user must then be told.
    pub has_rival: bool,
}

impl Parsed {
    fn new(line: usize, position: Result<Position, ParseError>) -> Self {
        Self {
            line,
            position,
            has_rival: false,
        }
    }

    /// For a caller that has no way to mention a rival.
    fn beyond_doubt(self) -> Result<Position, ParseError> {
        if self.has_rival {
            return Err(ParseError::Ambiguous(self.line));
        }
        self.position
    }
}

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
