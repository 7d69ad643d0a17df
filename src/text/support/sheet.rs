//! Converts a sheet of a workbook into lines, as if the user had selected its puzzle and pasted it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::board::Shape;
use crate::text::token::{Token, is_supported_size, replace_spreadsheet_errors};

/// The widest selection, in columns. Cells that lie further apart are not laid out as a grid.
const MAX_COLUMNS: usize = 128;

/// The non-empty cells of a row, by column index.
type SparseRow = BTreeMap<usize, String>;

/// The non-empty rows of a sheet, by row index.
#[derive(Default)]
pub(crate) struct SparseSheet(BTreeMap<usize, SparseRow>);

impl SparseSheet {
    pub fn set(&mut self, row: usize, column: usize, text: &str) {
        let text = text.trim().replace(['\t', '\n', '\r'], " ");
        if !text.is_empty() {
            self.0.entry(row).or_default().insert(column, text);
        }
    }

    /// The numbered lines of the sheet. Tabs separate the cells of a grid, and spaces all others.
    pub fn to_lines(&self) -> Vec<(usize, String)> {
        let mut lines = BTreeMap::new();
        for (&index, row) in &self.0 {
            lines.insert(index, Vec::from_iter(row.values().cloned()).join(" "));
        }
        if let Some((rows, columns)) = self.selection() {
            let tab_separated = |row: &SparseRow| {
                let field = |column| row.get(&column).map_or("", String::as_str);
                Vec::from_iter(columns.clone().map(field)).join("\t")
            };
            let empty_line = tab_separated(&SparseRow::new());
            for (&index, row) in self.grid_rows() {
                lines.insert(index, tab_separated(row));
                // An empty row can only belong to a puzzle if it is near one of its other rows.
                let nearby = index.saturating_sub(Shape::MAX_SIZE)..=index + Shape::MAX_SIZE;
                for neighbour in nearby.filter(|neighbour| rows.contains(neighbour)) {
                    lines.entry(neighbour).or_insert_with(|| empty_line.clone());
                }
            }
        }
        lines
            .into_iter()
            .map(|(index, text)| (index + 1, text))
            .collect()
    }

    /// The rows in which most values are sudoku cells and not words.
    fn grid_rows(&self) -> impl Iterator<Item = (&usize, &SparseRow)> {
        self.0
            .iter()
            .filter(|(_, row)| 2 * sudoku_columns(row).count() > row.len())
    }

    /// The rows and columns that may hold the puzzle.
    ///
    /// A sheet does not store a puzzle's empty first or last row. So if the digits span too few
    /// rows or columns, the selection is extended by the missing number on both sides.
    fn selection(&self) -> Option<(RangeInclusive<usize>, RangeInclusive<usize>)> {
        let rows = || self.grid_rows().map(|(&index, _)| index);
        let columns = || self.grid_rows().flat_map(|(_, row)| sudoku_columns(row));
        let (top, bottom) = (rows().min()?, rows().max()?);
        let (left, right) = (columns().min()?, columns().max()?);
        let (height, width) = (bottom - top + 1, right - left + 1);
        let size = (height.max(width)..=Shape::MAX_SIZE).find(|&size| is_supported_size(size));
        let extend = |first: usize, last: usize| {
            let missing = size.map_or(0, |size| size - (last - first + 1));
            first.saturating_sub(missing)..=last + missing
        };
        (width <= MAX_COLUMNS).then(|| (extend(top, bottom), extend(left, right)))
    }
}

/// The columns of `row` whose value can be a sudoku cell.
fn sudoku_columns(row: &SparseRow) -> impl Iterator<Item = usize> {
    row.iter()
        .filter(|(_, text)| Token::parse(&replace_spreadsheet_errors(text)) != Token::Invalid)
        .map(|(&column, _)| column)
}
