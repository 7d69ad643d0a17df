//! The coordinates of a cell.

use std::fmt;

/// The coordinates of one cell. Displayed in the usual one-based notation, such as `r3c4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// `row` and `column` are zero-based.
    pub(crate) const fn new(row: usize, column: usize) -> Self {
        Self {
            row: row as u8,
            column: column as u8,
        }
    }

    /// Parses a name such as `r3c4`, ignoring case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [
                b'r' | b'R',
                row @ b'1'..=b'9',
                b'c' | b'C',
                column @ b'1'..=b'9',
            ] => Some(Self::new((row - b'1').into(), (column - b'1').into())),
            _ => None,
        }
    }

    /// The zero-based row.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The zero-based column.
    pub const fn column(self) -> usize {
        self.column as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("r{}c{}", self.row() + 1, self.column() + 1))
    }
}
