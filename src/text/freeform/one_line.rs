//! Whole puzzles on one line: bare, beside names and ratings, or in pieces.

use super::row::Row;
use crate::board::{Board, Digit, Position, Shape};
use crate::text::error::ParseError;
use crate::text::token::{Token, position_of, shape_of_size};

/// The fewest cells that are surely meant as a puzzle, and not as a date, a hash or a row.
const SURELY_A_PUZZLE: usize = 28;
/// A word is a mistyped puzzle if at most one in this many of its characters is out of place.
const CELLS_PER_TYPO: usize = 16;
/// Sixteen digits with fewer empty cells than this are a puzzle only if the clues keep the rules.
const FEWEST_EMPTY_IN_4X4: usize = 6;

pub(crate) type Attempt = Result<Position, ParseError>;

/// A line of nothing but digits and dots. Long lists have this form, so it goes first and fast.
pub(crate) fn bare(text: &str, boxes: Option<Shape>) -> Option<Position> {
    let shape = shape_of_cells(text.len(), boxes).filter(|_| text.len() >= SURELY_A_PUZZLE)?;
    let mut digits = [None; Shape::MAX_CELLS];
    let mut all_fit = true;
    for (digit, byte) in digits.iter_mut().zip(text.bytes()) {
        let value = if byte == b'.' {
            0
        } else {
            byte.wrapping_sub(b'0')
        };
        all_fit &= usize::from(value) <= shape.size();
        *digit = Digit::new(value);
    }
    all_fit.then(|| Board::from_rows(shape, digits).into())
}

/// The puzzles that are written as single words, among other words.
pub(crate) fn among_words(text: &str, line: usize, boxes: Option<Shape>) -> Vec<Attempt> {
    let mut runs: Vec<Vec<Token>> = words(text)
        .filter(|word| word.len() >= Shape::BOX_2X2.cell_count())
        .map(|word| Token::run(word).collect())
        .collect();
    runs.retain(|run| is_meant_as_puzzle(run) || is_larger_puzzle(run));
    // Beside a puzzle, a shorter word is its name or number.
    let lengths = runs.iter().map(Vec::len);
    let best = lengths.max_by_key(|&cells| (cells == Shape::MAX_CELLS, cells));
    runs.retain(|run| Some(run.len()) == best);
    // And a full grid is its solution.
    let is_full = |run: &Vec<Token>| run.iter().all(|token| token.digit().is_some());
    if !runs.iter().all(is_full) {
        runs.retain(|run| !is_full(run));
    }
    runs.iter().map(|run| puzzle_of(run, line, boxes)).collect()
}

/// A 16×16 and its like have letters for digits.
fn is_larger_puzzle(cells: &[Token]) -> bool {
    let size = cells.len().isqrt();
    let empty = cells
        .iter()
        .filter(|cell| matches!(cell, Token::Empty('.' | '0')));
    size > Shape::MAX_SIZE
        && size * size == cells.len()
        && is_sudoku_size(size)
        && empty.count() > cells.len() / 4
}

/// The puzzle, if `row` is all of one. With `or_attempt`, the wrong number of cells will do.
pub(crate) fn of_row(
    row: &Row,
    or_attempt: bool,
    line: usize,
    boxes: Option<Shape>,
) -> Option<Attempt> {
    let is_whole = |cells: &&[Token]| shape_of_cells(cells.len(), None).is_some();
    let whole = [row.listed_cells(), &row.cells].into_iter().find(is_whole);
    let cells = whole.or(or_attempt.then_some(&row.cells))?;
    (row.is_clean() && is_meant_as_puzzle(cells)).then(|| puzzle_of(cells, line, boxes))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric() && !"._*-+?".contains(character))
}

/// Whether these cells, all on one line, are a puzzle or an attempt at one.
pub(crate) fn is_meant_as_puzzle(cells: &[Token]) -> bool {
    let count = |wanted: fn(&Token) -> bool| cells.iter().filter(|cell| wanted(cell)).count();
    let is_ruled_line = count(|cell| cell.digit().is_some()) == 0
        && count(|cell| matches!(cell, Token::Empty('.' | '0'))) < cells.len();
    let typos = count(|cell| *cell == Token::Other);
    if is_ruled_line || typos > cells.len() / CELLS_PER_TYPO {
        return false;
    }
    if cells.len() != Shape::BOX_2X2.cell_count() {
        return cells.len() >= SURELY_A_PUZZLE;
    }
    // Card numbers and timestamps have this length too.
    let empty: Vec<_> = cells.iter().filter(|cell| cell.digit().is_none()).collect();
    let keeps_rules = |position: Position| position.givens().clashes().is_empty();
    empty.windows(2).all(|pair| pair[0] == pair[1])
        && (empty.len() >= FEWEST_EMPTY_IN_4X4 || puzzle_of(cells, 0, None).is_ok_and(keeps_rules))
}

/// The puzzle that has these cells, all on `line`.
pub(crate) fn puzzle_of(cells: &[Token], line: usize, boxes: Option<Shape>) -> Attempt {
    let size = cells.len().isqrt();
    match shape_of_cells(cells.len(), boxes) {
        Some(shape) => position_of(shape, cells, |index| (line, index)),
        None if size * size == cells.len() && is_sudoku_size(size) => {
            Err(ParseError::Size { line, size })
        }
        None => Err(ParseError::CellCount {
            line,
            cells: cells.len(),
        }),
    }
}

/// Whether sudokus of this size are made, though snapdoku may not take them.
pub(crate) fn is_sudoku_size(size: usize) -> bool {
    matches!(size, 4 | 6 | 8 | 9 | 10 | 12 | 16 | 25)
}

pub(crate) fn shape_of_cells(cells: usize, boxes: Option<Shape>) -> Option<Shape> {
    shape_of_size(cells.isqrt(), boxes).filter(|shape| shape.cell_count() == cells)
}
