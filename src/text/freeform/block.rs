//! Collects consecutive rows, and splits them into grids.

use super::one_line::{looks_like_puzzle, parse_cells, shape_of_cell_count};
use super::row::{RowGap, SourceRow, TokenRow};
use super::{spaces, trim};
use crate::board::Shape;
use crate::text::error::ParseError;
use crate::text::parsed::ParsedPuzzle;
use crate::text::token::Token;

/// The most rows that are buffered: enough for a 9×9 with one cell per line, and some to spare.
const MAX_ROWS: usize = 108;

/// Consecutive rows that have not been parsed yet. They may hold any number of grids.
///
/// Each method that adds a line returns the grids that this line completes.
#[derive(Default)]
pub(crate) struct RowBlock {
    boxes: Option<Shape>,
    rows: Vec<SourceRow>,
    /// What has been seen since the last row.
    gap: RowGap,
}

impl RowBlock {
    pub fn new(boxes: Option<Shape>) -> Self {
        Self {
            boxes,
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether the rows so far are exactly one valid grid.
    pub fn is_complete(&self) -> bool {
        self.is_valid_grid(&self.rows)
    }

    pub fn add_border(&mut self, weight: u16) {
        self.gap.border = self.gap.border.max(weight);
    }

    /// A blank line ends a complete grid. In an incomplete one it may separate two bands of boxes.
    pub fn add_blank(&mut self) -> Vec<ParsedPuzzle> {
        self.gap.blank_lines += 1;
        let is_first_break = !std::mem::replace(&mut self.gap.is_break, true);
        if is_first_break && self.is_complete() {
            self.flush()
        } else {
            Vec::new()
        }
    }

    /// Prose ends the block, unless it interrupts a grid that still lacks some rows.
    pub fn add_prose(&mut self) -> Vec<ParsedPuzzle> {
        self.gap.is_break = true;
        let height = self
            .rows
            .iter()
            .filter(|row| !row.tokens.may_be_border())
            .count();
        let width = trim::most_common_width(&self.rows);
        let is_partial_grid = (1..width).contains(&height) && width <= 2 * Shape::MAX_SIZE;
        if is_partial_grid && !self.is_complete() {
            Vec::new()
        } else {
            self.flush()
        }
    }

    pub fn add_row(&mut self, line: usize, text: &str, tokens: TokenRow) -> Option<ParsedPuzzle> {
        self.rows.push(SourceRow {
            line,
            text: text.into(),
            tokens,
            above: std::mem::take(&mut self.gap),
        });
        if self.rows.len() >= MAX_ROWS {
            self.take_first_grid()
        } else {
            None
        }
    }

    /// Empties the block, and returns every grid in it.
    pub fn flush(&mut self) -> Vec<ParsedPuzzle> {
        let mut grids = Vec::new();
        while !self.is_empty() {
            grids.extend(self.take_first_grid());
        }
        grids
    }

    /// Removes at least one row. Returns `None` if the removed rows do not look like a grid.
    fn take_first_grid(&mut self) -> Option<ParsedPuzzle> {
        if let Some(whole) = self.parse(&self.rows)
            && matches!(whole.position, Ok(_) | Err(ParseError::Ambiguous(_)))
        {
            self.rows.clear();
            return Some(whole);
        }
        let end = self.end_of_first_grid();
        let first = self.parse(&self.rows[..end]);
        self.rows.drain(..end);
        first
    }

    /// The number of rows in the first grid, when the block as a whole is not a grid.
    fn end_of_first_grid(&self) -> usize {
        let rows = &self.rows[..];
        let size = trim::most_common_width(rows).clamp(1, rows.len());
        let breaks: Vec<usize> = (1..rows.len())
            .filter(|&index| rows[index].above.is_break || rows[index].tokens.is_blank())
            .collect();

        // First case: a valid grid ends at a break.
        if let Some(&end) = breaks.iter().find(|&&end| self.is_valid_grid(&rows[..end])) {
            return end;
        }
        // Second case: grids follow each other without breaks. The first grid may have an error, so
        // test the second too.
        let may_be_stacked = rows.len().is_multiple_of(size) || rows.len() >= MAX_ROWS;
        if may_be_stacked
            && rows
                .chunks(size)
                .take(2)
                .any(|grid| self.is_valid_grid(grid))
        {
            return size;
        }
        // Third case: the first grid has an error, and a valid one starts at a break.
        let starts_valid_grid = |&start: &usize| {
            let end = breaks.iter().copied().find(|&end| end >= start + size);
            self.is_valid_grid(&rows[start..end.unwrap_or(rows.len())])
        };
        breaks
            .iter()
            .copied()
            .find(starts_valid_grid)
            .unwrap_or(rows.len())
    }

    fn is_valid_grid(&self, rows: &[SourceRow]) -> bool {
        self.parse(rows).is_some_and(|grid| grid.position.is_ok())
    }

    /// Parses `rows` as one grid. Returns `None` if they do not look like one.
    fn parse(&self, rows: &[SourceRow]) -> Option<ParsedPuzzle> {
        let line = rows.first()?.line;
        if let Some(cells) = self.wrapped_list(rows) {
            let position = parse_cells(&cells, line, self.boxes);
            return looks_like_puzzle(&cells).then_some(ParsedPuzzle::new(line, position));
        }
        let grid = trim::parse_grid(rows, self.boxes);
        if grid.as_ref().is_some_and(|grid| grid.position.is_ok()) {
            return grid;
        }
        spaces::parse_rows(rows, self.boxes)
            .map(|position| ParsedPuzzle::new(line, Ok(position)))
            .or(grid)
    }

    /// All the cells, if `rows` are one list that has a single cell, or several rows, on each line.
    fn wrapped_list(&self, rows: &[SourceRow]) -> Option<Vec<Token>> {
        let lines = || rows.iter().map(|row| row.tokens.list_items());
        let width = lines().next()?.len();
        let shape = shape_of_cell_count(width * rows.len(), self.boxes)?;
        let has_several_rows = width > Shape::MAX_SIZE && width.is_multiple_of(shape.size());
        let is_list = (width == 1 || has_several_rows) && lines().all(|line| line.len() == width);
        is_list.then(|| lines().flatten().copied().collect())
    }
}
