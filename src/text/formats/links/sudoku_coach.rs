//! sudoku.coach's links, and the state that it copies: JSON, in zlib, in base 32.

use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use crate::board::Shape;
use crate::text::support::cells::{
    self, BAD_CELL, BAD_COUNT, BAD_PACKING, MAX_UNPACKED_BYTES, ON_SERVER, Reading, Refusal,
    TOO_LARGE, leading,
};
use crate::text::support::json::{self, Object, field, is_set, text};
use crate::text::support::link::{Link, decoded};
use crate::text::token::Token;
use crate::text::variant::{self, OTHER_RULES};

const STATE: &str = "SCv7_32_";

pub(crate) fn read_link(link: &Link, boxes: Option<Shape>) -> Option<Reading> {
    let mut steps = link.path().rsplit('/');
    match (decoded(steps.next()?), steps.next()?) {
        (last, _) if last.starts_with(STATE) => read_state(&last, boxes),
        (_, "s") => Some(Err(ON_SERVER)),
        (cells, "play" | "solver") if cells.contains(|c: char| c.is_ascii_digit()) => {
            Some(cells::plain(&cells, boxes))
        }
        _ => None,
    }
}

pub(crate) fn read_state(word: &str, boxes: Option<Shape>) -> Option<Reading> {
    let (version, _) = word.strip_prefix("SCv")?.split_once('_')?;
    version.parse::<u8>().ok()?;
    Some(match word.strip_prefix(STATE) {
        Some(packed) => unpack(packed).and_then(|state| read(&state, boxes)),
        None => Err(Refusal::Unread("is of another version than SCv7_32")),
    })
}

fn unpack(packed: &str) -> Reading<Object> {
    let mut packed = leading(packed, |c| c.is_ascii_alphanumeric()).to_ascii_uppercase();
    // Whole groups of eight, whatever its writer did with the last bits. zlib marks its own end.
    packed += &"0".repeat(packed.len().next_multiple_of(8) - packed.len());
    let zlib = (BASE32HEX_NOPAD.decode(packed.as_bytes())).map_err(|_| BAD_PACKING)?;
    match decompress_to_vec_zlib_with_limit(&zlib, MAX_UNPACKED_BYTES) {
        Ok(json) => json::object(&json),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(TOO_LARGE),
        Err(_) => Err(BAD_PACKING),
    }
}

fn read(state: &Object, boxes: Option<Shape>) -> Reading {
    let stated = field(state, "gridSize").as_u64();
    let size = stated.map_or(Shape::MAX_SIZE, |size| size as usize);
    let mut shape = cells::shape(size, boxes)?;
    let (rules, regions) = (field(state, "givenConstraints"), field(state, "regions"));
    if is_set(rules) {
        let name = variant::named_in(&rules.to_string());
        return Err(Refusal::Variant(name.unwrap_or(OTHER_RULES)));
    }
    if is_set(regions) {
        shape = cells::shape_of_regions(size, &region_of_each(regions, shape))?;
    }
    let numbers = |key| numbers(text(state, key), shape);
    let (clues, entries) = (numbers("givenDigits")?, numbers("userDigits")?);
    let (centre, corner) = (
        numbers("userCellCandidates")?,
        numbers("userBoxCandidates")?,
    );
    let cell = |nth: usize| match (clues[nth], entries[nth]) {
        // Here bit d stands for d.
        (0, 0) => cells::marks((centre[nth] | corner[nth]) >> 1).map(Token::Notes),
        (0, entry) => cells::digit(entry, Token::Entry),
        (clue, _) => cells::digit(clue, Token::Clue),
    };
    cells::position(shape, (0..shape.cell_count()).map(cell))
}

/// A number for each cell: a digit each, or joined by hyphens. No text gives zeros.
fn numbers(text: &str, shape: Shape) -> Reading<Vec<u64>> {
    let number = |word: &str| match word {
        "" | "." => Ok(0),
        _ => word.parse().map_err(|_| BAD_CELL),
    };
    let numbers: Vec<u64> = match text {
        "" => vec![0; shape.cell_count()],
        _ if text.contains('-') => text.split('-').map(number).collect::<Reading<_>>()?,
        _ => text
            .split_inclusive(|_| true)
            .map(number)
            .collect::<Reading<_>>()?,
    };
    (numbers.len() == shape.cell_count())
        .then_some(numbers)
        .ok_or(BAD_COUNT)
}

/// How regions are written is not published: a region for each cell, or the cells of each region.
fn region_of_each(regions: &Value, shape: Shape) -> Vec<u64> {
    let Some(items) = regions.as_array() else {
        return numbers(regions.as_str().unwrap_or_default(), shape).unwrap_or_default();
    };
    if items.len() == shape.cell_count() {
        return items.iter().filter_map(Value::as_u64).collect();
    }
    let holder = |cell: usize| {
        let holds = |cells: &Value| {
            cells
                .as_array()
                .is_some_and(|cells| cells.contains(&cell.into()))
        };
        items.iter().position(holds).map(|region| region as u64)
    };
    (0..shape.cell_count()).filter_map(holder).collect()
}
