//! ipuz, an open JSON format for puzzles. The solution that a file may store is ignored.

use serde_json::{Value, json};

use crate::board::{Cell, Digit, Position, Shape};
use crate::text::error::Damage;
use crate::text::form::Form;
use crate::text::formats::definition::{Exporter, TextFormat};
use crate::text::support::cells;
use crate::text::support::error::{FormatError, FormatResult, WRONG_CELL_COUNT};
use crate::text::support::json::{self, JsonObject, field, is_truthy, str_field};
use crate::text::token::Token;
use crate::text::variant::{self, VariantKind};

pub(crate) const FORMAT: TextFormat = TextFormat {
    json: Some(read_json),
    exporter: Some(Exporter {
        form: Form::Ipuz,
        // ipuz cannot say that boxes are taller than they are wide.
        shapes: &[Shape::BOX_2X2, Shape::BOX_3X2, Shape::BOX_3X3],
        write,
    }),
    ..TextFormat::named("ipuz")
};

const SIGNATURE: &str = "ipuz.org";
const SUDOKU_KIND: &str = "ipuz.org/sudoku";

fn read_json(
    text: &str,
    object: Result<&JsonObject, FormatError>,
    boxes: Option<Shape>,
) -> Option<FormatResult> {
    match object {
        Ok(file) => is_ipuz(file).then(|| read(file, boxes)),
        Err(error) => text.contains(SIGNATURE).then_some(Err(error)),
    }
}

fn is_ipuz(file: &JsonObject) -> bool {
    str_field(file, "version").contains(SIGNATURE)
        || field(file, "kind").to_string().contains(SIGNATURE)
}

fn read(file: &JsonObject, boxes: Option<Shape>) -> FormatResult {
    if let Some(variant) = variant_of(file)? {
        return Err(FormatError::Variant(variant));
    }
    let (size, clues) = json::square_grid(field(file, "puzzle"))?;
    let shape = cells::shape(size, boxes)?;
    let saved = match field(file, "saved") {
        Value::Null => vec![&Value::Null; clues.len()],
        grid => json::square_grid(grid)?.1,
    };
    if saved.len() != clues.len() {
        return Err(WRONG_CELL_COUNT);
    }
    let value_of = |cell: &Value| cell_value(file, cell);
    let token = |(clue, saved): (&Value, &Value)| match value_of(clue)? {
        0 if saved.is_array() => json::marks(saved, value_of).map(Token::Notes),
        0 => cells::entry(value_of(saved)?),
        clue => cells::clue(clue),
    };
    cells::position(shape, clues.into_iter().zip(saved).map(token))
}

/// The digit in `cell`, or 0 if it is empty.
fn cell_value(file: &JsonObject, cell: &Value) -> FormatResult<u64> {
    let value = match cell {
        Value::Object(styled) => styled.get("given").unwrap_or(field(styled, "value")),
        _ => cell,
    };
    // A puzzle may use letters, which stand for the digits in the order of `charset`.
    let charset = str_field(file, "charset");
    if charset.contains(char::is_alphabetic)
        && let Some(symbol) = value.as_str()
        && let Some(index) = charset
            .chars()
            .position(|letter| symbol.chars().eq([letter]))
    {
        Ok(index as u64 + 1)
    } else if is_truthy(value) && value == field(file, "empty") {
        Ok(0)
    } else {
        json::cell_value(value)
    }
}

fn variant_of(file: &JsonObject) -> FormatResult<Option<VariantKind>> {
    let kinds = field(file, "kind")
        .as_array()
        .ok_or(FormatError::Damaged(Damage::MissingKind))?;
    // What follows `ipuz.org/sudoku` in each kind: a version like `#1`, or `/` and a variant.
    let suffixes: Vec<&str> = kinds
        .iter()
        .filter_map(|kind| Some(kind.as_str()?.split_once(SUDOKU_KIND)?.1))
        .collect();
    Ok(
        match suffixes.iter().find_map(|suffix| suffix.strip_prefix('/')) {
            Some(name) => variant::from_identifier(name).or(Some(VariantKind::Other)),
            None if suffixes.is_empty() => Some(VariantKind::NotSudoku),
            None if is_truthy(field(file, "cages")) => Some(VariantKind::Killer),
            None if is_truthy(field(file, "zones")) => Some(VariantKind::ExtraRegions),
            None if field(file, "boxes") == false => Some(VariantKind::LatinSquare),
            None => variant::from_title(str_field(file, "title")),
        },
    )
}

fn write(position: &Position) -> String {
    let (shape, givens) = (position.shape(), position.givens());
    let mut file = json!({
        "version": "http://ipuz.org/v2",
        "kind": [format!("http://{SUDOKU_KIND}#1")],
        "boxes": true,
        "puzzle": write_grid(shape, |cell| givens[cell]),
    });
    if position.entries().next().is_some() {
        let entry = |cell: Cell| position.digits()[cell].filter(|_| givens[cell].is_none());
        file["saved"] = write_grid(shape, entry);
    }
    file.to_string()
}

fn write_grid(shape: Shape, digit_at: impl Fn(Cell) -> Option<Digit>) -> Value {
    let values: Vec<u8> = shape
        .cells()
        .map(|cell| digit_at(cell).map_or(0, Digit::get))
        .collect();
    Value::from_iter(values.chunks(shape.size()))
}
