//! Finding the square grid in some rows, among labels, margins and spare empty rows.

use super::one_line::is_sudoku_size;
use super::row::Row;
use super::token::{Token, position_of, shape_of_size};
use super::{ParseError, Parsed};
use crate::board::{Position, Shape};
use crate::solve::solve;

/// The fewest rows, and cells in each, that are meant as a grid and not as a date or a number.
const FEWEST_ROWS: usize = 3;
const FEWEST_COLUMNS: usize = 4;
/// How many ways to drop spare rows, or columns, are tried before the grid counts as ambiguous.
const MOST_PLACEMENTS: usize = 32;

/// A row, and where it stands.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: usize,
    pub row: Row,
    /// The strength of the rule between it and the row before.
    pub rule_above: u16,
    pub blanks_above: usize,
}

impl Line {
    fn width(&self) -> usize {
        self.row.cells.len()
    }

    fn cell(&self, column: usize) -> Token {
        self.row.cells.get(column).copied().unwrap_or(Token::Blank)
    }
}

/// The most common number of cells in a row; of equally common ones, the greatest.
pub(super) fn usual_width(lines: &[Line]) -> usize {
    let sharing = |width| lines.iter().filter(|line| line.width() == width).count();
    lines
        .iter()
        .map(Line::width)
        .max_by_key(|&width| (sharing(width), width))
        .unwrap_or(0)
}

/// The one grid in `lines`, or nothing if they are not meant as one.
pub(super) fn grid(lines: &[Line], boxes: Option<Shape>) -> Option<Parsed> {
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
        return Some(Parsed { line, position });
    }
    let is_meant = width >= FEWEST_COLUMNS && proper >= FEWEST_ROWS.max(lines.len() / 2);
    is_meant.then(|| Parsed {
        line,
        position: place(&lines, width, line, boxes),
    })
}

fn has_margin(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.row.is_blank())
}

fn count(lines: &[Line], wanted: impl Fn(Token) -> bool) -> usize {
    lines.iter().map(|line| line.row.count(&wanted)).sum()
}

