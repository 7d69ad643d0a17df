//! The lines that `snapdoku --json` prints, read back.

use serde::Deserialize;

use crate::board::{Board, Notes, Position, Shape};
use crate::text::token::digit_set;

/// The puzzle on such a line, if it has one. Any other JSON gives `None`.
pub(crate) fn read(text: &str) -> Option<Option<Position>> {
    #[derive(Deserialize)]
    struct JsonLine {
        #[serde(rename = "status")]
        _status: String,
        #[serde(rename = "box")]
        boxes: Option<(usize, usize)>,
        digits: Option<String>,
        givens: Option<String>,
        #[serde(default)]
        notes: Vec<String>,
        #[serde(default)]
        doubtful_notes: Vec<Place>,
    }
    #[derive(Deserialize, PartialEq)]
    struct Place {
        row: usize,
        column: usize,
    }
    let record: JsonLine = serde_json::from_str(text).ok()?;
    let Some((width, height)) = record.boxes else {
        // Its input had no board, whatever that input's name looks like.
        return text.starts_with(r#"{"input":"#).then_some(None);
    };
    let shape = Shape::new(width, height)?;
    let givens = Board::from_line(shape, &record.givens?)?;
    let digits = Board::from_line(shape, &record.digits?)?;
    let mut notes = Notes::default();
    for (cell, marks) in shape.cells().zip(&record.notes) {
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        match record.doubtful_notes.contains(&Place { row, column }) {
            true => notes.set_unsure(cell, digit_set(marks)?),
            false => notes.set(cell, digit_set(marks)?),
        }
    }
    let position = Position::split(digits, |cell| givens[cell].is_some());
    Some(Some(position.with_notes(notes)))
}
