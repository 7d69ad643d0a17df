//! Clearing rules, titles and labels from around a grid.

use super::fit::place;
use super::one_line::is_sudoku_size;
use super::row::{Line, count};
use crate::board::Shape;
use crate::text::error::ParseError;
use crate::text::parsed::Parsed;
use crate::text::token::{Token, shape_of_size};

/// The fewest rows, and cells in each, that are meant as a grid and not as a date or a number.
const FEWEST_ROWS: usize = 3;
const FEWEST_COLUMNS: usize = 4;

/// The most common number of cells in a row; of equally common ones, the greatest.
pub(crate) fn usual_width(lines: &[Line]) -> usize {
    let sharing = |width| lines.iter().filter(|line| line.width() == width).count();
    lines
        .iter()
        .map(Line::width)
        .max_by_key(|&width| (sharing(width), width))
        .unwrap_or(0)
}

/// The one grid in `lines`, or nothing if they are not meant as one.
pub(crate) fn grid(lines: &[Line], boxes: Option<Shape>) -> Option<Parsed> {
    let mut lines = without_rules(lines);
    let width = if is_ragged(&lines) {
        restore_trimmed(&mut lines)
    } else {
        drop_titles(&mut lines);
        drop_numbering(&mut lines);
        usual_width(&lines)
    };
    let proper = lines
        .iter()
        .filter(|line| line.width() == width && line.row.is_clean())
        .count();
    let line = lines.iter().find(|line| !line.row.is_blank())?.number;
    if width > Shape::MAX_SIZE
        && width == lines.len()
        && is_sudoku_size(width)
        && !has_margin(&lines)
    {
        let position = Err(ParseError::Size { line, size: width });
        return Some(Parsed::new(line, position));
    }
    let is_meant = width >= FEWEST_COLUMNS && proper >= FEWEST_ROWS.max(lines.len() / 2);
    is_meant.then(|| {
        place(&lines, width, line, boxes).unwrap_or_else(|fault| Parsed::new(line, Err(fault)))
    })
}

fn has_margin(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.row.is_blank())
}

/// A row of dashes is a rule, unless dashes are this grid's empty cells and the row has its width.
fn without_rules(lines: &[Line]) -> Vec<Line> {
    let is_sure = |line: &&Line| line.row.as_rule().is_none();
    let sure: Vec<Line> = lines.iter().filter(is_sure).cloned().collect();
    let width = usual_width(&sure);
    // Stars are bars, if the grid is square without them and not with them.
    let unstarred: Vec<Line> = sure.iter().map(Line::with_stars_as_bars).collect();
    let size = usual_width(&unstarred);
    let is_square = |line: &&Line| line.width() == size;
    if size < width
        && unstarred.iter().filter(is_square).count() == size
        && (lines.len() != width || shape_of_size(width, None).is_none())
    {
        let barred = |line: &Line| {
            if is_sure(&line) {
                line.with_stars_as_bars()
            } else {
                line.clone()
            }
        };
        return without_rules(&Vec::from_iter(lines.iter().map(barred)));
    }
    let is_row = |line: &Line| {
        sure.len() < width && line.width() == width && count(&sure, |cell| cell == line.cell(0)) > 0
    };
    let mut rows = Vec::new();
    let mut rule = 0;
    for line in lines {
        match line.row.as_rule() {
            Some(strength) if !is_row(line) => rule = strength,
            _ => rows.push(Line {
                rule_above: line.rule_above.max(std::mem::take(&mut rule)),
                ..line.clone()
            }),
        }
    }
    rows
}

/// Whether this is a spreadsheet whose rows have lost their last, empty fields.
fn is_ragged(lines: &[Line]) -> bool {
    let ends_written =
        |line: &Line| line.row.is_blank() || line.row.cells.last() != Some(&Token::Blank);
    let written = || lines.iter().filter(|line| !line.row.is_blank());
    written().any(|line| line.cell(0) == Token::Blank || line.row.cells.contains(&Token::Blank))
        && written().map(Line::width).min() != written().map(Line::width).max()
        && count(lines, Token::is_written_empty) == 0
        && lines.iter().all(ends_written)
}

/// Gives a ragged sheet back its empty fields and, if it is short, its empty rows. Returns its width.
fn restore_trimmed(lines: &mut Vec<Line>) -> usize {
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let width = if shape_of_size(lines.len(), None).is_some() {
        widest.max(lines.len())
    } else {
        widest
    };
    let is_short = lines.len() < width;
    for (nth, mut line) in std::mem::take(lines).into_iter().enumerate() {
        line.row.cells.resize(width, Token::Blank);
        line.row.gaps.resize(width, 0);
        if is_short && nth > 0 {
            let mut empty = line.clone();
            empty.row.cells.fill(Token::Blank);
            lines.extend(std::iter::repeat_n(empty, line.blanks_above.min(width)));
        }
        lines.push(line);
    }
    width
}

/// Drops a number or date above or below a grid, and words inside one,
/// that is complete without it.
fn drop_titles(lines: &mut Vec<Line>) {
    let width = usual_width(lines);
    lines.retain(|line| line.width() == width || !line.row.is_blank());
    let belongs = |line: &Line| line.width() == width && line.row.is_clean();
    if let Some(first) = lines.iter().position(belongs)
        && let Some(last) = lines.iter().rposition(belongs)
        && last - first + 1 >= width.min(Shape::MAX_SIZE)
    {
        *lines = lines[first..=last].to_vec();
    }
    if lines.iter().filter(|line| belongs(line)).count() == width {
        lines.retain(|line| line.row.count(|cell| cell == Token::Other) < 2);
    }
}

/// Drops the numbers of the columns and of the rows, where the grid is too large with them.
fn drop_numbering(lines: &mut Vec<Line>) {
    let counts_up = |cells: Vec<Token>| {
        let values: Vec<u8> = (cells.into_iter().filter(|&cell| cell != Token::Blank))
            .map(|cell| cell.digit().map_or(0, |digit| digit.get()))
            .collect();
        let is_sequence = values.windows(2).all(|pair| pair[1] == pair[0] + 1);
        (is_sequence && shape_of_size(values.len(), None).is_some()).then_some(values.len())
    };
    let written = lines.iter().filter(|line| !line.row.is_blank()).count();
    let has_blank_cells = count(lines, Token::is_written_empty) == 0;
    if let Some(size) = lines
        .first()
        .and_then(|line| counts_up(line.row.cells.clone()))
        && (written == size + 1
            || has_blank_cells && lines.len() == size + 1 && !lines[size].row.is_blank())
    {
        lines.remove(0);
    }
    if counts_up(lines.iter().map(|line| line.cell(0)).collect()) == Some(lines.len())
        && lines.iter().all(|line| line.width() == lines.len() + 1)
    {
        lines.iter_mut().for_each(|line| line.row.remove_first());
    }
}
