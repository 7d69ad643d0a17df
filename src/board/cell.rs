//! Places on a board.

use std::fmt;

/// One square of a board. It displays as players name it, counting from 1: `r3c4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in this row and column, both counted from 0.
    pub(crate) const fn new(row: usize, column: usize) -> Self {
        Self {
            row: row as u8,
            column: column as u8,
        }
    }

    /// Reads back what [`fmt::Display`] writes, in either case.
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

    /// Its row, counted from 0.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// Its column, counted from 0.
    pub const fn column(self) -> usize {
        self.column as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("r{}c{}", self.row() + 1, self.column() + 1))
    }
}
