//! The string of 729 characters, nine for each cell: its kth is the digit k if that is a candidate.

use crate::board::{Digit, DigitSet, Shape};
use crate::text::support::cells::{self, Reading, Refusal};
use crate::text::token::{Token, shape_of_size};
use crate::text::variant::{SUKAKU, is_sukaku};

pub(crate) fn read(word: &str, boxes: Option<Shape>) -> Option<Reading> {
    // The 64 characters of a 4×4 would be taken from an 8×8.
    let size = (6..=Shape::MAX_SIZE).find(|size| size.pow(3) == word.len())?;
    let shape = shape_of_size(size, boxes)?;
    let cells: Vec<DigitSet> = word
        .as_bytes()
        .chunks(size)
        .map(marks)
        .collect::<Option<_>>()?;
    // A row of dots or zeros has the right length now and then.
    if 2 * cells.iter().filter(|marks| marks.is_empty()).count() > cells.len() {
        return None;
    }
    let token = |marks: DigitSet| Ok(marks.single().map_or(Token::Notes(marks), Token::Clue));
    Some(match cells::position(shape, cells.into_iter().map(token)) {
        Ok(position) if is_sukaku(&position) => Err(Refusal::Variant(SUKAKU)),
        read => read,
    })
}

fn marks(cell: &[u8]) -> Option<DigitSet> {
    let written = (1..).zip(cell).filter(|&(_, byte)| !b".0".contains(byte));
    written
        .map(|(value, &byte)| Digit::new(value).filter(|_| byte == b'0' + value))
        .collect()
}
