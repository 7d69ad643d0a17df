//! Picks a puzzle's rows and columns out of a table that may have extra empty ones.
//!
//! In a spreadsheet, an empty row of the puzzle looks exactly like a margin or a spacer. So each
//! plausible selection is solved: a grid that is shifted against its boxes hardly ever has a unique
//! solution.

use super::one_line::is_published_size;
use super::row::{SourceRow, has_explicit_empty_cells};
use crate::board::{DigitSet, Position, Shape};
use crate::solve::solve;
use crate::text::error::{ParseError, ParseResult};
use crate::text::parsed::ParsedPuzzle;
use crate::text::token::{Token, build_position, shape_of_size};

/// With more possible selections of rows, or of columns, than this, the grid is ambiguous.
const MAX_SELECTIONS: usize = 32;

/// The indices of the rows, or of the columns, that make up the puzzle.
type Indices = Vec<usize>;

/// Lists selections that include every used row or column, given a flag for each one.
///
/// Returns `None` if there are too many, or if nothing is used.
type LineSelector = fn(used: &[bool], Shape) -> Option<Vec<Indices>>;

/// Parses the grid that starts on `line`. Every row must have `width` cells.
pub(super) fn fit_grid(
    rows: &[SourceRow],
    width: usize,
    line: usize,
    boxes: Option<Shape>,
) -> Result<ParsedPuzzle, ParseError> {
    if let Some(row) = rows.iter().find(|row| row.width() != width) {
        return Err(ParseError::RowLength {
            line: row.line,
            cells: row.width(),
            size: width,
        });
    }
    let is_used = |column| rows.iter().any(|row| row.cell(column) != Token::Blank);
    let table = TokenTable {
        rows,
        line,
        used_rows: rows.iter().map(|row| !row.tokens.is_blank()).collect(),
        used_columns: (0..width).map(is_used).collect(),
    };
    match table.shape(boxes) {
        Some(shape) => table.best_position(shape),
        None if rows.len() == width && is_published_size(width) => {
            Err(ParseError::Size { line, size: width })
        }
        None => Err(ParseError::NotSquare {
            line,
            rows: rows.len(),
            columns: width,
        }),
    }
}

/// Rows of equal width. A row or column is *used* if it has any text.
struct TokenTable<'a> {
    rows: &'a [SourceRow],
    line: usize,
    used_rows: Vec<bool>,
    used_columns: Vec<bool>,
}

impl TokenTable<'_> {
    /// The shape that holds all the used rows and columns, and fits inside the table.
    fn shape(&self, boxes: Option<Shape>) -> Option<Shape> {
        let width = self.used_columns.len();
        let min_size = count_used(&self.used_rows).max(count_used(&self.used_columns));
        let mut max_size = width.min(self.rows.len());
        if has_explicit_empty_cells(self.rows) {
            max_size = max_size.min(min_size);
        }
        match shape_of_size(width, boxes) {
            Some(shape) if (min_size..=max_size).contains(&width) => Some(shape),
            // A grid with missing rows must not be padded into a smaller puzzle.
            Some(_) => shape_of_size(min_size, boxes).filter(|_| min_size <= max_size),
            None => (min_size..=max_size).find_map(|size| shape_of_size(size, boxes)),
        }
    }

    fn best_position(&self, shape: Shape) -> Result<ParsedPuzzle, ParseError> {
        let parsed = |position: &Position| ParsedPuzzle::new(self.line, Ok(*position));
        let contiguous = self.positions(shape, select_contiguous, select_contiguous)?;
        let fits_exactly = self.rows.len().max(self.used_columns.len()) == shape.size();
        if fits_exactly && let [only] = &contiguous[..] {
            return Ok(parsed(only));
        }

        let has_unique_solution = |position: &Position| solve(position.givens()).unique().is_some();
        // An extra row can be anywhere. An extra column inside a box is rare, and allowing for it
        // would make most margins ambiguous, so that is only tried as a last resort.
        let mut solvable = self.positions(shape, select_any, select_with_box_spacers)?;
        solvable.retain(has_unique_solution);
        if solvable.is_empty() {
            solvable = match self.positions(shape, select_any, select_any) {
                Err(error) if contiguous.is_empty() => return Err(error),
                positions => positions.unwrap_or_default(),
            };
            solvable.retain(has_unique_solution);
        }

        if let ([only], _) | ([], [only]) = (&solvable[..], &contiguous[..]) {
            return Ok(parsed(only));
        }
        // Moving an empty row within its band keeps a puzzle solvable, so several may remain.
        solvable.retain(|position| contiguous.contains(position));
        match &solvable[..] {
            [only] => Ok(ParsedPuzzle {
                has_alternative: true,
                ..parsed(only)
            }),
            _ => Err(ParseError::Ambiguous(self.line)),
        }
    }

    /// The position for each combination of selected rows and selected columns.
    fn positions(
        &self,
        shape: Shape,
        select_rows: LineSelector,
        select_columns: LineSelector,
    ) -> Result<Vec<Position>, ParseError> {
        let ambiguous = || ParseError::Ambiguous(self.line);
        let column_selections = select_columns(&self.used_columns, shape).ok_or_else(ambiguous)?;
        let mut positions = Vec::new();
        for indices in select_rows(&self.used_rows, shape).ok_or_else(ambiguous)? {
            let rows: Vec<&SourceRow> = indices.iter().map(|&index| &self.rows[index]).collect();
            for columns in &column_selections {
                let shape = drawn_shape(&rows, columns).unwrap_or(shape);
                positions.push(parse_selection(&rows, columns, shape)?);
            }
        }
        Ok(positions)
    }
}

