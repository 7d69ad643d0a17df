//! Lenient access to JSON values, for the formats that are based on JSON.

use serde_json::{Map, Value};

use super::cells;
use super::error::{FormatError, FormatResult, INVALID_CELL, WRONG_CELL_COUNT};
use crate::board::DigitSet;
use crate::text::error::{Damage, SizeLimit};

/// The number of levels of nesting at which `serde_json` gives up.
const MAX_DEPTH: usize = 128;

pub(crate) type JsonObject = Map<String, Value>;

pub(crate) fn parse_object(json: &[u8]) -> FormatResult<JsonObject> {
    serde_json::from_slice(json).map_err(|error| {
        if error.is_eof() {
            FormatError::Damaged(Damage::Truncated)
        } else if error.to_string().starts_with("recursion") {
            // serde_json exposes no code for this error, only its text.
            FormatError::TooLarge(SizeLimit::Depth(MAX_DEPTH))
        } else {
            FormatError::Damaged(Damage::Syntax)
        }
    })
}

/// The value of `key`, or null if there is none.
pub(crate) fn field<'a>(object: &'a JsonObject, key: &str) -> &'a Value {
    object.get(key).unwrap_or(&Value::Null)
}

/// The string at `key`, or an empty string if there is none.
pub(crate) fn str_field<'a>(object: &'a JsonObject, key: &str) -> &'a str {
    field(object, key).as_str().unwrap_or_default()
}

/// Whether `value` is anything other than null, false, 0 or empty.
pub(crate) fn is_truthy(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => fields.values().any(is_truthy),
    }
}

/// A cell's value, given as a number or a string. An empty cell gives 0.
pub(crate) fn cell_value(cell: &Value) -> FormatResult<u64> {
    let value = match cell {
        Value::Null => Some(0),
        Value::String(text) if matches!(text.trim(), "" | ".") => Some(0),
        Value::String(text) => text.trim().parse().ok(),
        _ => cell.as_u64(),
    };
    value.ok_or(INVALID_CELL)
}

/// The digits in an array of pencil marks. A value that is not an array has none.
pub(crate) fn marks(
    array: &Value,
    value_of: impl Fn(&Value) -> FormatResult<u64>,
) -> FormatResult<DigitSet> {
    let items = array.as_array().into_iter().flatten();
    items
        .map(|item| cells::digit(value_of(item)?)?.ok_or(INVALID_CELL))
        .collect()
}

/// The size of a square array of rows, and its cells in row-major order.
pub(crate) fn square_grid(grid: &Value) -> FormatResult<(usize, Vec<&Value>)> {
    let rows = grid
        .as_array()
        .ok_or(FormatError::Damaged(Damage::MissingGrid))?;
    let mut cells = Vec::new();
    for row in rows {
        let row = row.as_array().filter(|row| row.len() == rows.len());
        cells.extend(row.ok_or(WRONG_CELL_COUNT)?);
    }
    Ok((rows.len(), cells))
}
