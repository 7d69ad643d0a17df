//! The lines that `snapdoku --json` prints, read back.

use serde::Deserialize;

use crate::board::{Board, Position, Shape};
use crate::text::one_line::Attempt;

/// The puzzle on such a line, if it has one. Any other line gives `None`.
pub(in crate::text) fn puzzles(text: &str) -> Option<Vec<Attempt>> {
    #[derive(Deserialize)]
    struct JsonLine {
        #[serde(rename = "status")]
        _status: String,
        #[serde(rename = "box")]
        boxes: Option<(usize, usize)>,
        digits: Option<String>,
        givens: Option<String>,
    }
    let record: JsonLine = text
        .starts_with('{')
        .then(|| serde_json::from_str(text).ok())??;
    let Some((width, height)) = record.boxes else {
        // Its input had no board, whatever that input's name looks like.
        return text.starts_with(r#"{"input":"#).then(Vec::new);
    };
    let shape = Shape::new(width, height)?;
    let givens = Board::from_line(shape, &record.givens?)?;
    let digits = Board::from_line(shape, &record.digits?)?;
    Some(vec![Ok(Position::split(digits, |cell| {
        givens[cell].is_some()
    }))])
}
