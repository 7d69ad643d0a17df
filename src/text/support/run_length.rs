//! The packing of Sudoku Exchange and of SudokuPad's `scf`: each character is a cell together
//! with up to five empty ones after it.

use std::iter;

use super::cells::{self, BAD_CELL, BAD_COUNT, Reading};
use crate::board::{Board, Digit, Position, Shape};
use crate::text::token::Token;

const ALPHABET: &[u8; 60] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
const LONGEST_GAP: usize = 5;

/// The 9×9 at the start of `text`, and what follows it.
pub(crate) fn unpack(text: &str) -> Reading<(Position, &str)> {
    let (mut cells, mut rest) = (Vec::new(), text.chars());
    while cells.len() < Shape::MAX_CELLS {
        let character = rest.next().filter(char::is_ascii_alphanumeric);
        let byte = character.ok_or(BAD_COUNT)? as u8;
        let value = memchr::memchr(byte, ALPHABET).ok_or(BAD_CELL)?;
        cells.push(cells::digit(value as u64 % 10, Token::Clue));
        cells.extend(iter::repeat_n(Ok(Token::Blank), value / 10));
    }
    Ok((cells::position(Shape::BOX_3X3, cells)?, rest.as_str()))
}

pub(crate) fn pack(board: &Board) -> String {
    let mut cells = board.contents().iter().peekable();
    let mut text = String::new();
    while let Some(first) = cells.next() {
        let empty = iter::from_fn(|| cells.next_if(|cell| cell.is_none()));
        let gap = empty.take(LONGEST_GAP).count();
        text.push(ALPHABET[gap * 10 + usize::from(first.map_or(0, Digit::get))].into());
    }
    text
}
