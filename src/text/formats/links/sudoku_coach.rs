//! sudoku.coach's links, and the saved game that the site copies to the clipboard: JSON, compressed
//! with zlib and encoded in base 32.

use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use crate::board::Shape;
use crate::text::error::UnsupportedContent;
use crate::text::formats::definition::TextFormat;
use crate::text::support::error::{
    BAD_COMPRESSION, FormatError, FormatResult, INVALID_CELL, MAX_PAYLOAD_BYTES, PAYLOAD_TOO_LARGE,
    STORED_ON_SERVER, WRONG_CELL_COUNT,
};
use crate::text::support::json::{self, JsonObject, field, is_truthy, str_field};
use crate::text::support::link::{WebLink, percent_decode};
use crate::text::support::{cells, prefix_while};
use crate::text::token::Token;
use crate::text::variant::{self, VariantKind};

pub(crate) const FORMAT: TextFormat = TextFormat {
    domains: &["sudoku.coach"],
    link: Some(read_link),
    code: Some(read_code),
    ..TextFormat::named("sudoku.coach")
};

/// The start of a state in the only supported version and encoding.
const STATE_PREFIX: &str = "SCv7_32_";

fn read_link(link: &WebLink, boxes: Option<Shape>) -> Option<FormatResult> {
    let mut segments = link.path().rsplit('/');
    let last = percent_decode(segments.next()?);
    match segments.next()? {
        _ if last.starts_with(STATE_PREFIX) => read_code(&last, boxes),
        // A short link, whose puzzle is stored on the site.
        "s" => Some(Err(STORED_ON_SERVER)),
        "play" | "solver" if last.contains(|c: char| c.is_ascii_digit()) => {
            Some(cells::parse_plain(&last, boxes))
        }
        _ => None,
    }
}

fn read_code(word: &str, boxes: Option<Shape>) -> Option<FormatResult> {
    let (version, _) = word.strip_prefix("SCv")?.split_once('_')?;
    version.parse::<u8>().ok()?;
    Some(match word.strip_prefix(STATE_PREFIX) {
        Some(payload) => decompress(payload).and_then(|state| read_state(&state, boxes)),
        None => Err(FormatError::Unsupported(UnsupportedContent::UnknownVersion)),
    })
}

fn decompress(payload: &str) -> FormatResult<JsonObject> {
    let mut payload = prefix_while(payload, |c| c.is_ascii_alphanumeric()).to_ascii_uppercase();
    // The decoder rejects a partial group of eight characters whose spare bits are set, so pad with
    // zeros. The extra bytes are harmless, because a zlib stream marks its own end.
    payload += &"0".repeat(payload.len().next_multiple_of(8) - payload.len());
    let zlib = BASE32HEX_NOPAD
        .decode(payload.as_bytes())
        .map_err(|_| BAD_COMPRESSION)?;
    match decompress_to_vec_zlib_with_limit(&zlib, MAX_PAYLOAD_BYTES) {
        Ok(json) => json::parse_object(&json),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(PAYLOAD_TOO_LARGE),
        Err(_) => Err(BAD_COMPRESSION),
    }
}

fn read_state(state: &JsonObject, boxes: Option<Shape>) -> FormatResult {
    let size = field(state, "gridSize")
        .as_u64()
        .map_or(Shape::MAX_SIZE, |size| size as usize);
    let mut shape = cells::shape(size, boxes)?;
    let constraints = field(state, "givenConstraints");
    if is_truthy(constraints) {
        let variant = variant::from_identifier(&constraints.to_string());
        return Err(FormatError::Variant(variant.unwrap_or(VariantKind::Other)));
    }
    let regions = field(state, "regions");
    if is_truthy(regions) {
        shape = cells::shape_of_regions(size, &parse_regions(regions, shape))?;
    }

    let numbers = |key| parse_numbers(str_field(state, key), shape);
    let clues = numbers("givenDigits")?;
    let entries = numbers("userDigits")?;
    let centre_marks = numbers("userCellCandidates")?;
    let corner_marks = numbers("userBoxCandidates")?;
    let token = |index: usize| match (clues[index], entries[index]) {
        (0, 0) => {
            // The lowest bit of these masks is unused.
            let mask = (centre_marks[index] | corner_marks[index]) >> 1;
            cells::marks_from_mask(mask).map(Token::Notes)
        }
        (0, entry) => cells::entry(entry),
        (clue, _) => cells::clue(clue),
    };
    cells::position(shape, (0..shape.cell_count()).map(token))
}

/// Parses one number per cell: single digits, or numbers joined by hyphens. No text means all
/// zeros.
fn parse_numbers(text: &str, shape: Shape) -> FormatResult<Vec<u64>> {
    let parse = |word: &str| match word {
        "" | "." => Ok(0),
        _ => word.parse().map_err(|_| INVALID_CELL),
    };
    let numbers: Vec<u64> = if text.is_empty() {
        vec![0; shape.cell_count()]
    } else if text.contains('-') {
        text.split('-').map(parse).collect::<FormatResult<_>>()?
    } else {
        // This yields each character as a `&str`.
        text.matches(|_| true)
            .map(parse)
            .collect::<FormatResult<_>>()?
    };
    if numbers.len() != shape.cell_count() {
        return Err(WRONG_CELL_COUNT);
    }
    Ok(numbers)
}

/// The region of each cell.
///
/// The layout is not documented, so this accepts a region for each cell, as a string or an array,
/// and also an array of cell indices for each region.
fn parse_regions(regions: &Value, shape: Shape) -> Vec<u64> {
    let Some(items) = regions.as_array() else {
        return parse_numbers(regions.as_str().unwrap_or_default(), shape).unwrap_or_default();
    };
    if items.len() == shape.cell_count() {
        return items.iter().filter_map(Value::as_u64).collect();
    }
    let region_of = |cell: usize| {
        let has_cell = |region: &Value| {
            region
                .as_array()
                .is_some_and(|cells| cells.contains(&cell.into()))
        };
        items.iter().position(has_cell).map(|region| region as u64)
    };
    (0..shape.cell_count()).filter_map(region_of).collect()
}
