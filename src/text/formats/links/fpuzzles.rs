//! The JSON of f-puzzles, packed into its own links and into SudokuPad's.

use serde_json::{Value, json};

use crate::board::{Digit, Position, Shape};
use crate::text::support::cells::{self, ON_SERVER, Reading, Refusal, leading, token_at};
use crate::text::support::json::{self, Object, field, is_set, text};
use crate::text::support::link::{Link, decoded};
use crate::text::support::lz_string;
use crate::text::token::Token;
use crate::text::variant::{self, OTHER_RULES, SUKAKU};

/// What `{"` packs to.
pub(crate) const SIGNATURE: &str = "N4Ig";
/// Every other key that is set is a rule.
const HARMLESS: [&str; 9] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];
/// How many slashes are tried as one that a chat program folded. A real payload has about ten.
const MOST_SLASHES: usize = 32;

pub(crate) fn read_link(link: &Link) -> Option<Reading> {
    match link.parameter("load") {
        Some(_) => Some(read_packed(link.tail_from("load"))),
        None => link.parameter("id").map(|_| Err(ON_SERVER)),
    }
}

/// Reads the payload at the start of `tail`.
pub(crate) fn read_packed(tail: &str) -> Reading {
    let packed = leading(tail, |c| c.is_ascii_alphanumeric() || "+/% ".contains(c));
    let packed = decoded(packed).replace(' ', "+");
    let unpack = |packed: &str| json::object(lz_string::unpack(packed)?.as_bytes());
    let unfold = |(at, _)| unpack(&[&packed[..=at], &packed[at..]].concat()).ok();
    read(&match unpack(&packed) {
        Err(damage @ Refusal::Damaged(_)) => (packed
            .match_indices('/')
            .take(MOST_SLASHES)
            .find_map(unfold))
        .ok_or(damage)?,
        unpacked => unpacked?,
    })
}

pub(crate) fn is_one(object: &Object) -> bool {
    field(object, "size").is_number() && field(object, "grid")[0][0].is_object()
}

pub(crate) fn read(puzzle: &Object) -> Reading {
    let (size, cells) = json::square(field(puzzle, "grid"))?;
    let usual = cells::shape(size, None)?;
    if let Some(name) = variant_of(puzzle, &cells) {
        return Err(Refusal::Variant(name));
    }
    let region = |(cell, written): (_, &&Value)| {
        (written.get("region")).map_or(Some(usual.box_of(cell) as u64), Value::as_u64)
    };
    let regions: Vec<_> = usual.cells().zip(&cells).map(region).collect();
    let token = |cell: &Value| {
        let marks = |key| json::marks(&cell[key], json::number);
        match json::number(if cell.is_object() {
            &cell["value"]
        } else {
            cell
        })? {
            0 => Ok(Token::Notes(
                marks("centerPencilMarks")? | marks("cornerPencilMarks")?,
            )),
            digit if is_set(&cell["given"]) => cells::digit(digit, Token::Clue),
            digit => cells::digit(digit, Token::Entry),
        }
    };
    let shape = cells::shape_of_regions(size, &regions)?;
    cells::position(shape, cells.into_iter().map(token))
}

fn variant_of(puzzle: &Object, cells: &[&Value]) -> Option<&'static str> {
    let is_rule = |(key, value): &(&String, &Value)| is_set(value) && !HARMLESS.contains(&&key[..]);
    let has_given_marks = cells.iter().any(|cell| is_set(&cell["givenPencilMarks"]));
    let rule = puzzle.iter().find(is_rule);
    rule.map(|(key, _)| variant::named_in(key).unwrap_or(OTHER_RULES))
        .or(has_given_marks.then_some(SUKAKU))
        .or_else(|| variant::in_rules(text(puzzle, "ruleset")))
        .or_else(|| variant::in_title(text(puzzle, "title")))
}

/// The payload for `position`.
pub(crate) fn pack(position: &Position) -> String {
    let shape = position.shape();
    let written = |cell| {
        let mut written = match token_at(position, cell) {
            Token::Clue(digit) => json!({"value": digit.get(), "given": true}),
            Token::Entry(digit) => json!({"value": digit.get()}),
            Token::Notes(marks) => {
                json!({"centerPencilMarks": Value::from_iter(marks.iter().map(Digit::get))})
            }
            _ => json!({}),
        };
        if shape == Shape::BOX_2X3 {
            written["region"] = shape.box_of(cell).into();
        }
        written
    };
    let cells: Vec<Value> = shape.cells().map(written).collect();
    let rows = Value::from_iter(cells.chunks(shape.size()));
    lz_string::pack(&json!({"size": shape.size(), "grid": rows}).to_string())
}
