//! A string of 729 characters, nine per cell. The nth of a cell's characters is the digit n if that
//! is a candidate, and otherwise `.` or `0`.

use crate::board::{Digit, DigitSet, Shape};
use crate::text::formats::definition::TextFormat;
use crate::text::support::cells;
use crate::text::support::error::{FormatError, FormatResult};
use crate::text::token::{Token, shape_of_size};
use crate::text::variant::{VariantKind, is_sukaku};

pub(crate) const FORMAT: TextFormat = TextFormat {
    code: Some(read_code),
    ..TextFormat::named("729")
};

/// A 4×4 is excluded, because its 64 characters could just as well be an 8×8.
const MIN_SIZE: usize = 6;

fn read_code(word: &str, boxes: Option<Shape>) -> Option<FormatResult> {
    let size = (MIN_SIZE..=Shape::MAX_SIZE).find(|size| size.pow(3) == word.len())?;
    let shape = shape_of_size(size, boxes)?;
    let candidates: Vec<DigitSet> = word
        .as_bytes()
        .chunks(size)
        .map(parse_cell)
        .collect::<Option<_>>()?;
    // A long run of dots or zeros may have the right length by chance.
    if 2 * candidates.iter().filter(|marks| marks.is_empty()).count() > candidates.len() {
        return None;
    }
    let token = |marks: DigitSet| Ok(marks.single().map_or(Token::Notes(marks), Token::Clue));
    Some(
        match cells::position(shape, candidates.into_iter().map(token)) {
            Ok(position) if is_sukaku(&position) => Err(FormatError::Variant(VariantKind::Sukaku)),
            result => result,
        },
    )
}

fn parse_cell(characters: &[u8]) -> Option<DigitSet> {
    (1..)
        .zip(characters)
        .filter(|&(_, byte)| !b".0".contains(byte))
        .map(|(value, &byte)| Digit::new(value).filter(|_| byte == b'0' + value))
        .collect()
}
