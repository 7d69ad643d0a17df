//! Removes the borders, titles and row or column numbers around a grid, and then parses it.

use super::fit::fit_grid;
use super::one_line::is_published_size;
use super::row::{SourceRow, THIN_LINE_WEIGHT, has_explicit_empty_cells};
use crate::board::Shape;
use crate::text::error::ParseError;
use crate::text::parsed::ParsedPuzzle;
use crate::text::token::{Token, is_supported_size};

/// With fewer valid rows than this, the lines are dates or numbers and not a mistyped grid.
const MIN_ROWS: usize = 3;
/// With fewer cells in a row than this, the lines are not a mistyped grid either.
const MIN_COLUMNS: usize = 4;
/// A row with this many invalid cells is taken for words. With fewer, it is a row with a typo.
const MIN_INVALID_CELLS_IN_WORDS: usize = 2;

/// Parses `rows` as one grid. Returns `None` if they do not look like one.
pub(super) fn parse_grid(rows: &[SourceRow], boxes: Option<Shape>) -> Option<ParsedPuzzle> {
    let mut rows = remove_borders(rows);
    let width = if is_ragged_spreadsheet(&rows) {
        pad_ragged_spreadsheet(&mut rows)
    } else {
        remove_titles(&mut rows);
        remove_numbering(&mut rows);
        most_common_width(&rows)
    };
    let line = rows.iter().find(|row| !row.tokens.is_blank())?.line;
    let has_blank_row = rows.iter().any(|row| row.tokens.is_blank());
    if width > Shape::MAX_SIZE && width == rows.len() && is_published_size(width) && !has_blank_row
    {
        return Some(ParsedPuzzle::new(
            line,
            Err(ParseError::Size { line, size: width }),
        ));
    }
    let valid_rows = rows.iter().filter(|row| is_valid_row(row, width)).count();
    if width < MIN_COLUMNS || valid_rows < MIN_ROWS.max(rows.len() / 2) {
        return None;
    }
    Some(
        fit_grid(&rows, width, line, boxes)
            .unwrap_or_else(|error| ParsedPuzzle::new(line, Err(error))),
    )
}

/// The most common number of cells in a row. A tie goes to the larger number.
pub(super) fn most_common_width(rows: &[SourceRow]) -> usize {
    let frequency = |width| rows.iter().filter(|row| row.width() == width).count();
    rows.iter()
        .map(SourceRow::width)
        .max_by_key(|&width| (frequency(width), width))
        .unwrap_or(0)
}

fn is_valid_row(row: &SourceRow, width: usize) -> bool {
    row.width() == width && row.tokens.is_valid()
}

/// Removes the lines of `-`, `_` or `*` that are borders, and keeps those that are empty rows.
fn remove_borders(rows: &[SourceRow]) -> Vec<SourceRow> {
    let definite_rows: Vec<SourceRow> = rows
        .iter()
        .filter(|row| !row.tokens.may_be_border())
        .cloned()
        .collect();
    let width = most_common_width(&definite_rows);
    let is_square = rows.len() == width && is_supported_size(width);
    if !is_square && is_square_without_stars(&definite_rows, width) {
        let with_bars = |row: &SourceRow| {
            if row.tokens.may_be_border() {
                row.clone()
            } else {
                row.with_stars_as_bars()
            }
        };
        return remove_borders(&Vec::from_iter(rows.iter().map(with_bars)));
    }

    // A line is an empty row if the grid lacks rows, and uses the same character for empty cells.
    let is_empty_row = |row: &SourceRow| {
        definite_rows.len() < width
            && row.width() == width
            && definite_rows
                .iter()
                .any(|other| other.tokens.cells.contains(&row.cell(0)))
    };
    let mut kept = Vec::new();
    let mut pending_border = 0;
    for row in rows {
        if row.tokens.may_be_border() && !is_empty_row(row) {
            pending_border = THIN_LINE_WEIGHT;
        } else {
            let mut row = row.clone();
            row.above.border = row.above.border.max(std::mem::take(&mut pending_border));
            kept.push(row);
        }
    }
    kept
}

