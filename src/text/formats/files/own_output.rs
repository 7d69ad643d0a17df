//! snapdoku's own output: the one-line export, and the records that `--json` prints.

use serde::Deserialize;

use crate::board::{Board, Notes, Position, Shape};
use crate::text::form::Form;
use crate::text::formats::definition::{Exporter, TextFormat};
use crate::text::print::format_line;
use crate::text::token::parse_digit_set;

/// The one-line export. It needs no reader, because the free-form parser reads it back.
pub(crate) const FORMAT: TextFormat = TextFormat {
    exporter: Some(Exporter {
        form: Form::Line,
        shapes: &Shape::ALL,
        write: format_line,
    }),
    ..TextFormat::named("snapdoku")
};

/// The fields of a `--json` record that describe its position.
#[derive(Deserialize)]
struct OutputFields {
    /// Required only to tell these records from other JSON.
    #[serde(rename = "status")]
    _status: String,
    #[serde(rename = "box")]
    boxes: Option<(usize, usize)>,
    digits: Option<String>,
    givens: Option<String>,
    #[serde(default)]
    notes: Vec<String>,
    #[serde(default)]
    doubtful_notes: Vec<RowAndColumn>,
}

/// Both count from 1.
#[derive(Deserialize, PartialEq)]
struct RowAndColumn {
    row: usize,
    column: usize,
}

/// Reads a `--json` record. Returns `None` for other JSON, and `Some(None)` if the record is about
/// an input that had no board.
///
/// This is not a [`TextFormat::json`] reader, because it must be able to skip a record, and a long
/// list of records is read faster without building a tree for each.
pub(crate) fn read_record(json: &str) -> Option<Option<Position>> {
    let record: OutputFields = serde_json::from_str(json).ok()?;
    let Some((width, height)) = record.boxes else {
        // Skip a record without a board. If it were read as text, the name of its input might be
        // mistaken for a puzzle.
        return json.starts_with(r#"{"input":"#).then_some(None);
    };
    let shape = Shape::new(width, height)?;
    let givens = Board::from_line(shape, &record.givens?)?;
    let digits = Board::from_line(shape, &record.digits?)?;
    let mut notes = Notes::default();
    for (cell, marks) in shape.cells().zip(&record.notes) {
        let marks = parse_digit_set(marks)?;
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        if record
            .doubtful_notes
            .contains(&RowAndColumn { row, column })
        {
            notes.set_unsure(cell, marks);
        } else {
            notes.set(cell, marks);
        }
    }
    let position = Position::split(digits, |cell| givens[cell].is_some());
    Some(Some(position.with_notes(notes)))
}
