//! Links to Sudoku Exchange, which hold the clues plainly or in [`runs`].

use crate::board::{Position, Shape};
use crate::text::support::cells::{self, BAD_COUNT, Reading};
use crate::text::support::link::Link;
use crate::text::support::run_length;

pub(crate) fn read(link: &Link) -> Option<Reading> {
    let cells = link.parameter("s")?;
    if cells.len() >= Shape::MAX_CELLS {
        return Some(cells::plain(&cells, None));
    }
    Some(run_length::unpack(&cells).and_then(|(position, rest)| {
        let is_all = !rest.starts_with(char::is_alphanumeric);
        is_all.then_some(position).ok_or(BAD_COUNT)
    }))
}

pub(crate) fn write(position: &Position) -> String {
    let cells = run_length::pack(position.givens());
    format!("https://sudokuexchange.com/play/?s={cells}")
}
