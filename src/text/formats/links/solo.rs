//! The game IDs of Simon Tatham's Solo, such as `2x3:a1_2c…`, alone or in a link.

use std::iter;

use crate::board::Shape;
use crate::text::support::cells::{self, BAD_CELL, Reading, Refusal, leading};
use crate::text::support::link::{Link, decoded};
use crate::text::token::Token;
use crate::text::variant::{DIAGONAL, JIGSAW, KILLER};

/// The fewest characters that are a description or a seed, and not a remark after a size.
const SHORTEST_DESCRIPTION: usize = 6;

pub(crate) fn read_link(link: &Link) -> Option<Reading> {
    let (page, id) = link.address.split_once('#')?;
    page.contains("solo").then(|| read(&decoded(id)))?
}

pub(crate) fn read(word: &str) -> Option<Reading> {
    let (height, rest) = number(word)?;
    let (width, rest) = rest.strip_prefix('x').and_then(number).unwrap_or((1, rest));
    let flags = leading(rest, |c| "xkjrmad248tbieu".contains(c));
    let is_seed = rest[flags.len()..].starts_with('#');
    let description = rest[flags.len()..].strip_prefix([':', '#'])?;
    let description = leading(description, |c| matches!(c, 'a'..='z' | '0'..='9' | '_'));
    let size = height * width;
    // Plain cells after a label such as `3x3:` are not Solo's.
    let is_plain = !description.contains(|c: char| c.is_alphabetic() && c != 'x')
        && (!description.contains('_') || description.len() == size * size);
    let has_boxes = width > 1 || flags.contains('j');
    if !has_boxes
        || is_plain && !is_seed
        || description.len() < SHORTEST_DESCRIPTION && flags.is_empty()
    {
        return None;
    }
    Some(match Shape::new(width, height) {
        _ if flags.contains('k') => Err(Refusal::Variant(KILLER)),
        _ if flags.contains('j') => Err(Refusal::Variant(JIGSAW)),
        _ if flags.contains('x') => Err(Refusal::Variant(DIAGONAL)),
        _ if is_seed => Err(Refusal::Unread("is a random seed, with no puzzle in it")),
        Some(shape) => cells::position(shape, cells(description)),
        None if cells(description).count() == size * size => Err(Refusal::Size(size)),
        None => return None,
    })
}

/// The small number at the start of `text`, and the rest.
fn number(text: &str) -> Option<(usize, &str)> {
    let digits = leading(text, |c| c.is_ascii_digit());
    Some((digits.parse::<u8>().ok()?.into(), &text[digits.len()..]))
}

/// A letter is a run of empty cells, a number a clue, and `_` stands between two clues.
fn cells(description: &str) -> impl Iterator<Item = Reading<Token>> {
    let pieces = (description.as_bytes()).chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    pieces.flat_map(|piece| match *piece {
        [b'_'] => iter::repeat_n(Ok(Token::Blank), 0),
        [letter @ b'a'..=b'z'] => iter::repeat_n(Ok(Token::Blank), usize::from(letter - b'a') + 1),
        [digit] => iter::repeat_n(cells::digit((digit - b'0').into(), Token::Clue), 1),
        _ => iter::repeat_n(Err(BAD_CELL), 1),
    })
}
