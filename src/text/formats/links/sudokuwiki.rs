//! SudokuWiki's links, and the codes in them.
//!
//! A code has one of three encodings: plain digits; two base-32 digits per cell; or "version B",
//! which is a header such as `S9B` followed by two base-36 digits per cell.

use crate::board::{Position, Shape};
use crate::text::form::Form;
use crate::text::formats::definition::{Exporter, TextFormat};
use crate::text::support::cells::{self, export_token};
use crate::text::support::error::{FormatError, FormatResult, INVALID_CELL, WRONG_CELL_COUNT};
use crate::text::support::link::WebLink;
use crate::text::support::prefix_while;
use crate::text::token::Token;
use crate::text::variant::{self, VariantKind};

pub(crate) const FORMAT: TextFormat = TextFormat {
    domains: &["sudokuwiki.org"],
    link: Some(|link, _| read_link(link)),
    code: Some(|word, _| read_code(word)),
    exporter: Some(Exporter {
        form: Form::SudokuWiki,
        shapes: &[Shape::BOX_3X3],
        write,
    }),
    ..TextFormat::named("SudokuWiki")
};

/// In version B, a clue is its digit, and an entry is its digit plus this.
const ENTRY_OFFSET: u64 = 9;
/// In version B, notes are their bit mask plus this.
const NOTES_OFFSET: u64 = 18;
const VERSION_B_RADIX: u32 = 36;
/// With fewer characters than this after a header, a word only happens to start like a code.
const MIN_VERSION_B_LENGTH: usize = 36;

fn read_link(link: &WebLink) -> Option<FormatResult> {
    let code = link.parameter("bd")?;
    let version_b = read_version_b(&code);
    if let Some(Err(FormatError::Variant(_))) = version_b {
        return version_b;
    }
    // Each variant has its own page on the site. In the older encodings, the page is the only sign
    // of a variant.
    let page = link.path();
    if !page.eq_ignore_ascii_case("sudoku.htm") && !code.starts_with("S6B") {
        let variant = variant::from_identifier(page).unwrap_or(VariantKind::Other);
        return Some(Err(FormatError::Variant(variant)));
    }
    version_b
        .or_else(|| read_base_32(&code))
        .or_else(|| Some(cells::parse_plain(&code, None)))
}

/// Reads a code outside a link.
fn read_code(word: &str) -> Option<FormatResult> {
    // The base-32 encoding has no header, so accept it only if it is valid and has a letter.
    // Otherwise the word may be a hash, or two plain puzzles joined together.
    read_version_b(word).or_else(|| {
        read_base_32(word).filter(|result| result.is_ok() && word.contains(char::is_alphabetic))
    })
}

fn read_version_b(code: &str) -> Option<FormatResult> {
    let (header, data) = prefix_while(code, |c| c.is_ascii_alphanumeric()).split_at_checked(3)?;
    if data.len() < MIN_VERSION_B_LENGTH {
        return None;
    }
    let variant = match header {
        "S9B" => return Some(read_version_b_cells(Shape::BOX_3X3, data)),
        "S6B" => return Some(read_version_b_cells(Shape::BOX_3X2, data)),
        "X9B" => VariantKind::Diagonal,
        "W9B" | "C9B" => VariantKind::ExtraRegions,
        "J9B" => VariantKind::Jigsaw,
        "L9B" | "L6C" | "M9B" => VariantKind::Killer,
        _ => return None,
    };
    Some(Err(FormatError::Variant(variant)))
}

fn read_version_b_cells(shape: Shape, data: &str) -> FormatResult {
    let token = |value| {
        if value <= ENTRY_OFFSET {
            return cells::clue(value);
        }
        if value <= NOTES_OFFSET {
            return cells::entry(value - ENTRY_OFFSET);
        }
        let marks = cells::marks_from_mask(value - NOTES_OFFSET)?;
        // The site writes every candidate for a cell that has no notes.
        Ok(if marks == shape.all_digits() {
            Token::Blank
        } else {
            Token::Notes(marks)
        })
    };
    cells::position(
        shape,
        parse_pairs(data, VERSION_B_RADIX).map(|value| token(value?)),
    )
}

/// The lowest bit of each value marks a clue, and the other bits are the mask of candidates.
fn read_base_32(code: &str) -> Option<FormatResult> {
    let data = prefix_while(code, |c| c.is_ascii_alphanumeric());
    let token = |value: u64| {
        let marks = cells::marks_from_mask(value >> 1)?;
        let is_clue = value & 1 == 1;
        match marks.single() {
            Some(digit) if is_clue => Ok(Token::Clue(digit)),
            Some(digit) => Ok(Token::Entry(digit)),
            None if is_clue => Err(INVALID_CELL),
            None => Ok(Token::Notes(marks)),
        }
    };
    (data.len() == 2 * Shape::MAX_CELLS).then(|| {
        cells::position(
            Shape::BOX_3X3,
            parse_pairs(data, 32).map(|value| token(value?)),
        )
    })
}

/// Parses each two characters of `data` as a number.
fn parse_pairs(data: &str, radix: u32) -> impl Iterator<Item = FormatResult<u64>> {
    (0..data.len()).step_by(2).map(move |start| {
        let pair = data.get(start..start + 2).ok_or(WRONG_CELL_COUNT)?;
        u64::from_str_radix(pair, radix).map_err(|_| INVALID_CELL)
    })
}

fn write(position: &Position) -> String {
    let shape = position.shape();
    let mut link = "https://www.sudokuwiki.org/sudoku.htm?bd=S9B".to_owned();
    for cell in shape.cells() {
        let value = match export_token(position, cell) {
            Token::Clue(digit) => u64::from(digit.get()),
            Token::Entry(digit) => ENTRY_OFFSET + u64::from(digit.get()),
            Token::Notes(marks) if !marks.is_empty() => NOTES_OFFSET + cells::marks_to_mask(marks),
            _ => NOTES_OFFSET + cells::marks_to_mask(shape.all_digits()),
        } as u32;
        link.extend(char::from_digit(value / VERSION_B_RADIX, VERSION_B_RADIX));
        link.extend(char::from_digit(value % VERSION_B_RADIX, VERSION_B_RADIX));
    }
    link
}
