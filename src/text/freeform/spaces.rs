//! Spaces for empty cells, with no frame to count them by. Digits that were just set apart look
//! the same, so such a reading must prove itself.

use std::iter;

use super::one_line::shape_of_cells;
use super::row::Line;
use crate::board::{Board, Position, Shape};
use crate::solve::solve;
use crate::text::token::shape_of_size;

/// A character for each cell, on one line.
pub(crate) fn on_line(text: &str, boxes: Option<Shape>) -> Option<Position> {
    let shape = shape_of_cells(text.len(), boxes).filter(|&shape| shape != Shape::BOX_2X2)?;
    let board = board_of(shape, text)?;
    // A row of pencil marks, with a label at each end, has no more words than this.
    let is_no_row = text.split_whitespace().count() > Shape::MAX_SIZE + 2;
    (is_no_row && shape == Shape::BOX_3X3 || is_proper(&board)).then(|| board.into())
}

/// Rows in which every first, second or third character is a cell. Their ends may be trimmed.
pub(crate) fn in_rows(lines: &[Line], boxes: Option<Shape>) -> Option<Position> {
    let mut rows = vec![&*lines.first()?.text];
    for line in &lines[1..] {
        rows.extend(iter::repeat_n("", line.blanks_above.min(Shape::MAX_SIZE)));
        rows.push(&line.text);
    }
    let shape = shape_of_size(rows.len(), boxes)?;
    let written: usize = rows
        .iter()
        .map(|row| row.matches(|c| c != ' ').count())
        .sum();
    let read = |pitch: usize| {
        let cells = |row: &'_ &str| {
            let padded = row.chars().chain(iter::repeat(' '));
            String::from_iter(padded.step_by(pitch).take(shape.size()))
        };
        let board = board_of(shape, &rows.iter().map(cells).collect::<String>())?;
        (board.filled().count() == written && is_proper(&board)).then(|| board.into())
    };
    (1..=3).find_map(read)
}

fn board_of(shape: Shape, cells: &str) -> Option<Board> {
    (!cells.contains('.')).then(|| Board::from_line(shape, &cells.replace(' ', ".")))?
}

fn is_proper(board: &Board) -> bool {
    solve(board).unique().is_some()
}
