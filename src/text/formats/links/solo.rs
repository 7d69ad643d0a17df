//! The game IDs of Simon Tatham's Solo, alone or in a link.
//!
//! An ID such as `2x3:a1_2c…` holds the height and width of a box, optional flags, and then either
//! `:` and the cells or `#` and a random seed.

use std::iter;

use crate::board::Shape;
use crate::text::error::UnsupportedContent;
use crate::text::formats::definition::TextFormat;
use crate::text::support::error::{FormatError, FormatResult, INVALID_CELL};
use crate::text::support::link::{WebLink, percent_decode};
use crate::text::support::{cells, prefix_while};
use crate::text::token::Token;
use crate::text::variant::VariantKind;

/// Solo is hosted on many sites, so it has no domains.
pub(crate) const FORMAT: TextFormat = TextFormat {
    link: Some(|link, _| read_link(link)),
    code: Some(|word, _| read_id(word)),
    ..TextFormat::named("Solo")
};

/// The characters of the flags for variants, symmetry and difficulty.
const FLAG_CHARACTERS: &str = "xkjrmad248tbieu";
/// With fewer characters than this after a size, the text is a remark and not cells or a seed.
const MIN_DESCRIPTION_LENGTH: usize = 6;

fn read_link(link: &WebLink) -> Option<FormatResult> {
    let (page, id) = link.target.split_once('#')?;
    if !page.contains("solo") {
        return None;
    }
    read_id(&percent_decode(id))
}

fn read_id(id: &str) -> Option<FormatResult> {
    let (height, rest) = split_number(id)?;
    let (width, rest) = rest
        .strip_prefix('x')
        .and_then(split_number)
        .unwrap_or((1, rest));
    let (flags, rest) = rest.split_at(prefix_while(rest, |c| FLAG_CHARACTERS.contains(c)).len());
    let is_seed = rest.starts_with('#');
    let description = rest.strip_prefix([':', '#'])?;
    let description = prefix_while(description, |c| matches!(c, 'a'..='z' | '0'..='9' | '_'));
    let size = height * width;

    // Only a jigsaw has a single number for its size.
    let has_boxes = width > 1 || flags.contains('j');
    // `3x3:` may also be a label before ordinary cells.
    let is_plain_cells = !is_seed
        && !description.contains(|c: char| c.is_alphabetic() && c != 'x')
        && (!description.contains('_') || description.len() == size * size);
    let is_remark = description.len() < MIN_DESCRIPTION_LENGTH && flags.is_empty();
    if !has_boxes || is_plain_cells || is_remark {
        return None;
    }
    Some(match Shape::new(width, height) {
        _ if flags.contains('k') => Err(FormatError::Variant(VariantKind::Killer)),
        _ if flags.contains('j') => Err(FormatError::Variant(VariantKind::Jigsaw)),
        _ if flags.contains('x') => Err(FormatError::Variant(VariantKind::Diagonal)),
        _ if is_seed => Err(FormatError::Unsupported(UnsupportedContent::Seed)),
        Some(shape) => cells::position(shape, parse_cells(description)),
        None if parse_cells(description).count() == size * size => Err(FormatError::Size(size)),
        None => return None,
    })
}

/// Splits a number below 256 off the start of `text`.
fn split_number(text: &str) -> Option<(usize, &str)> {
    let digits = prefix_while(text, |c| c.is_ascii_digit());
    Some((digits.parse::<u8>().ok()?.into(), &text[digits.len()..]))
}

/// A number is a clue, and `_` separates two clues. `a` is one empty cell, `b` is two, and so on.
fn parse_cells(description: &str) -> impl Iterator<Item = FormatResult<Token>> {
    description
        .as_bytes()
        .chunk_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit())
        .filter(|item| *item != b"_")
        .flat_map(|item| match *item {
            [letter @ b'a'..=b'z'] => {
                iter::repeat_n(Ok(Token::Blank), usize::from(letter - b'a') + 1)
            }
            [digit] => iter::repeat_n(cells::clue((digit - b'0').into()), 1),
            _ => iter::repeat_n(Err(INVALID_CELL), 1),
        })
}
