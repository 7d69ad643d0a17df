//! Reads text that uses spaces for empty cells and has no frame to count them by.
//!
//! Digits that are merely separated by spaces look the same. So the result is accepted only if it
//! has a unique solution, or is a 9×9 on one line with too many words to be a single row.

use std::iter;

use super::one_line::shape_of_cell_count;
use super::row::SourceRow;
use crate::board::{Board, Position, Shape};
use crate::solve::solve;
use crate::text::token::shape_of_size;

/// The maximum number of words in one row of a grid: one for each cell, and a label at each end.
const MAX_ROW_WORDS: usize = Shape::MAX_SIZE + 2;
/// The largest distance between two cells of a row, in characters.
const MAX_PITCH: usize = 3;

/// Parses a 6×6 or 9×9 that is written on one line with one character per cell.
pub(crate) fn parse_line(text: &str, boxes: Option<Shape>) -> Option<Position> {
    let shape = shape_of_cell_count(text.len(), boxes).filter(|&shape| shape != Shape::BOX_2X2)?;
    let board = parse_board(shape, text)?;
    // 81 characters in too many words for a single row can only be a whole puzzle.
    let is_unambiguous = shape == Shape::BOX_3X3 && text.split_whitespace().count() > MAX_ROW_WORDS;
    (is_unambiguous || has_unique_solution(&board)).then(|| board.into())
}

/// Parses a grid whose cells are evenly spaced. Trailing spaces may have been trimmed.
pub(super) fn parse_rows(rows: &[SourceRow], boxes: Option<Shape>) -> Option<Position> {
    let mut lines = vec![&*rows.first()?.text];
    for row in &rows[1..] {
        // A blank line is a row of empty cells.
        lines.extend(iter::repeat_n(
            "",
            row.above.blank_lines.min(Shape::MAX_SIZE),
        ));
        lines.push(&row.text);
    }
    let shape = shape_of_size(lines.len(), boxes)?;
    let characters = lines.iter().flat_map(|line| line.chars());
    let non_spaces = characters.filter(|&c| c != ' ').count();
    (1..=MAX_PITCH).find_map(|pitch| {
        let cells = lines.iter().flat_map(|line| {
            let padded = line.chars().chain(iter::repeat(' '));
            padded.step_by(pitch).take(shape.size())
        });
        let board = parse_board(shape, &cells.collect::<String>())?;
        let uses_every_character = board.filled().count() == non_spaces;
        (uses_every_character && has_unique_solution(&board)).then(|| board.into())
    })
}

fn parse_board(shape: Shape, cells: &str) -> Option<Board> {
    // If dots stand for empty cells, spaces do not.
    if cells.contains('.') {
        return None;
    }
    Board::from_line(shape, &cells.replace(' ', "."))
}

fn has_unique_solution(board: &Board) -> bool {
    solve(board).unique().is_some()
}
