//! Links to Sudoku Exchange, which hold the clues as plain digits or in [`run_length`] encoding.

use crate::board::{Position, Shape};
use crate::text::form::Form;
use crate::text::formats::definition::{Exporter, TextFormat};
use crate::text::support::error::{FormatResult, WRONG_CELL_COUNT};
use crate::text::support::{cells, run_length};

pub(crate) const FORMAT: TextFormat = TextFormat {
    domains: &["sudokuexchange.com"],
    link: Some(|link, _| link.parameter("s").map(|clues| read_clues(&clues))),
    exporter: Some(Exporter {
        form: Form::Exchange,
        shapes: &[Shape::BOX_3X3],
        write,
    }),
    ..TextFormat::named("Sudoku Exchange")
};

fn read_clues(clues: &str) -> FormatResult {
    if clues.len() >= Shape::MAX_CELLS {
        return cells::parse_plain(clues, None);
    }
    let (position, rest) = run_length::decode(clues)?;
    if rest.starts_with(char::is_alphanumeric) {
        return Err(WRONG_CELL_COUNT);
    }
    Ok(position)
}

fn write(position: &Position) -> String {
    let clues = run_length::encode(position.givens());
    format!("https://sudokuexchange.com/play/?s={clues}")
}
