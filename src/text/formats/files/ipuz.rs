//! ipuz, the open JSON format for puzzles. Its stored solution is never looked at.

use serde_json::{Value, json};

use crate::board::{Position, Shape};
use crate::text::support::cells::{self, BAD_COUNT, Reading, Refusal, token_at};
use crate::text::support::json::{self, Object, field, is_set, text};
use crate::text::token::Token;
use crate::text::variant::{self, EXTRA_REGIONS, KILLER, LATIN_SQUARE, OTHER_RULES};

pub(crate) const SIGNATURE: &str = "ipuz.org";
const SUDOKU: &str = "ipuz.org/sudoku";

pub(crate) fn is_one(file: &Object) -> bool {
    let kinds = field(file, "kind").to_string();
    text(file, "version").contains(SIGNATURE) || kinds.contains(SIGNATURE)
}

pub(crate) fn read(file: &Object, boxes: Option<Shape>) -> Reading {
    check_rules(file)?;
    let (size, clues) = json::square(field(file, "puzzle"))?;
    let shape = cells::shape(size, boxes)?;
    let saved = match field(file, "saved") {
        Value::Null => vec![&Value::Null; clues.len()],
        rows => json::square(rows)?.1,
    };
    if saved.len() != clues.len() {
        return Err(BAD_COUNT);
    }
    // A puzzle may be written in letters, which then stand for the digits in their order.
    let charset = text(file, "charset");
    let letters = Some(charset).filter(|set| set.contains(char::is_alphabetic));
    let number = |cell: &Value| {
        let value = cell.as_object().map_or(cell, |styled| {
            styled.get("given").unwrap_or(field(styled, "value"))
        });
        let place = |(letters, letter): (&str, &str)| {
            letters.chars().position(|other| letter.chars().eq([other]))
        };
        match letters.zip(value.as_str()).and_then(place) {
            Some(index) => Ok(index as u64 + 1),
            None if is_set(value) && value == field(file, "empty") => Ok(0),
            None => json::number(value),
        }
    };
    let cell = |(clue, saved): (&Value, &Value)| match number(clue)? {
        0 if saved.is_array() => json::marks(saved, number).map(Token::Notes),
        0 => cells::digit(number(saved)?, Token::Entry),
        clue => cells::digit(clue, Token::Clue),
    };
    cells::position(shape, clues.into_iter().zip(saved).map(cell))
}

fn check_rules(file: &Object) -> Reading<()> {
    let kinds = field(file, "kind").as_array();
    let kinds = kinds.ok_or(Refusal::Damaged("it does not list its kind"))?;
    let mut sudokus = (kinds.iter())
        .filter_map(|kind| Some(kind.as_str()?.split_once(SUDOKU)?.1))
        .peekable();
    if sudokus.peek().is_none() {
        return Err(Refusal::Variant("a crossword or another kind of puzzle"));
    }
    let variant = match sudokus.find_map(|rest| rest.strip_prefix('/')) {
        Some(kind) => variant::named_in(kind).or(Some(OTHER_RULES)),
        None if is_set(field(file, "cages")) => Some(KILLER),
        None if is_set(field(file, "zones")) => Some(EXTRA_REGIONS),
        None if field(file, "boxes") == false => Some(LATIN_SQUARE),
        None => variant::in_title(text(file, "title")),
    };
    variant.map_or(Ok(()), |name| Err(Refusal::Variant(name)))
}

pub(crate) fn write(position: &Position) -> String {
    let shape = position.shape();
    let rows = |number: fn(Token) -> u8| {
        let cells: Vec<u8> = (shape.cells().map(|cell| number(token_at(position, cell)))).collect();
        Value::from_iter(cells.chunks(shape.size()))
    };
    let mut file = json!({
        "version": "http://ipuz.org/v2",
        "kind": [format!("http://{SUDOKU}#1")],
        "boxes": true,
        "puzzle": rows(|token| if let Token::Clue(digit) = token { digit.get() } else { 0 }),
    });
    if position.entries().next().is_some() {
        file["saved"] = rows(|token| {
            if let Token::Entry(digit) = token {
                digit.get()
            } else {
                0
            }
        });
    }
    file.to_string()
}
