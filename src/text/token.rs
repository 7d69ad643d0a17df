//! What is written for one cell.

use super::ParseError;
use crate::board::{Board, Digit, Position, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// Nothing at all, as in an empty field. It may also be a margin around the grid.
    Blank,
    /// This character, standing for an empty cell.
    Empty(char),
    Clue(Digit),
    Entry(Digit),
    /// Bare pencil marks. In parentheses they are plainly an empty cell.
    Notes,
    /// Something that is none of these.
    Other,
}

/// What programs write for a missing value.
const NOTHING: [&str; 7] = ["none", "null", "nil", "nan", "na", "n/a", "#n/a"];

impl Token {
    fn of_char(character: char) -> Self {
        match character {
            '.' | '0' | '_' | '*' | '-' | 'x' | 'X' => Self::Empty(character),
            _ => Digit::from_char(character).map_or(Self::Other, Self::Clue),
        }
    }

    /// The cells of a word in which each character is one. A sign before a digit marks an entry,
    /// and a `?` after a cell marks a doubt, which changes nothing here.
    pub fn run(word: &str) -> impl Iterator<Item = Self> {
        let mut characters = word.chars().peekable();
        std::iter::from_fn(move || {
            let first = characters.next()?;
            let signed = matches!(first, '+' | '=' | '!' | 'u')
                .then(|| characters.next_if(|next| matches!(next, '1'..='9')))
                .flatten();
            characters.next_if_eq(&'?');
            Some(
                signed
                    .and_then(Digit::from_char)
                    .map_or(Self::of_char(first), Self::Entry),
            )
        })
    }

    /// A word or field that stands for one cell.
    pub fn of_word(word: &str) -> Self {
        let mut run = Self::run(word);
        let is_mark = |character: char| matches!(character, '1'..='9' | '[' | ']');
        let marks = word
            .trim_end_matches('?')
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'));
        match (run.next(), run.next()) {
            (None, _) => Self::Blank,
            _ if word == "?" => Self::Empty('.'),
            (Some(only), None) => only,
            _ if are_notes(word) => Self::Notes,
            _ if marks.is_some_and(|marks| marks.chars().all(is_mark)) => Self::Empty('.'),
            _ if NOTHING.iter().any(|name| word.eq_ignore_ascii_case(name)) => Self::Empty('.'),
            _ => Self::Other,
        }
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Clue(digit) | Self::Entry(digit) => Some(digit),
            _ => None,
        }
    }
}

/// Whether `word` is a set of digits.
fn are_notes(word: &str) -> bool {
    (word.char_indices())
        .all(|(at, digit)| matches!(digit, '1'..='9') && !word[..at].contains(digit))
}

/// The shape with `size` rows: `boxes` if it has that many, or else the usual one.
pub(super) fn shape_of_size(size: usize, boxes: Option<Shape>) -> Option<Shape> {
    boxes
        .filter(|boxes| boxes.size() == size)
        .or(Shape::of_size(size).next())
}

/// The position that `tokens` spell by rows. `place_of` gives a token's line, and its place there.
pub(super) fn position_of(
    shape: Shape,
    tokens: &[Token],
    place_of: impl Fn(usize) -> (usize, usize),
) -> Result<Position, ParseError> {
    let mut position = Position::from(Board::empty(shape));
    for (index, (cell, &token)) in shape.cells().zip(tokens).enumerate() {
        match token {
            Token::Other => {
                let (line, nth) = place_of(index);
                return Err(ParseError::NotADigit {
                    line,
                    cell: nth + 1,
                });
            }
            Token::Clue(digit) | Token::Entry(digit) if digit.index() >= shape.size() => {
                return Err(ParseError::DigitTooLarge {
                    line: place_of(index).0,
                    digit: digit.get(),
                    size: shape.size(),
                });
            }
            Token::Clue(digit) => position.set_clue(cell, Some(digit)),
            Token::Entry(digit) => position.set_entry(cell, Some(digit)),
            Token::Blank | Token::Empty(_) | Token::Notes => {}
        }
    }
    Ok(position)
}
