//! Reads a JSON object that is in no known format.
//!
//! The object is accepted only if it has one board under a common key, and no other data that could
//! be an extra rule or the player's moves.

use serde_json::Value;

use crate::board::Shape;
use crate::text::error::UnsupportedContent;
use crate::text::support::cells;
use crate::text::support::error::{FormatError, FormatResult, WRONG_CELL_COUNT};
use crate::text::support::json::{self, JsonObject, is_truthy};
use crate::text::token::Token;
use crate::text::variant::{self, VariantKind};

const PUZZLE_KEYS: [&str; 10] = [
    "puzzle", "quiz", "quizzes", "question", "mission", "clues", "givens", "board", "grid",
    "sudoku",
];
const SOLUTION_KEYS: [&str; 5] = ["solution", "solutions", "solved", "answer", "answers"];
const UNKNOWN_LAYOUT: FormatError = FormatError::Unsupported(UnsupportedContent::UnknownLayout);

/// The puzzle in `object`, or `None` if nothing in it looks like a board.
pub(crate) fn read(object: &JsonObject, boxes: Option<Shape>) -> Option<FormatResult> {
    if !object.values().any(looks_like_board) {
        return None;
    }
    let (data, metadata): (Vec<_>, Vec<_>) = object
        .iter()
        .filter(|(key, value)| is_truthy(value) && !is_one_of(key, &SOLUTION_KEYS))
        .partition(|(_, value)| !is_metadata(value));
    let mut fields = data.iter().chain(&metadata);
    if let Some(variant) = fields.find_map(|(key, value)| variant_of_field(key, value)) {
        return Some(Err(FormatError::Variant(variant)));
    }
    Some(match data[..] {
        [(key, board)] if is_one_of(key, &PUZZLE_KEYS) => parse_board(board, boxes),
        _ => Err(UNKNOWN_LAYOUT),
    })
}

fn is_one_of(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| key.eq_ignore_ascii_case(name))
}

fn variant_of_field(key: &str, value: &Value) -> Option<VariantKind> {
    match value {
        Value::String(text) => variant::from_title(&format!("{key} {text}"))
            .or_else(|| variant::from_title(text).filter(|_| key == "title")),
        _ => variant::from_identifier(key),
    }
}

/// Whether `value` is just a name, a date, a rating or a list of tags.
fn is_metadata(value: &Value) -> bool {
    match value {
        Value::Object(_) => false,
        Value::Array(items) if !items.iter().all(Value::is_string) => false,
        _ => !looks_like_board(value),
    }
}

fn looks_like_board(value: &Value) -> bool {
    let json = value.to_string();
    let cell_characters = json.matches(|c: char| c.is_ascii_digit() || "._".contains(c));
    // A long number is an ID or a time, and a string with colons is a time.
    let is_other_scalar = value.is_number()
        || (value.is_string() && json.contains(|c: char| c == ':' || c.is_alphabetic()));
    cell_characters.count() >= Shape::BOX_2X2.cell_count() && !is_other_scalar
}

/// Parses a string of cells, an array of cells, or an array of rows.
fn parse_board(board: &Value, boxes: Option<Shape>) -> FormatResult {
    let mut tokens = Vec::new();
    flatten(board, &mut tokens);
    if tokens.contains(&Err(UNKNOWN_LAYOUT)) {
        return Err(UNKNOWN_LAYOUT);
    }
    let size = tokens.len().isqrt();
    if size * size != tokens.len() {
        return Err(WRONG_CELL_COUNT);
    }
    cells::position(cells::shape(size, boxes)?, tokens)
}

fn flatten(value: &Value, tokens: &mut Vec<FormatResult<Token>>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| flatten(item, tokens)),
        Value::String(text) if !text.trim().is_empty() => {
            let words = text.split([' ', '\n', ',']);
            tokens.extend(words.flat_map(Token::parse_each).map(Ok));
        }
        Value::Object(_) => tokens.push(Err(UNKNOWN_LAYOUT)),
        _ if *value == -1 => tokens.push(Ok(Token::Blank)),
        _ => tokens.push(json::cell_value(value).and_then(cells::clue)),
    }
}