/// A row of dashes is a rule, unless dashes are this grid's empty cells and the row has its width.
fn without_rules(lines: &[Line]) -> Vec<Line> {
    let sure: Vec<Line> = lines
        .iter()
        .filter(|line| line.row.as_rule().is_none())
        .cloned()
        .collect();
    let width = usual_width(&sure);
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
        && count(lines, |cell| matches!(cell, Token::Empty(_))) == 0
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

/// Drops a number or date above or below a grid that is complete without it.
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
    let has_blank_cells = count(lines, |cell| matches!(cell, Token::Empty(_))) == 0;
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

/// Chooses the rows and columns that make the grid, and reads it.
fn place(
    lines: &[Line],
    width: usize,
    line: usize,
    boxes: Option<Shape>,
) -> Result<Position, ParseError> {
    if let Some(odd) = lines.iter().find(|line| line.width() != width) {
        return Err(ParseError::RowLength {
            line: odd.number,
            cells: odd.width(),
            size: width,
        });
    }
    let used_rows: Vec<bool> = lines.iter().map(|line| !line.row.is_blank()).collect();
    let used_columns: Vec<bool> = (0..width)
        .map(|column| lines.iter().any(|line| line.cell(column) != Token::Blank))
        .collect();
    let used = |flags: &[bool]| flags.iter().filter(|&&used| used).count();
    let (least, most) = (
        used(&used_rows).max(used(&used_columns)),
        width.min(lines.len()),
    );
    // Where empty cells are written out, blank ones can only be margins.
    let most = if count(lines, |cell| matches!(cell, Token::Empty(_))) > 0 {
        most.min(least)
    } else {
        most
    };
    let exact = shape_of_size(width, boxes).filter(|_| (least..=most).contains(&width));
    let Some(shape) = exact.or_else(|| {
        // Rows that are too few for their width must not pass for a smaller puzzle.
        let may_shrink =
            shape_of_size(width, None).is_none() || shape_of_size(least, None).is_some();
        (least..=most)
            .find_map(|size| shape_of_size(size, boxes))
            .filter(|_| may_shrink)
    }) else {
        return Err(match lines.len() {
            size if size == width && is_sudoku_size(size) => ParseError::Size { line, size },
            rows => ParseError::NotSquare {
                line,
                rows,
                columns: width,
            },
        });
    };

    let readings = |placements: Placements| {
        let choices = |used| placements(used, shape.size()).ok_or(ParseError::Ambiguous(line));
        let (row_choices, column_choices) = (choices(&used_rows)?, choices(&used_columns)?);
        let mut readings = Vec::new();
        for rows in &row_choices {
            let rows: Vec<&Line> = rows.iter().map(|&row| &lines[row]).collect();
            for columns in &column_choices {
                readings.push(read(
                    &rows,
                    columns,
                    drawn_shape(&rows, columns).unwrap_or(shape),
                )?);
            }
        }
        Ok(readings)
    };
    let likely = readings(within_margins)?;
    if let [only] = likely[..]
        && (lines.len(), width) == (shape.size(), shape.size())
    {
        return Ok(only);
    }
    // A grid that is shifted against its boxes is hardly ever a proper puzzle.
    let proper = |mut readings: Vec<Position>| {
        readings.retain(|position| solve(position.givens()).unique().is_some());
        readings
    };
    let mut best = proper(likely.clone());
    if best.is_empty() {
        best = proper(match readings(anywhere) {
            Err(fault) if likely.is_empty() => return Err(fault),
            readings => readings.unwrap_or_default(),
        });
    }
    match (&best[..], &likely[..]) {
        ([only], _) | ([], [only]) => Ok(*only),
        _ => Err(ParseError::Ambiguous(line)),
    }
}

/// Ways to pick some number of indices, with all the used ones among them. None if too many.
type Placements = fn(&[bool], usize) -> Option<Vec<Vec<usize>>>;

/// Drops spare indices only at the ends, since margins are the usual kind.
fn within_margins(used: &[bool], size: usize) -> Option<Vec<Vec<usize>>> {
    let first = used.iter().position(|&used| used)?;
    let last = used.iter().rposition(|&used| used)?;
    let starts = (last + 1).saturating_sub(size)..=first.min(used.len() - size);
    Some(
        starts
            .map(|start| (start..start + size).collect())
            .collect(),
    )
}

fn anywhere(used: &[bool], size: usize) -> Option<Vec<Vec<usize>>> {
    let mut ways = vec![Vec::new()];
    for (index, &is_used) in used.iter().enumerate() {
        let still_needed = used[index..].iter().filter(|&&used| used).count();
        let mut extended = Vec::new();
        for way in &mut ways {
            // Unused neighbours are alike, so only the first ones of a run need to be tried.
            let continues = index == 0 || used[index - 1] || way.last() == Some(&(index - 1));
            if is_used {
                way.push(index);
            } else if continues && way.len() + still_needed < size {
                extended.push([&way[..], &[index]].concat());
            }
        }
        ways.append(&mut extended);
        if ways.len() > MOST_PLACEMENTS * MOST_PLACEMENTS {
            return None;
        }
    }
    ways.retain(|way| way.len() == size);
    (ways.len() <= MOST_PLACEMENTS).then_some(ways)
}

/// The shape whose boxes are drawn: the lines between them are stronger than any inside them.
fn drawn_shape(rows: &[&Line], columns: &[usize]) -> Option<Shape> {
    let marks_every = |step: usize, gaps: Vec<u16>| {
        let gaps = || gaps.iter().enumerate().skip(1);
        let between = gaps()
            .filter(|(at, _)| at % step == 0)
            .map(|(_, gap)| gap)
            .min();
        between
            > gaps()
                .filter(|(at, _)| at % step != 0)
                .map(|(_, gap)| gap)
                .max()
    };
    let has_bars = |shape: &Shape| {
        let gaps_of = |line: &Line| {
            columns
                .iter()
                .map(|&column| line.row.gaps[column])
                .collect()
        };
        rows.iter()
            .all(|line| marks_every(shape.box_width(), gaps_of(line)))
    };
    let has_rules = |shape: &Shape| {
        marks_every(
            shape.box_height(),
            rows.iter().map(|line| line.rule_above).collect(),
        )
    };
    let shapes = || Shape::of_size(rows.len());
    shapes().find(has_bars).or_else(|| shapes().find(has_rules))
}

fn read(rows: &[&Line], columns: &[usize], shape: Shape) -> Result<Position, ParseError> {
    let in_row = |line: &&Line| {
        columns
            .iter()
            .map(|&column| line.cell(column))
            .collect::<Vec<_>>()
    };
    let mut cells: Vec<Token> = rows.iter().flat_map(in_row).collect();
    let count = |wanted: fn(&Token) -> bool| cells.iter().filter(|cell| wanted(cell)).count();
    // A grid of pencil marks has them in its empty cells. In any other, `78` is a slip.
    if count(|cell| *cell == Token::Notes)
        < count(|cell| matches!(cell, Token::Empty(_) | Token::Blank))
    {
        cells
            .iter_mut()
            .filter(|cell| **cell == Token::Notes)
            .for_each(|cell| *cell = Token::Other);
    }
    let size = shape.size();
    position_of(shape, &cells, |index| {
        (rows[index / size].number, columns[index % size])
    })
}
