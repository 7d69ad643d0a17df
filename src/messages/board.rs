//! Cells, digits and houses as message arguments, and lists of cells.

use std::fmt;

use fluent_bundle::FluentValue;

use super::catalogue::tr;
use super::lists::short_list;
use crate::board::{Cell, Digit, House, Shape};

/// Lists `cells`, naming a complete row or column instead of its cells: `row 6, r1c2 and r1c3`.
pub(crate) fn cell_list(shape: Shape, cells: &[Cell]) -> String {
    let (lines, rest) = shape.split_into_lines(cells);
    let lines = lines.iter().map(House::to_string);
    short_list(lines.chain(rest.iter().map(Cell::to_string)))
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Box(index) => tr!("house-box", number = index + 1),
            Self::Row(index) => tr!("house-row", number = index + 1),
            Self::Column(index) => tr!("house-column", number = index + 1),
        })
    }
}

impl From<House> for FluentValue<'_> {
    fn from(house: House) -> Self {
        house.to_string().into()
    }
}

impl From<Cell> for FluentValue<'_> {
    fn from(cell: Cell) -> Self {
        cell.to_string().into()
    }
}

/// Passes the digit as a number, so that a message can select on it: English says "a 7" but "an 8".
impl From<Digit> for FluentValue<'_> {
    fn from(digit: Digit) -> Self {
        digit.get().into()
    }
}
