//! Converts between positions and the numbers that formats store for their cells.

use super::error::{FormatError, FormatResult, INVALID_CELL, WRONG_CELL_COUNT};
use super::prefix_while;
use crate::board::{Cell, Digit, DigitSet, Notes, Position, Shape};
use crate::text::token::{Token, build_position, shape_of_size};
use crate::text::variant::VariantKind;

/// The shape with `size` rows, preferring `boxes`.
pub(crate) fn shape(size: usize, boxes: Option<Shape>) -> FormatResult<Shape> {
    if size == 0 {
        return Err(WRONG_CELL_COUNT);
    }
    shape_of_size(size, boxes).ok_or(FormatError::Size(size))
}

/// The shape whose boxes are `regions`, which holds a region's ID for each cell.
pub(crate) fn shape_of_regions<T: PartialEq>(size: usize, regions: &[T]) -> FormatResult<Shape> {
    let has_these_boxes = |shape: &Shape| {
        let cells = || shape.cells().map(|cell| shape.box_of(cell)).zip(regions);
        regions.len() == shape.cell_count()
            && cells().all(|(box_a, region_a)| {
                cells().all(|(box_b, region_b)| (box_a == box_b) == (region_a == region_b))
            })
    };
    Shape::of_size(size)
        .find(has_these_boxes)
        .ok_or(FormatError::Variant(VariantKind::Jigsaw))
}

/// The token for a clue, or an empty cell if `value` is 0.
pub(crate) fn clue(value: u64) -> FormatResult<Token> {
    Ok(digit(value)?.map_or(Token::Blank, Token::Clue))
}

/// The token for an entry, or an empty cell if `value` is 0.
pub(crate) fn entry(value: u64) -> FormatResult<Token> {
    Ok(digit(value)?.map_or(Token::Blank, Token::Entry))
}

/// The digit with this `value`, or `None` for 0.
pub(crate) fn digit(value: u64) -> FormatResult<Option<Digit>> {
    if value == 0 {
        return Ok(None);
    }
    let digit = u8::try_from(value).ok().and_then(Digit::new);
    digit.map(Some).ok_or(INVALID_CELL)
}

/// The digits in `mask`, where the lowest bit stands for 1.
pub(crate) fn marks_from_mask(mask: u64) -> FormatResult<DigitSet> {
    if mask >> Shape::MAX_SIZE != 0 {
        return Err(INVALID_CELL);
    }
    let is_set = |digit: &Digit| mask >> digit.index() & 1 == 1;
    Ok(Shape::BOX_3X3.digits().filter(is_set).collect())
}

/// The inverse of [`marks_from_mask`].
pub(crate) fn marks_to_mask(marks: DigitSet) -> u64 {
    marks.iter().map(|digit| 1 << digit.index()).sum()
}

/// Builds a position from exactly one token per cell, in row-major order.
pub(crate) fn position(
    shape: Shape,
    tokens: impl IntoIterator<Item = FormatResult<Token>>,
) -> FormatResult {
    // One extra token is enough to detect that there are too many.
    let tokens = tokens.into_iter().take(shape.cell_count() + 1);
    let tokens: Vec<Token> = tokens.collect::<FormatResult<_>>()?;
    if tokens.len() != shape.cell_count() {
        return Err(WRONG_CELL_COUNT);
    }
    build_position(shape, &tokens, |_| (0, 0)).map_err(|_| INVALID_CELL)
}

/// Parses the start of `text` as one character per cell.
pub(crate) fn parse_plain(text: &str, boxes: Option<Shape>) -> FormatResult {
    let cells = prefix_while(text, |c| c.is_alphanumeric() || "._*-".contains(c));
    let size = cells.len().isqrt();
    // The full stop of a sentence looks like one more empty cell.
    if !matches!(&cells.as_bytes()[size * size..], b"" | b".") {
        return Err(WRONG_CELL_COUNT);
    }
    let tokens = Token::parse_each(cells).take(size * size);
    position(shape(size, boxes)?, tokens.map(Ok))
}

/// The token to export for `cell`.
///
/// No format can flag notes as unsure, so those are omitted. Among complete notes they are replaced
/// by all the candidates that the digits allow.
pub(crate) fn export_token(position: &Position, cell: Cell) -> Token {
    let notes = position.notes();
    match (position.givens()[cell], position.digits()[cell]) {
        (Some(digit), _) => Token::Clue(digit),
        (_, Some(digit)) => Token::Entry(digit),
        _ if !notes.is_unsure(cell) && notes.has_any(cell) => Token::Notes(notes.at(cell)),
        _ if position.has_complete_notes() => Token::Notes(position.digits().candidates(cell)),
        _ => Token::Blank,
    }
}

/// Gives `position` complete notes: the candidates that its digits allow, minus the `eliminated`
/// ones. If nothing is eliminated, the position is unchanged.
pub(crate) fn with_eliminations(position: Position, eliminated: &Notes) -> Position {
    if eliminated.is_empty() {
        return position;
    }
    let remaining = |cell| position.digits().candidates(cell) - eliminated.at(cell);
    position.with_notes(Notes::from_fn(position.shape(), remaining))
}
