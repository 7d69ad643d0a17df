//! Puzzles as text: reading the forms that people exchange, and writing our own.

mod draw;
mod error;

use std::io::BufRead;

pub(crate) use draw::{Look, Mark, draw_grid, marked_line};
pub use error::ParseError;

use crate::board::{Board, Digit, Position, Shape};

/// A puzzle found in a text, or what is wrong with something that was meant as one.
pub(crate) struct Parsed {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub position: Result<Position, ParseError>,
}

/// Reads the first puzzle in `text`.
///
/// `boxes` settles the shape where the text leaves it open. `+` marks a digit as the player's.
pub fn parse(text: &str, boxes: Option<Shape>) -> Result<Position, ParseError> {
    let first = puzzles(text.as_bytes(), boxes).next();
    first.map_or(Err(ParseError::NoPuzzle), |parsed| parsed.position)
}

/// Every puzzle in `text`, read as it is needed.
pub(crate) fn puzzles(text: impl BufRead, boxes: Option<Shape>) -> impl Iterator<Item = Parsed> {
    let lines = text.lines().map_while(Result::ok).zip(1..);
    lines.filter_map(move |(text, line)| {
        let position = Ok(parse_line(text.trim(), boxes)?);
        Some(Parsed { line, position })
    })
}

fn parse_line(line: &str, boxes: Option<Shape>) -> Option<Position> {
    let plain = line.replace('+', "").replace('0', ".");
    let mut shapes = boxes.into_iter().chain(Shape::ALL);
    let board = shapes.find_map(|shape| Board::from_line(shape, &plain))?;
    let mut position = Position::from(board);
    for (earlier, (at, _)) in line.match_indices('+').enumerate() {
        let digit = Digit::from_char(line[at + 1..].chars().next()?);
        position.set_entry(board.shape().cell_at(at - earlier), digit);
    }
    Some(position)
}
