//! What the formats that are written in JSON share.

use serde_json::{Map, Value};

use super::cells::{BAD_CELL, BAD_COUNT, Reading, Refusal};
use crate::board::{Digit, DigitSet};

pub(crate) type Object = Map<String, Value>;

pub(crate) fn object(json: &[u8]) -> Reading<Object> {
    serde_json::from_slice(json).map_err(|error| match error {
        _ if error.is_eof() => Refusal::Damaged("its JSON is cut short"),
        // serde_json has no code for this error.
        _ if error.to_string().starts_with("recursion") => {
            Refusal::TooLarge("128 levels of nesting")
        }
        _ => Refusal::Damaged("its JSON is not valid"),
    })
}

/// Whether `value` says anything: it is neither absent, false, 0 nor empty.
pub(crate) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => fields.values().any(is_set),
    }
}

/// A cell's digit, as a number or as a string. It is 0 for an empty cell.
pub(crate) fn number(value: &Value) -> Reading<u64> {
    match value {
        Value::Null => Some(0),
        Value::String(text) if matches!(text.trim(), "" | ".") => Some(0),
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_u64(),
    }
    .ok_or(BAD_CELL)
}

/// The digits of a list. Anything else has none.
pub(crate) fn marks(list: &Value, number: impl Fn(&Value) -> Reading<u64>) -> Reading<DigitSet> {
    let digit = |value| {
        u8::try_from(number(value)?)
            .ok()
            .and_then(Digit::new)
            .ok_or(BAD_CELL)
    };
    list.as_array().into_iter().flatten().map(digit).collect()
}

/// The number of rows in a list of `rows`, and its cells, if it is square.
pub(crate) fn square(rows: &Value) -> Reading<(usize, Vec<&Value>)> {
    let rows = rows.as_array().ok_or(Refusal::Damaged("it has no grid"))?;
    let mut cells = Vec::new();
    for row in rows {
        cells.extend((row.as_array().filter(|row| row.len() == rows.len())).ok_or(BAD_COUNT)?);
    }
    Ok((rows.len(), cells))
}

pub(crate) fn field<'a>(object: &'a Object, key: &str) -> &'a Value {
    object.get(key).unwrap_or(&Value::Null)
}

pub(crate) fn text<'a>(object: &'a Object, key: &str) -> &'a str {
    field(object, key).as_str().unwrap_or_default()
}
