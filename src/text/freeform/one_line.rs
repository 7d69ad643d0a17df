//! Finds whole puzzles on a single line: alone, beside names and ratings, or split by separators.

use super::row::TokenRow;
use crate::board::{Board, Digit, Position, Shape};
use crate::text::error::{ParseError, ParseResult};
use crate::text::token::{Token, build_position, shape_of_size};

/// From this many cells on, a line is a puzzle and not a date, an ID or a single row.
const MIN_PUZZLE_CELLS: usize = 28;
/// A mistyped puzzle may have one invalid character per this many cells. A word with more is not a
/// puzzle.
const CELLS_PER_TYPO: usize = 16;
/// Sixteen cells with fewer empty ones than this count as a 4×4 only if no clues conflict.
const MIN_EMPTY_CELLS_IN_4X4: usize = 6;

/// Parses a line that has only digits and dots. This is the fast path for long lists.
pub(crate) fn parse_plain(text: &str, boxes: Option<Shape>) -> Option<Position> {
    let shape =
        shape_of_cell_count(text.len(), boxes).filter(|_| text.len() >= MIN_PUZZLE_CELLS)?;
    let mut digits = [None; Shape::MAX_CELLS];
    let mut all_valid = true;
    for (digit, byte) in digits.iter_mut().zip(text.bytes()) {
        let value = if byte == b'.' {
            0
        } else {
            byte.wrapping_sub(b'0')
        };
        all_valid &= usize::from(value) <= shape.size();
        *digit = Digit::new(value);
    }
    all_valid.then(|| Board::from_rows(shape, digits).into())
}

/// Finds the puzzles in `text` that are each written as a single word.
pub(crate) fn find_in_words(text: &str, line: usize, boxes: Option<Shape>) -> Vec<ParseResult> {
    let mut words: Vec<Vec<Token>> = text
        .split(|c: char| !c.is_alphanumeric() && !"._*-+?".contains(c))
        .filter(|word| word.len() >= Shape::BOX_2X2.cell_count())
        .map(|word| Token::parse_each(word).collect())
        .collect();
    words.retain(|cells| looks_like_puzzle(cells) || looks_like_large_puzzle(cells));
    // Keep the 9×9s, or else the longest words. Any others are names or serial numbers.
    let lengths = words.iter().map(Vec::len);
    let best_length = lengths.max_by_key(|&length| (length == Shape::MAX_CELLS, length));
    words.retain(|cells| Some(cells.len()) == best_length);
    // A full grid beside a puzzle is its solution.
    let is_full = |cells: &Vec<Token>| cells.iter().all(|cell| cell.digit().is_some());
    if !words.iter().all(is_full) {
        words.retain(|cells| !is_full(cells));
    }
    words
        .iter()
        .map(|cells| parse_cells(cells, line, boxes))
        .collect()
}

/// Parses `row` as a whole puzzle, if it looks like one.
///
/// A row with the wrong number of cells gives an error if `report_miscount` is set, or else `None`.
pub(crate) fn parse_row(
    row: &TokenRow,
    report_miscount: bool,
    line: usize,
    boxes: Option<Shape>,
) -> Option<ParseResult> {
    let cells = [row.list_items(), &row.cells]
        .into_iter()
        .find(|cells| shape_of_cell_count(cells.len(), None).is_some())
        .or(report_miscount.then_some(&row.cells))?;
    (row.is_valid() && looks_like_puzzle(cells)).then(|| parse_cells(cells, line, boxes))
}

/// Whether `cells` are meant as a whole puzzle, even if they have a typo or the wrong count.
pub(super) fn looks_like_puzzle(cells: &[Token]) -> bool {
    let count = |predicate: fn(&Token) -> bool| cells.iter().filter(|cell| predicate(cell)).count();
    // Only dots and zeros can be an empty board. Dashes or stars are a horizontal line.
    let is_border = count(|cell| cell.digit().is_some()) == 0
        && count(|cell| matches!(cell, Token::Empty('.' | '0'))) < cells.len();
    let typos = count(|cell| *cell == Token::Invalid);
    if is_border || typos > cells.len() / CELLS_PER_TYPO {
        return false;
    }
    if cells.len() != Shape::BOX_2X2.cell_count() {
        return cells.len() >= MIN_PUZZLE_CELLS;
    }
    // Card numbers and timestamps also have sixteen characters, and must not be printed back.
    let empty: Vec<_> = cells.iter().filter(|cell| cell.digit().is_none()).collect();
    let has_one_empty_symbol = empty.windows(2).all(|pair| pair[0] == pair[1]);
    let has_no_conflict = |position: Position| position.givens().clashes().is_empty();
    has_one_empty_symbol
        && (empty.len() >= MIN_EMPTY_CELLS_IN_4X4
            || parse_cells(cells, 0, None).is_ok_and(has_no_conflict))
}

/// Whether `cells` are a board such as a 16×16, whose letters would otherwise count as typos.
fn looks_like_large_puzzle(cells: &[Token]) -> bool {
    let size = cells.len().isqrt();
    let empty = cells
        .iter()
        .filter(|cell| matches!(cell, Token::Empty('.' | '0')));
    size > Shape::MAX_SIZE
        && size * size == cells.len()
        && is_published_size(size)
        && empty.count() > cells.len() / 4
}

/// Builds a position from `cells`, which are all on `line`.
pub(super) fn parse_cells(cells: &[Token], line: usize, boxes: Option<Shape>) -> ParseResult {
    let size = cells.len().isqrt();
    match shape_of_cell_count(cells.len(), boxes) {
        Some(shape) => build_position(shape, cells, |index| (line, index)),
        None if size * size == cells.len() && is_published_size(size) => {
            Err(ParseError::Size { line, size })
        }
        None => Err(ParseError::CellCount {
            line,
            cells: cells.len(),
        }),
    }
}

/// Whether sudokus of this size are published, whether or not snapdoku supports them.
pub(super) fn is_published_size(size: usize) -> bool {
    matches!(size, 4 | 6 | 8 | 9 | 10 | 12 | 16 | 25)
}

/// The supported shape that has `count` cells, preferring `boxes`.
pub(crate) fn shape_of_cell_count(count: usize, boxes: Option<Shape>) -> Option<Shape> {
    shape_of_size(count.isqrt(), boxes).filter(|shape| shape.cell_count() == count)
}
