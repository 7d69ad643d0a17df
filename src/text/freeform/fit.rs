//! Choosing the rows and columns that make a grid, where some empty ones are spare.

use super::one_line::is_sudoku_size;
use super::row::{Line, count};
use crate::board::{DigitSet, Position, Shape};
use crate::solve::solve;
use crate::text::error::ParseError;
use crate::text::parsed::Parsed;
use crate::text::token::{Token, position_of, shape_of_size};

/// How many ways to drop spare rows, or columns, are tried before the grid counts as ambiguous.
const MOST_PLACEMENTS: usize = 32;

/// Reads the grid from `line` on, in which each row should have `width` cells.
pub(crate) fn place(
    lines: &[Line],
    width: usize,
    line: usize,
    boxes: Option<Shape>,
) -> Result<Parsed, ParseError> {
    if let Some(odd) = lines.iter().find(|line| line.width() != width) {
        return Err(ParseError::RowLength {
            line: odd.number,
            cells: odd.width(),
            size: width,
        });
    }
    let is_used = |column| lines.iter().any(|line| line.cell(column) != Token::Blank);
    let table = Table {
        lines,
        line,
        used_rows: lines.iter().map(|line| !line.row.is_blank()).collect(),
        used_columns: (0..width).map(is_used).collect(),
    };
    match (table.shape(boxes), lines.len()) {
        (Some(shape), _) => table.best_reading(shape),
        (None, size) if size == width && is_sudoku_size(size) => {
            Err(ParseError::Size { line, size })
        }
        (None, rows) => Err(ParseError::NotSquare {
            line,
            rows,
            columns: width,
        }),
    }
}

/// Rows of one width, and which rows and columns have anything written in them.
struct Table<'a> {
    lines: &'a [Line],
    /// Where it starts, for faults.
    line: usize,
    used_rows: Vec<bool>,
    used_columns: Vec<bool>,
}

impl Table<'_> {
    /// The shape that holds all that is written, and fits in the table.
    fn shape(&self, boxes: Option<Shape>) -> Option<Shape> {
        let used = |flags: &[bool]| flags.iter().filter(|&&used| used).count();
        let width = self.used_columns.len();
        let least = used(&self.used_rows).max(used(&self.used_columns));
        let mut most = width.min(self.lines.len());
        // Where empty cells are written out, blank ones can only be margins.
        if count(self.lines, Token::is_written_empty) > 0 {
            most = most.min(least);
        }
        match shape_of_size(width, boxes) {
            Some(shape) if (least..=most).contains(&width) => Some(shape),
            // Rows that are too few for their width must not pass for a smaller puzzle.
            Some(_) => shape_of_size(least, boxes).filter(|_| least <= most),
            None => (least..=most).find_map(|size| shape_of_size(size, boxes)),
        }
    }

    fn best_reading(&self, shape: Shape) -> Result<Parsed, ParseError> {
        let found = |position| Parsed::new(self.line, Ok(position));
        let likely = self.readings(shape, within_margins, within_margins)?;
        let has_no_spare = self.lines.len().max(self.used_columns.len()) == shape.size();
        if let ([only], true) = (&likely[..], has_no_spare) {
            return Ok(found(*only));
        }
        // A grid that is shifted against its boxes is hardly ever a proper puzzle.
        let proper = |mut readings: Vec<Position>| {
            readings.retain(|position| solve(position.givens()).unique().is_some());
            readings
        };
        // A stray empty row can be anywhere, and one inside a band swaps two rows of a proper
        // puzzle. A stray column inside a box is too rare to make every margin suspect.
        let mut best = proper(self.readings(shape, anywhere, around_boxes)?);
        if best.is_empty() {
            best = proper(match self.readings(shape, anywhere, anywhere) {
                Err(fault) if likely.is_empty() => return Err(fault),
                readings => readings.unwrap_or_default(),
            });
        }
        let unbroken: Vec<_> = best.iter().filter(|one| likely.contains(one)).collect();
        match (&best[..], &likely[..], &unbroken[..]) {
            ([only], ..) | ([], [only], _) => Ok(found(*only)),
            (.., [only]) => Ok(Parsed {
                has_rival: true,
                ..found(**only)
            }),
            _ => Err(ParseError::Ambiguous(self.line)),
        }
    }

    fn readings(
        &self,
        shape: Shape,
        of_rows: Placements,
        of_columns: Placements,
    ) -> Result<Vec<Position>, ParseError> {
        let too_many = || ParseError::Ambiguous(self.line);
        let column_choices = of_columns(&self.used_columns, shape).ok_or_else(too_many)?;
        let mut readings = Vec::new();
        for rows in of_rows(&self.used_rows, shape).ok_or_else(too_many)? {
            let rows: Vec<&Line> = rows.iter().map(|&row| &self.lines[row]).collect();
            for columns in &column_choices {
                let shape = drawn_shape(&rows, columns).unwrap_or(shape);
                readings.push(read(&rows, columns, shape)?);
            }
        }
        Ok(readings)
    }
}

