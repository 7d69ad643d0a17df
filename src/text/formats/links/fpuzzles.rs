//! The JSON of f-puzzles. Links to f-puzzles and to SudokuPad hold it compressed with lz-string.

use serde_json::{Value, json};

use crate::board::{Digit, Position, Shape};
use crate::text::formats::definition::TextFormat;
use crate::text::support::cells::{self, export_token};
use crate::text::support::error::{FormatError, FormatResult, STORED_ON_SERVER};
use crate::text::support::json::{self, JsonObject, field, is_truthy, str_field};
use crate::text::support::link::{WebLink, percent_decode};
use crate::text::support::{lz_string, prefix_while};
use crate::text::token::Token;
use crate::text::variant::{self, VariantKind};

pub(crate) const FORMAT: TextFormat = TextFormat {
    json: Some(|_, object, _| object.ok().filter(|object| is_fpuzzles(object)).map(read)),
    domains: &["f-puzzles.com"],
    link: Some(|link, _| read_link(link)),
    code: Some(|word, _| read_code(word)),
    ..TextFormat::named("f-puzzles")
};

/// The compressed form of `{"`, with which every payload starts.
pub(super) const SIGNATURE: &str = "N4Ig";
/// Outside a link, a shorter word that starts like a payload is just a word. In characters.
pub(super) const MIN_CODE_LENGTH: usize = 30;
/// The keys that do not affect the rules. Any other key that has a value is a constraint.
const HARMLESS_KEYS: [&str; 9] = [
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
/// The most slashes that [`repair`] tries doubling, one at a time. A real payload has about ten.
const MAX_REPAIR_ATTEMPTS: usize = 32;

fn read_link(link: &WebLink) -> Option<FormatResult> {
    if link.parameter("load").is_some() {
        Some(read_payload(link.tail_from("load")))
    } else {
        link.parameter("id").map(|_| Err(STORED_ON_SERVER))
    }
}

fn read_code(word: &str) -> Option<FormatResult> {
    (word.len() >= MIN_CODE_LENGTH && word.starts_with(SIGNATURE)).then(|| read_payload(word))
}

/// Reads the compressed JSON at the start of `text`.
pub(super) fn read_payload(text: &str) -> FormatResult {
    let payload = prefix_while(text, |c| c.is_ascii_alphanumeric() || "+/% ".contains(c));
    let payload = percent_decode(payload).replace(' ', "+");
    let puzzle = match decompress(&payload) {
        Err(error @ FormatError::Damaged(_)) => repair(&payload).ok_or(error)?,
        result => result?,
    };
    read(&puzzle)
}

fn decompress(payload: &str) -> FormatResult<JsonObject> {
    json::parse_object(lz_string::decompress(payload)?.as_bytes())
}

/// Decompresses a payload in which a chat program has collapsed `//` into `/`.
fn repair(payload: &str) -> Option<JsonObject> {
    payload
        .match_indices('/')
        .take(MAX_REPAIR_ATTEMPTS)
        .find_map(|(slash, _)| decompress(&[&payload[..=slash], &payload[slash..]].concat()).ok())
}

fn is_fpuzzles(object: &JsonObject) -> bool {
    field(object, "size").is_number() && field(object, "grid")[0][0].is_object()
}

fn read(puzzle: &JsonObject) -> FormatResult {
    let (size, grid) = json::square_grid(field(puzzle, "grid"))?;
    let default_shape = cells::shape(size, None)?;
    if let Some(variant) = variant_of(puzzle, &grid) {
        return Err(FormatError::Variant(variant));
    }
    // A cell names its region only if that is not its default box.
    let regions: Vec<Option<u64>> = default_shape
        .cells()
        .zip(&grid)
        .map(|(cell, value)| match value.get("region") {
            Some(region) => region.as_u64(),
            None => Some(default_shape.box_of(cell) as u64),
        })
        .collect();
    let shape = cells::shape_of_regions(size, &regions)?;
    cells::position(shape, grid.into_iter().map(read_cell))
}

fn read_cell(cell: &Value) -> FormatResult<Token> {
    let marks = |key| json::marks(&cell[key], json::cell_value);
    let value = if cell.is_object() {
        &cell["value"]
    } else {
        cell
    };
    match json::cell_value(value)? {
        0 => Ok(Token::Notes(
            marks("centerPencilMarks")? | marks("cornerPencilMarks")?,
        )),
        digit if is_truthy(&cell["given"]) => cells::clue(digit),
        digit => cells::entry(digit),
    }
}

fn variant_of(puzzle: &JsonObject, grid: &[&Value]) -> Option<VariantKind> {
    let constraint = puzzle
        .iter()
        .find(|(key, value)| is_truthy(value) && !HARMLESS_KEYS.contains(&key.as_str()));
    if let Some((key, _)) = constraint {
        variant::from_identifier(key).or(Some(VariantKind::Other))
    } else if grid.iter().any(|cell| is_truthy(&cell["givenPencilMarks"])) {
        Some(VariantKind::Sukaku)
    } else {
        variant::from_rules(str_field(puzzle, "ruleset"))
            .or_else(|| variant::from_title(str_field(puzzle, "title")))
    }
}

/// The compressed JSON for `position`.
pub(super) fn write_payload(position: &Position) -> String {
    let shape = position.shape();
    let write_cell = |cell| {
        let mut value = match export_token(position, cell) {
            Token::Clue(digit) => json!({"value": digit.get(), "given": true}),
            Token::Entry(digit) => json!({"value": digit.get()}),
            Token::Notes(marks) => {
                json!({"centerPencilMarks": Value::from_iter(marks.iter().map(Digit::get))})
            }
            _ => json!({}),
        };
        // Tall boxes are not the default for a 6×6.
        if shape == Shape::BOX_2X3 {
            value["region"] = shape.box_of(cell).into();
        }
        value
    };
    let cells: Vec<Value> = shape.cells().map(write_cell).collect();
    let grid = Value::from_iter(cells.chunks(shape.size()));
    lz_string::compress(&json!({"size": shape.size(), "grid": grid}).to_string())
}
