//! Cells, digits and houses as message arguments.

use std::fmt;

use fluent_bundle::FluentValue;

use super::catalogue::tr;
use crate::board::{Cell, Digit, House};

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

/// A number, so that a message can select on it: English says "an 8".
impl From<Digit> for FluentValue<'_> {
    fn from(digit: Digit) -> Self {
        digit.get().into()
    }
}
