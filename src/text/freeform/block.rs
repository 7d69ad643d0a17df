//! Rows that follow each other, and how they split into grids.

use super::one_line::{is_meant_as_puzzle, puzzle_of, shape_of_cells};
use super::row::{Line, Row};
use super::{spaces, trim};
use crate::board::Shape;
use crate::text::error::ParseError;
use crate::text::parsed::Parsed;
use crate::text::token::Token;

/// The most rows that are held back: a puzzle with a line for each cell, and some more.
const MAX_ROWS: usize = 108;

#[derive(Default)]
pub(crate) struct Block {
    boxes: Option<Shape>,
    lines: Vec<Line>,
    /// What has come since the last row.
    rule: u16,
    blanks: usize,
    is_apart: bool,
}

impl Block {
    pub fn new(boxes: Option<Shape>) -> Self {
        Self {
            boxes,
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn is_whole(&self) -> bool {
        self.fits(&self.lines)
    }

    pub fn add_rule(&mut self, strength: u16) {
        self.rule = self.rule.max(strength);
    }

    /// Records a blank line, which ends a complete grid but may also separate two bands of boxes.
    pub fn add_blank(&mut self) -> Vec<Parsed> {
        self.blanks += 1;
        let was_apart = std::mem::replace(&mut self.is_apart, true);
        if !was_apart && self.is_whole() {
            self.close()
        } else {
            Vec::new()
        }
    }

    /// Words end the block, unless it is the first rows of a grid: a title may lie among them.
    pub fn add_words(&mut self) -> Vec<Parsed> {
        let rows = self
            .lines
            .iter()
            .filter(|line| line.row.as_rule().is_none())
            .count();
        let width = trim::usual_width(&self.lines);
        self.is_apart = true;
        if rows >= width || rows == 0 || width > 2 * Shape::MAX_SIZE || self.is_whole() {
            self.close()
        } else {
            Vec::new()
        }
    }

    pub fn add_row(&mut self, number: usize, text: &str, row: Row) -> Option<Parsed> {
        self.lines.push(Line {
            number,
            text: text.into(),
            row,
            rule_above: std::mem::take(&mut self.rule),
            blanks_above: std::mem::take(&mut self.blanks),
            is_apart: std::mem::take(&mut self.is_apart),
        });
        if self.lines.len() >= MAX_ROWS {
            self.take_first()
        } else {
            None
        }
    }

    /// Empties the block, and returns every grid in it.
    pub fn close(&mut self) -> Vec<Parsed> {
        let mut grids = Vec::new();
        while !self.is_empty() {
            grids.extend(self.take_first());
        }
        grids
    }

    fn take_first(&mut self) -> Option<Parsed> {
        let whole = self.read(&self.lines);
        let is_settled =
            |parsed: &Parsed| matches!(parsed.position, Ok(_) | Err(ParseError::Ambiguous(_)));
        let (end, parsed) = match whole {
            Some(parsed) if is_settled(&parsed) => (self.lines.len(), Some(parsed)),
            _ => {
                let end = self.end_of_first();
                (end, self.read(&self.lines[..end]))
            }
        };
        self.lines.drain(..end);
        parsed
    }

    /// Where the first grid ends, in a block that is not just one.
    fn end_of_first(&self) -> usize {
        let lines = &self.lines[..];
        let is_break = |&at: &usize| lines[at].is_apart || lines[at].row.is_blank();
        let breaks: Vec<usize> = (1..lines.len()).filter(is_break).collect();
        let size = trim::usual_width(lines).clamp(1, lines.len());
        let stacked = lines.len().is_multiple_of(size) || lines.len() >= MAX_ROWS;
        let is_grid = |&end: &usize| end < lines.len() && self.fits(&lines[..end]);
        let precedes_grid = |&end: &usize| {
            let next = breaks
                .iter()
                .find(|&&next| next >= end + size)
                .map_or(lines.len(), |&next| next);
            self.fits(&lines[end..next])
        };
        let mut first_two = lines.chunks(size).take(2);
        (breaks.iter().copied().find(is_grid))
            .or_else(|| (stacked && first_two.any(|chunk| self.fits(chunk))).then_some(size))
            .or_else(|| breaks.iter().copied().find(precedes_grid))
            .unwrap_or(lines.len())
    }

    fn fits(&self, lines: &[Line]) -> bool {
        self.read(lines)
            .is_some_and(|parsed| parsed.position.is_ok())
    }

    /// The one grid in `lines`, or nothing if they are not meant as one.
    fn read(&self, lines: &[Line]) -> Option<Parsed> {
        let first = lines.first()?;
        // A list that is laid out with one cell, or several rows, to a line.
        let width = first.row.listed_cells().len();
        if let Some(shape) = shape_of_cells(width * lines.len(), self.boxes)
            && (width == 1 || width > Shape::MAX_SIZE && width.is_multiple_of(shape.size()))
            && lines
                .iter()
                .all(|line| line.row.listed_cells().len() == width)
        {
            let cells: Vec<Token> = lines
                .iter()
                .flat_map(|line| line.row.listed_cells())
                .copied()
                .collect();
            let position = puzzle_of(&cells, first.number, self.boxes);
            return is_meant_as_puzzle(&cells).then_some(Parsed::new(first.number, position));
        }
        let parsed = trim::grid(lines, self.boxes);
        let is_read = parsed.as_ref().is_some_and(|grid| grid.position.is_ok());
        let spaced = (!is_read)
            .then(|| spaces::in_rows(lines, self.boxes))
            .flatten();
        (spaced.map(|position| Parsed::new(first.number, Ok(position)))).or(parsed)
    }
}
