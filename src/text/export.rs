//! Writing a position for another program.

use std::fmt;

use super::formats::files::ipuz;
use super::formats::grids::{forum, hodoku};
use super::formats::links::{sudoku_exchange, sudokupad, sudokuwiki};
use super::print::marked_line;
use crate::board::{Position, Shape};

/// A form in which another program takes a position. It displays as its name for `--export`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// One line, with `+` before an entry. It keeps no notes.
    Line,
    /// A forum's grid of candidates. It does not tell clues from entries.
    Marks,
    /// HoDoKu's library line. It keeps notes only if they are complete.
    Hodoku,
    /// A link to SudokuWiki's solver.
    SudokuWiki,
    /// A link to Sudoku Exchange. It keeps only the clues.
    Exchange,
    /// A link to SudokuPad.
    SudokuPad,
    /// An ipuz file. It keeps no notes.
    Ipuz,
}

/// A form cannot hold a board of this shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the form {form} {}; use line, marks or sudokupad", match form {
    Form::Ipuz => "cannot say that boxes are 2 wide and 3 high",
    _ => "holds only 9×9 boards",
})]
#[non_exhaustive]
pub struct ExportError {
    /// The form that was asked for.
    pub form: Form,
    /// The board's shape.
    pub shape: Shape,
}

impl Form {
    /// Every form.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Marks,
        Self::Hodoku,
        Self::SudokuWiki,
        Self::Exchange,
        Self::SudokuPad,
        Self::Ipuz,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Marks => "marks",
            Self::Hodoku => "hodoku",
            Self::SudokuWiki => "sudokuwiki",
            Self::Exchange => "exchange",
            Self::SudokuPad => "sudokupad",
            Self::Ipuz => "ipuz",
        }
    }

    /// Whether it can hold a board of `shape`.
    pub(crate) fn check(self, shape: Shape) -> Result<(), ExportError> {
        let fits = match self {
            Self::Line | Self::Marks | Self::SudokuPad => true,
            Self::Ipuz => shape != Shape::BOX_2X3,
            Self::Hodoku | Self::SudokuWiki | Self::Exchange => shape == Shape::BOX_3X3,
        };
        fits.then_some(()).ok_or(ExportError { form: self, shape })
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Writes `position` in `form`, with no line break at the end. [`parse`](crate::parse) reads it back.
///
/// ```
/// use snapdoku::Form;
///
/// let position = snapdoku::parse("1+2.. ..2. .3.. ...4", None)?;
/// assert_eq!(snapdoku::export(&position, Form::Line)?, "1+2....2..3.....4");
/// let link = snapdoku::export(&position, Form::SudokuPad)?;
/// assert_eq!(snapdoku::parse(&link, None)?, position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn export(position: &Position, form: Form) -> Result<String, ExportError> {
    form.check(position.shape())?;
    Ok(match form {
        Form::Line => marked_line(position),
        Form::Marks => forum::write(position, ""),
        Form::Hodoku => hodoku::write(position),
        Form::SudokuWiki => sudokuwiki::write(position),
        Form::Exchange => sudoku_exchange::write(position),
        Form::SudokuPad => sudokupad::write(position),
        Form::Ipuz => ipuz::write(position),
    })
}

/// The plainest text that keeps all of `position`: its line, or a grid if it has notes.
pub(crate) fn copied(position: &Position) -> String {
    match position.notes().is_empty() {
        true => marked_line(position),
        false => forum::write(position, "+"),
    }
}
