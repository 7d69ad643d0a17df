//! The run-length encoding of Sudoku Exchange and of SudokuPad's `scf`.
//!
//! Each character stands for a cell and the empty cells that follow it. Its index in [`ALPHABET`]
//! is the cell's digit plus ten times the number of those empty cells.

use std::iter;

use super::cells;
use super::error::{FormatResult, INVALID_CELL, WRONG_CELL_COUNT};
use crate::board::{Board, Digit, Position, Shape};
use crate::text::token::Token;

const ALPHABET: &[u8; 60] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
/// The most empty cells that can follow a cell within one character.
const MAX_RUN: usize = 5;

/// Decodes the 9×9 at the start of `text`, and returns it with the remaining text.
pub(crate) fn decode(text: &str) -> FormatResult<(Position, &str)> {
    let mut tokens = Vec::new();
    let mut characters = text.chars();
    while tokens.len() < Shape::MAX_CELLS {
        let character = characters.next().filter(char::is_ascii_alphanumeric);
        let byte = character.ok_or(WRONG_CELL_COUNT)? as u8;
        let value = memchr::memchr(byte, ALPHABET).ok_or(INVALID_CELL)?;
        tokens.push(cells::clue(value as u64 % 10));
        tokens.extend(iter::repeat_n(Ok(Token::Blank), value / 10));
    }
    Ok((
        cells::position(Shape::BOX_3X3, tokens)?,
        characters.as_str(),
    ))
}

pub(crate) fn encode(board: &Board) -> String {
    let mut cells = board.contents().iter().peekable();
    let mut text = String::new();
    while let Some(first) = cells.next() {
        let empty_cells = iter::from_fn(|| cells.next_if(|cell| cell.is_none()));
        let run = empty_cells.take(MAX_RUN).count();
        text.push(ALPHABET[run * 10 + usize::from(first.map_or(0, Digit::get))].into());
    }
    text
}