fn count_used(used: &[bool]) -> usize {
    used.iter().filter(|&&is_used| is_used).count()
}

/// Selections that drop only margins, which is the usual case.
fn select_contiguous(used: &[bool], shape: Shape) -> Option<Vec<Indices>> {
    let size = shape.size();
    let first = used.iter().position(|&is_used| is_used)?;
    let last = used.iter().rposition(|&is_used| is_used)?;
    let starts = (last + 1).saturating_sub(size)..=first.min(used.len() - size);
    Some(
        starts
            .map(|start| (start..start + size).collect())
            .collect(),
    )
}

/// Selections of columns that drop margins, and optionally one spacer after every box.
fn select_with_box_spacers(used: &[bool], shape: Shape) -> Option<Vec<Indices>> {
    let with_spacers = |start: usize| -> Indices {
        (0..shape.size())
            .map(|column| start + column + column / shape.box_width())
            .collect()
    };
    let is_valid = |selection: &Indices| {
        selection.iter().all(|&index| index < used.len())
            && (0..used.len()).all(|index| !used[index] || selection.contains(&index))
    };
    let first = used.iter().position(|&is_used| is_used)?;
    let starts = first.saturating_sub(shape.box_width())..=first;
    let mut selections = select_contiguous(used, shape)?;
    selections.extend(starts.map(with_spacers).filter(is_valid));
    Some(selections)
}

/// Selections that drop unused rows or columns anywhere.
fn select_any(used: &[bool], shape: Shape) -> Option<Vec<Indices>> {
    let size = shape.size();
    let mut selections = vec![Vec::new()];
    for (index, &is_used) in used.iter().enumerate() {
        let used_from_here = count_used(&used[index..]);
        let mut extended = Vec::new();
        for selection in &mut selections {
            // Adjacent unused indices are interchangeable, so only prefixes of a run are tried.
            let extends_prefix =
                index == 0 || used[index - 1] || selection.last() == Some(&(index - 1));
            if is_used {
                selection.push(index);
            } else if extends_prefix && selection.len() + used_from_here < size {
                extended.push([&selection[..], &[index]].concat());
            }
        }
        selections.append(&mut extended);
        // Most partial selections end up too short and are dropped, so allow more of them than of
        // complete ones.
        if selections.len() > MAX_SELECTIONS * MAX_SELECTIONS {
            return None;
        }
    }
    selections.retain(|selection| selection.len() == size);
    (selections.len() <= MAX_SELECTIONS).then_some(selections)
}

/// The shape whose boxes the text draws, with vertical separators or else with horizontal ones.
fn drawn_shape(rows: &[&SourceRow], columns: &[usize]) -> Option<Shape> {
    let matches_vertical = |shape: &Shape| {
        rows.iter().all(|row| {
            let gaps = columns.iter().map(|&column| row.tokens.gaps[column]);
            separates_boxes(gaps, shape.box_width())
        })
    };
    let matches_horizontal = |shape: &Shape| {
        separates_boxes(rows.iter().map(|row| row.above.border), shape.box_height())
    };
    let shapes = || Shape::of_size(rows.len());
    shapes()
        .find(matches_vertical)
        .or_else(|| shapes().find(matches_horizontal))
}

/// Whether every gap between boxes of `box_size` cells outweighs every gap inside a box.
fn separates_boxes(gaps: impl Iterator<Item = u16> + Clone, box_size: usize) -> bool {
    // The first gap is the outer frame.
    let gaps = gaps.enumerate().skip(1);
    let between = gaps.clone().filter(|(index, _)| index % box_size == 0);
    let inside = gaps.filter(|(index, _)| index % box_size != 0);
    between.map(|(_, gap)| gap).min() > inside.map(|(_, gap)| gap).max()
}

fn parse_selection(rows: &[&SourceRow], columns: &[usize], shape: Shape) -> ParseResult {
    let mut cells: Vec<Token> = rows
        .iter()
        .flat_map(|row| columns.iter().map(|&column| row.cell(column)))
        .collect();
    // Several digits in a cell, such as `78`, are pencil marks if at least half of the empty cells
    // have some. Otherwise they are a typo.
    let has_marks = |cell: &&Token| matches!(cell, Token::Digits(_) | Token::Notes(_));
    let empty_count = cells.iter().filter(|cell| cell.digit().is_none()).count();
    if 2 * cells.iter().filter(has_marks).count() < empty_count {
        for cell in cells.iter_mut().filter(|cell| cell.is_digits()) {
            *cell = Token::Invalid;
        }
    }
    let size = shape.size();
    let locate = |index: usize| (rows[index / size].line, columns[index % size]);
    let position = build_position(shape, &cells, locate)?;
    Ok(if is_digit_map(&position) {
        position.without_notes()
    } else {
        position
    })
}

/// Whether the notes are the output of `candidates --digit`. That shows where one digit can go, and
/// does not rule out the other digits.
fn is_digit_map(position: &Position) -> bool {
    let (shape, notes) = (position.shape(), position.notes());
    let mut marked = shape.cells().filter(|&cell| notes.has_any(cell));
    let digits: DigitSet = marked.clone().flat_map(|cell| notes.marks(cell)).collect();
    let has_marked_peer = |cell| shape.peers(cell).any(|peer| notes.has_any(peer));
    digits.len() == 1 && marked.any(has_marked_peer)
}
