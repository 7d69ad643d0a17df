//! Links to Sudoku Exchange, which hold the clues plainly or in [`runs`].

use super::link::Link;
use super::reading::{self, BAD_COUNT, Reading};
use super::runs;
use crate::board::{Position, Shape};

pub(super) fn read(link: &Link) -> Option<Reading> {
    let cells = link.parameter("s")?;
    if cells.len() >= Shape::MAX_CELLS {
        return Some(reading::plain(&cells, None));
    }
    Some(runs::unpack(&cells).and_then(|(position, rest)| {
        let is_all = !rest.starts_with(char::is_alphanumeric);
        is_all.then_some(position).ok_or(BAD_COUNT)
    }))
}

pub(in crate::text) fn write(position: &Position) -> String {
    let cells = runs::pack(position.givens());
    format!("https://sudokuexchange.com/play/?s={cells}")
}
