//! One sheet of a workbook. Nobody has selected its puzzle, so that is done here.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::board::Shape;
use crate::text::token::{Token, mark_failures, shape_of_size};

/// The most columns that are one grid. Cells that lie further apart are given without their gaps.
const MOST_COLUMNS: usize = 128;

/// The written cells, by row and then by column, both from 0.
#[derive(Default)]
pub(crate) struct Sheet(BTreeMap<usize, Cells>);

type Cells = BTreeMap<usize, String>;

impl Sheet {
    pub fn set(&mut self, row: usize, column: usize, text: &str) {
        let text = text.trim().replace(['\t', '\n', '\r'], " ");
        if !text.is_empty() {
            self.0.entry(row).or_default().insert(column, text);
        }
    }

    /// Its rows with their numbers: those of grids with tabs between cells, and others as words.
    pub fn lines(&self) -> Vec<(usize, String)> {
        let mut lines: BTreeMap<usize, String> = (self.0.iter())
            .map(|(&row, cells)| (row, Vec::from_iter(cells.values().cloned()).join(" ")))
            .collect();
        if let Some((rows, columns)) = self.selection() {
            let text_of = |cells: &Cells| {
                let field = |column| cells.get(&column).map_or("", String::as_str);
                Vec::from_iter(columns.clone().map(field)).join("\t")
            };
            // An empty row further than this from any other is part of no puzzle.
            let near = |&row: &usize| row.saturating_sub(Shape::MAX_SIZE)..=row + Shape::MAX_SIZE;
            let empty = text_of(&Cells::new());
            for (row, cells) in self.grid_rows() {
                lines.insert(*row, text_of(cells));
                for other in near(row).filter(|other| rows.contains(other)) {
                    lines.entry(other).or_insert_with(|| empty.clone());
                }
            }
        }
        lines
            .into_iter()
            .map(|(row, text)| (row + 1, text))
            .collect()
    }

    /// The rows that hold more cells of a puzzle than words.
    fn grid_rows(&self) -> impl Iterator<Item = (&usize, &Cells)> {
        (self.0.iter()).filter(|(_, cells)| 2 * columns_of_cells(cells).count() > cells.len())
    }

    /// The rows and columns around the digits. A sheet does not store a puzzle's empty first or
    /// last row, so where the digits span too few, there is room for them on either side.
    fn selection(&self) -> Option<(RangeInclusive<usize>, RangeInclusive<usize>)> {
        let rows = || self.grid_rows().map(|(&row, _)| row);
        let columns = || {
            self.grid_rows()
                .flat_map(|(_, cells)| columns_of_cells(cells))
        };
        let spans = [
            (rows().min()?, rows().max()?),
            (columns().min()?, columns().max()?),
        ];
        let lengths = spans.map(|(first, last)| last - first + 1);
        let least = lengths[0].max(lengths[1]);
        let size = (least..=Shape::MAX_SIZE).find(|&size| shape_of_size(size, None).is_some());
        let widened = |axis: usize| {
            let spare = size.map_or(0, |size| size - lengths[axis]);
            spans[axis].0.saturating_sub(spare)..=spans[axis].1 + spare
        };
        (lengths[1] <= MOST_COLUMNS).then(|| (widened(0), widened(1)))
    }
}

fn columns_of_cells(cells: &Cells) -> impl Iterator<Item = usize> {
    let is_cell = |text: &str| Token::of_word(&mark_failures(text)) != Token::Other;
    (cells.iter()).filter_map(move |(&column, text)| is_cell(text).then_some(column))
}
