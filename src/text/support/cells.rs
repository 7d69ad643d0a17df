//! What every named format gives: a position, or the reason for refusing it.

use crate::board::{Cell, Digit, DigitSet, Notes, Position, Shape};
use crate::text::error::ParseError;
use crate::text::token::{Token, position_of, shape_of_size};
use crate::text::variant::JIGSAW;

/// The most that a packed payload may unpack to, and the longest JSON object, in bytes. A puzzle
/// with all its notes takes about 5,000.
pub(crate) const MAX_UNPACKED_BYTES: usize = 1 << 20;

pub(crate) const TOO_LARGE: Refusal = Refusal::TooLarge("1 MB");
pub(crate) const BAD_CELL: Refusal = Refusal::Damaged("a cell holds no digit of this board");
pub(crate) const BAD_COUNT: Refusal = Refusal::Damaged("it has too few or too many cells");
pub(crate) const BAD_PACKING: Refusal = Refusal::Damaged("it cannot be unpacked");
pub(crate) const ON_SERVER: Refusal =
    Refusal::Unread("only names a puzzle on its site's server, and snapdoku fetches nothing");

pub(crate) type Reading<T = Position> = Result<T, Refusal>;

/// A [`ParseError`] that has yet to be given its format and its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Variant(&'static str),
    Size(usize),
    Damaged(&'static str),
    Unread(&'static str),
    TooLarge(&'static str),
}

impl Refusal {
    pub fn of(self, format: &'static str, line: usize) -> ParseError {
        match self {
            Self::Variant(variant) => ParseError::Variant { line, variant },
            Self::Size(size) => ParseError::Size { line, size },
            Self::Damaged(fault) => ParseError::Damaged {
                line,
                format,
                fault,
            },
            Self::Unread(reason) => ParseError::Unread {
                line,
                format,
                reason,
            },
            Self::TooLarge(limit) => ParseError::TooLarge {
                line,
                format,
                limit,
            },
        }
    }
}

pub(crate) fn shape(size: usize, boxes: Option<Shape>) -> Reading<Shape> {
    shape_of_size(size, boxes).ok_or(if size == 0 {
        BAD_COUNT
    } else {
        Refusal::Size(size)
    })
}

/// The shape of `size` whose boxes are these `regions`, one for each cell.
pub(crate) fn shape_of_regions<T: PartialEq>(size: usize, regions: &[T]) -> Reading<Shape> {
    let has_these_boxes = |shape: &Shape| {
        let cells = || shape.cells().map(|cell| shape.box_of(cell)).zip(regions);
        regions.len() == shape.cell_count()
            && cells().all(|(a, of_a)| cells().all(|(b, of_b)| (a == b) == (of_a == of_b)))
    };
    Shape::of_size(size)
        .find(has_these_boxes)
        .ok_or(Refusal::Variant(JIGSAW))
}

/// A clue or an entry, as `role` makes it. 0 is an empty cell.
pub(crate) fn digit(value: u64, role: fn(Digit) -> Token) -> Reading<Token> {
    match u8::try_from(value).ok().and_then(Digit::new) {
        Some(digit) => Ok(role(digit)),
        None if value == 0 => Ok(Token::Blank),
        None => Err(BAD_CELL),
    }
}

/// The digits of `mask`, in which bit d-1 stands for d.
pub(crate) fn marks(mask: u64) -> Reading<DigitSet> {
    let is_set = |digit: &Digit| mask >> digit.index() & 1 == 1;
    let digits = Shape::BOX_3X3.digits().filter(is_set).collect();
    (mask >> Shape::MAX_SIZE == 0)
        .then_some(digits)
        .ok_or(BAD_CELL)
}

pub(crate) fn position(shape: Shape, cells: impl IntoIterator<Item = Reading<Token>>) -> Reading {
    let cells = cells.into_iter().take(shape.cell_count() + 1);
    let tokens: Vec<Token> = cells.collect::<Reading<_>>()?;
    if tokens.len() != shape.cell_count() {
        return Err(BAD_COUNT);
    }
    position_of(shape, &tokens, |_| (0, 0)).map_err(|_| BAD_CELL)
}

/// A character for each cell, at the start of `text`.
pub(crate) fn plain(text: &str, boxes: Option<Shape>) -> Reading {
    let cells = leading(text, |c| c.is_alphanumeric() || "._*-".contains(c));
    // The full stop of a sentence looks like one more empty cell.
    let size = cells.len().isqrt();
    if !matches!(&cells.as_bytes()[size * size..], b"" | b".") {
        return Err(BAD_COUNT);
    }
    let tokens = Token::run(cells).take(size * size);
    position(shape(size, boxes)?, tokens.map(Ok))
}

/// The start of `text` that is written in an `alphabet`.
pub(crate) fn leading(text: &str, alphabet: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !alphabet(c)).unwrap_or(text.len())]
}

/// What a format writes for `cell`. Marks that were hard to read are never passed on as certain.
pub(crate) fn token_at(position: &Position, cell: Cell) -> Token {
    let notes = position.notes();
    match (position.givens()[cell], position.digits()[cell]) {
        (Some(digit), _) => Token::Clue(digit),
        (_, Some(digit)) => Token::Entry(digit),
        _ if !notes.is_unsure(cell) && notes.has_any(cell) => Token::Notes(notes.at(cell)),
        _ if position.has_complete_notes() => Token::Notes(position.digits().allowed(cell)),
        _ => Token::Blank,
    }
}

/// `position` with notes that hold what its digits allow, less the `struck` ones.
pub(crate) fn with_struck(position: Position, struck: &Notes) -> Position {
    let left = |cell| position.digits().allowed(cell) - struck.at(cell);
    match struck.is_empty() {
        true => position,
        false => position.with_notes(Notes::from_fn(position.shape(), left)),
    }
}

/// The reverse of [`marks`].
pub(crate) fn mask(marks: DigitSet) -> u64 {
    marks.iter().map(|digit| 1 << digit.index()).sum()
}