/// Whether `rows` get narrower than `width`, and square, when their stars are read as bars.
fn is_square_without_stars(rows: &[SourceRow], width: usize) -> bool {
    let rows: Vec<SourceRow> = rows.iter().map(SourceRow::with_stars_as_bars).collect();
    let size = most_common_width(&rows);
    size < width && rows.iter().filter(|row| row.width() == size).count() == size
}

/// Whether `rows` come from a spreadsheet that omits the empty fields at the end of each row.
fn is_ragged_spreadsheet(rows: &[SourceRow]) -> bool {
    let non_blank = || rows.iter().filter(|row| !row.tokens.is_blank());
    let widths = || non_blank().map(SourceRow::width);
    non_blank().any(|row| row.tokens.cells.contains(&Token::Blank))
        && non_blank().all(|row| row.tokens.cells.last() != Some(&Token::Blank))
        && widths().min() != widths().max()
        && !has_explicit_empty_cells(rows)
}

/// Restores a ragged spreadsheet's empty fields, and returns its width.
///
/// If the spreadsheet has too few rows, its blank lines become empty rows.
fn pad_ragged_spreadsheet(rows: &mut Vec<SourceRow>) -> usize {
    let mut width = rows.iter().map(SourceRow::width).max().unwrap_or(0);
    if is_supported_size(rows.len()) {
        width = width.max(rows.len());
    }
    let lacks_rows = rows.len() < width;
    for (index, mut row) in std::mem::take(rows).into_iter().enumerate() {
        row.tokens.cells.resize(width, Token::Blank);
        row.tokens.gaps.resize(width, 0);
        if lacks_rows && index > 0 {
            let mut empty_row = row.clone();
            empty_row.tokens.cells.fill(Token::Blank);
            rows.extend(std::iter::repeat_n(
                empty_row,
                row.above.blank_lines.min(width),
            ));
        }
        rows.push(row);
    }
    width
}

/// Removes numbers or dates above and below a grid, and words inside it, if the grid is complete
/// without them.
fn remove_titles(rows: &mut Vec<SourceRow>) {
    let width = most_common_width(rows);
    rows.retain(|row| row.width() == width || !row.tokens.is_blank());
    let is_valid = |row: &SourceRow| is_valid_row(row, width);
    if let Some(first) = rows.iter().position(is_valid)
        && let Some(last) = rows.iter().rposition(is_valid)
        && last - first + 1 >= width.min(Shape::MAX_SIZE)
    {
        *rows = rows[first..=last].to_vec();
    }
    if rows.iter().filter(|row| is_valid(row)).count() == width {
        rows.retain(|row| row.tokens.invalid_count() < MIN_INVALID_CELLS_IN_WORDS);
    }
}

/// Removes the column numbers and the row numbers, if the grid is too large with them.
fn remove_numbering(rows: &mut Vec<SourceRow>) {
    if let Some(header) = rows.first()
        && let Some(size) = numbering_length(header.tokens.cells.iter().copied())
    {
        let non_blank_rows = rows.iter().filter(|row| !row.tokens.is_blank()).count();
        // If blank fields are the empty cells, a blank row in the middle belongs to the puzzle.
        let has_extra_row = non_blank_rows == size + 1
            || (!has_explicit_empty_cells(rows)
                && rows.len() == size + 1
                && !rows[size].tokens.is_blank());
        if has_extra_row {
            rows.remove(0);
        }
    }
    if numbering_length(rows.iter().map(|row| row.cell(0))) == Some(rows.len())
        && rows.iter().all(|row| row.width() == rows.len() + 1)
    {
        for row in rows {
            row.tokens.remove_first();
        }
    }
}

/// The number of non-blank `cells`, if they count up by one and could number a supported board.
fn numbering_length(cells: impl Iterator<Item = Token>) -> Option<usize> {
    let values: Vec<u8> = cells
        .filter(|&cell| cell != Token::Blank)
        .map(|cell| cell.digit().map_or(0, |digit| digit.get()))
        .collect();
    let counts_up = values.windows(2).all(|pair| pair[1] == pair[0] + 1);
    (counts_up && is_supported_size(values.len())).then_some(values.len())
}
