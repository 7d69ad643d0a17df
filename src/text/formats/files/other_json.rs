//! Any other JSON object. It is read only if it has one puzzle under a usual name, and nothing
//! beside it that may be a rule or the player's moves.

use serde_json::Value;

use crate::board::Shape;
use crate::text::support::cells::{self, Reading, Refusal};
use crate::text::support::json::{self, Object, is_set};
use crate::text::token::Token;
use crate::text::variant;

const PUZZLE_KEYS: [&str; 10] = [
    "puzzle", "quiz", "quizzes", "question", "mission", "clues", "givens", "board", "grid",
    "sudoku",
];
const SOLUTION_KEYS: [&str; 5] = ["solution", "solutions", "solved", "answer", "answers"];
const UNKNOWN: Refusal = Refusal::Unread("is laid out in a way that snapdoku does not know");

/// Nothing, if `object` holds nothing that could be a board.
pub(crate) fn read(object: &Object, boxes: Option<Shape>) -> Option<Reading> {
    let is_among =
        |keys: &[&str], key: &str| keys.iter().any(|name| key.eq_ignore_ascii_case(name));
    let (boards, words): (Vec<_>, Vec<_>) = (object.iter())
        .filter(|(key, value)| is_set(value) && !is_among(&SOLUTION_KEYS, key))
        .partition(|(_, value)| holds_numbers(value));
    if !object.values().any(holds_board) {
        return None;
    }
    let named = |(key, value): &(&String, &Value)| match value {
        Value::String(text) => variant::in_title(&format!("{key} {text}"))
            .or(variant::in_title(text).filter(|_| key.as_str() == "title")),
        _ => variant::named_in(key),
    };
    Some(match boards[..] {
        _ if let Some(name) = boards.iter().chain(&words).find_map(named) => {
            Err(Refusal::Variant(name))
        }
        [(key, cells)] if is_among(&PUZZLE_KEYS, key) => board(cells, boxes),
        _ => Err(UNKNOWN),
    })
}

/// Whether it is more than a name, a date, a rating or a list of tags.
fn holds_numbers(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| !item.is_string()) || holds_board(value),
        Value::Object(_) => true,
        _ => holds_board(value),
    }
}

fn holds_board(value: &Value) -> bool {
    let json = value.to_string();
    let cells = json
        .matches(|c: char| c.is_ascii_digit() || "._".contains(c))
        .count();
    let letters = json.matches(char::is_alphabetic).count();
    let is_moment = value.is_number() || value.is_string() && json.contains(':');
    cells >= Shape::BOX_2X2.cell_count() && !is_moment && (letters == 0 || !value.is_string())
}

/// A string of cells, or a list of cells or of rows.
fn board(cells: &Value, boxes: Option<Shape>) -> Reading {
    fn flatten(value: &Value, tokens: &mut Vec<Reading<Token>>) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| flatten(item, tokens)),
            Value::String(text) if !text.trim().is_empty() => {
                tokens.extend(text.split([' ', '\n', ',']).flat_map(Token::run).map(Ok));
            }
            Value::Object(_) => tokens.push(Err(UNKNOWN)),
            _ if *value == -1 => tokens.push(Ok(Token::Blank)),
            _ => tokens.push(json::number(value).and_then(|n| cells::digit(n, Token::Clue))),
        }
    }
    let mut tokens = Vec::new();
    flatten(cells, &mut tokens);
    let size = tokens.len().isqrt();
    match tokens.contains(&Err(UNKNOWN)) {
        true => Err(UNKNOWN),
        false if size * size != tokens.len() => Err(cells::BAD_COUNT),
        false => cells::position(cells::shape(size, boxes)?, tokens),
    }
}
