//! SudokuWiki's links and codes: plain digits, two base-32 digits for each cell, or version B.

use crate::board::{Position, Shape};
use crate::text::support::cells::{self, BAD_CELL, BAD_COUNT, Reading, Refusal, leading, token_at};
use crate::text::support::link::Link;
use crate::text::token::Token;
use crate::text::variant::{self, DIAGONAL, EXTRA_REGIONS, JIGSAW, KILLER};

/// In version B, a value up to this is a clue; up to twice this an entry; above that a mask.
const LAST_CLUE: u64 = 9;
const LAST_ENTRY: u64 = 2 * LAST_CLUE;
/// The fewest characters after a header that are a board, and not a name that starts alike.
const SHORTEST_CODE: usize = 36;

pub(crate) fn read_link(link: &Link) -> Option<Reading> {
    let (data, page) = (link.parameter("bd")?, link.path());
    // Only the page tells the rules of plain digits.
    let is_classic = page.eq_ignore_ascii_case("sudoku.htm") || data.starts_with("S6B");
    let packed = version_b(&data);
    Some(match packed {
        Some(Err(Refusal::Variant(_))) => return packed,
        _ if !is_classic => Err(Refusal::Variant(
            variant::named_in(page).unwrap_or("one for another of SudokuWiki's solvers"),
        )),
        _ => (packed.or_else(|| base_32(&data))).unwrap_or_else(|| cells::plain(&data, None)),
    })
}

/// The data of a link, by itself.
pub(crate) fn read_code(word: &str) -> Option<Reading> {
    // With no header, only that it makes sense tells it from a hash or from two puzzles.
    let headless =
        || base_32(word).filter(|read| read.is_ok() && word.contains(char::is_alphabetic));
    version_b(word).or_else(headless)
}

fn version_b(data: &str) -> Option<Reading> {
    let (header, cells) = leading(data, |c| c.is_ascii_alphanumeric()).split_at_checked(3)?;
    let variant = |name| Err(Refusal::Variant(name));
    Some(match header {
        _ if cells.len() < SHORTEST_CODE => return None,
        "S9B" => classic(Shape::BOX_3X3, cells),
        "S6B" => classic(Shape::BOX_3X2, cells),
        "X9B" => variant(DIAGONAL),
        "W9B" | "C9B" => variant(EXTRA_REGIONS),
        "J9B" => variant(JIGSAW),
        "L9B" | "L6C" | "M9B" => variant(KILLER),
        _ => return None,
    })
}

fn classic(shape: Shape, cells: &str) -> Reading {
    let cell = |value| match value {
        ..=LAST_CLUE => cells::digit(value, Token::Clue),
        _ if value <= LAST_ENTRY => cells::digit(value - LAST_CLUE, Token::Entry),
        // The site writes every candidate for a cell without notes.
        _ => cells::marks(value - LAST_ENTRY).map(|marks| match marks == shape.all_digits() {
            true => Token::Blank,
            false => Token::Notes(marks),
        }),
    };
    cells::position(shape, pairs(cells, 36).map(|value| cell(value?)))
}

/// Twice a mask, and one more for a clue.
fn base_32(data: &str) -> Option<Reading> {
    let cells = leading(data, |c| c.is_ascii_alphanumeric());
    let cell = |value: u64| {
        let marks = cells::marks(value / 2)?;
        match (marks.single(), value % 2 == 1) {
            (Some(digit), true) => Ok(Token::Clue(digit)),
            (Some(digit), false) => Ok(Token::Entry(digit)),
            (None, true) => Err(BAD_CELL),
            (None, false) => Ok(Token::Notes(marks)),
        }
    };
    (cells.len() == 2 * Shape::MAX_CELLS)
        .then(|| cells::position(Shape::BOX_3X3, pairs(cells, 32).map(|value| cell(value?))))
}

fn pairs(cells: &str, base: u32) -> impl Iterator<Item = Reading<u64>> {
    (0..cells.len()).step_by(2).map(move |at| {
        u64::from_str_radix(cells.get(at..at + 2).ok_or(BAD_COUNT)?, base).map_err(|_| BAD_CELL)
    })
}

pub(crate) fn write(position: &Position) -> String {
    let shape = position.shape();
    let mut link = "https://www.sudokuwiki.org/sudoku.htm?bd=S9B".to_owned();
    for cell in shape.cells() {
        let value = match token_at(position, cell) {
            Token::Clue(digit) => u64::from(digit.get()),
            Token::Entry(digit) => LAST_CLUE + u64::from(digit.get()),
            Token::Notes(marks) if !marks.is_empty() => LAST_ENTRY + cells::mask(marks),
            _ => LAST_ENTRY + cells::mask(shape.all_digits()),
        } as u32;
        link.extend(
            [value / 36, value % 36]
                .map(|digit| char::from_digit(digit, 36))
                .into_iter()
                .flatten(),
        );
    }
    link
}