/// Ways to pick a shape's rows or columns, with all the used ones among them. None if too many.
type Placements = fn(&[bool], Shape) -> Option<Vec<Vec<usize>>>;

/// Drops spare indices only at the ends, since margins are the usual kind.
fn within_margins(used: &[bool], shape: Shape) -> Option<Vec<Vec<usize>>> {
    let size = shape.size();
    let first = used.iter().position(|&used| used)?;
    let last = used.iter().rposition(|&used| used)?;
    let starts = (last + 1).saturating_sub(size)..=first.min(used.len() - size);
    Some(
        starts
            .map(|start| (start..start + size).collect())
            .collect(),
    )
}

/// Drops spare columns at the ends, and perhaps also one after each box.
fn around_boxes(used: &[bool], shape: Shape) -> Option<Vec<Vec<usize>>> {
    let spaced = |start: usize| -> Vec<usize> {
        let column = |nth| start + nth + nth / shape.box_width();
        (0..shape.size()).map(column).collect()
    };
    let fits = |way: &Vec<usize>| {
        way.iter().all(|&index| index < used.len())
            && (0..used.len()).all(|index| !used[index] || way.contains(&index))
    };
    let first = used.iter().position(|&used| used)?;
    let starts = first.saturating_sub(shape.box_width())..=first;
    let mut ways = within_margins(used, shape)?;
    ways.extend(starts.map(spaced).filter(fits));
    Some(ways)
}

fn anywhere(used: &[bool], shape: Shape) -> Option<Vec<Vec<usize>>> {
    let size = shape.size();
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
    // A grid of pencil marks has them in its empty cells. In any other, `78` is a slip.
    let is_marked = |cell: &&Token| matches!(cell, Token::Digits(_) | Token::Notes(_));
    let marked = cells.iter().filter(is_marked).count();
    if 2 * marked < cells.iter().filter(|cell| cell.digit().is_none()).count() {
        let slips = cells.iter_mut().filter(|cell| cell.is_digits());
        slips.for_each(|cell| *cell = Token::Other);
    }
    let size = shape.size();
    let place_of = |index: usize| (rows[index / size].number, columns[index % size]);
    position_of(shape, &cells, place_of).map(without_digit_map)
}

/// `candidates --digit` marks where one digit can go, which says nothing about the others.
fn without_digit_map(position: Position) -> Position {
    let (shape, notes) = (position.shape(), position.notes());
    let mut marked = shape.cells().filter(|&cell| notes.has_any(cell));
    let digits: DigitSet = marked.clone().flat_map(|cell| notes.marks(cell)).collect();
    let has_rival = |cell| shape.peers(cell).any(|peer| notes.has_any(peer));
    match digits.len() == 1 && marked.any(has_rival) {
        true => position.without_notes(),
        false => position,
    }
}
