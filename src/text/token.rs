//! What is written for one cell.

use std::borrow::Cow;

use super::error::ParseError;
use crate::board::{Board, Digit, DigitSet, Notes, Position, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// Nothing at all, as in an empty field. It may also be a margin around the grid.
    Blank,
    /// This character, standing for an empty cell.
    Empty(char),
    Clue(Digit),
    Entry(Digit),
    /// Several digits with nothing around them: pencil marks in a grid of those, or else a slip.
    Digits(DigitSet),
    /// An empty cell with these pencil marks.
    Notes(DigitSet),
    /// The same, where they were hard to read.
    UnsureNotes(DigitSet),
    /// A spreadsheet's error.
    Failure,
    /// Something that is none of these.
    Other,
}

/// What programs write for a missing value.
const NOTHING: [&str; 8] = ["none", "null", "nil", "nan", "na", "n/a", "-1", "-1.0"];
/// Stands for a spreadsheet's error, whose own characters would start a comment or divide cells.
const FAILURE: char = '\u{1a}';

impl Token {
    fn of_char(character: char) -> Self {
        match character {
            '.' | '0' | '_' | '*' | '-' | 'x' | 'X' | '?' => Self::Empty(character),
            FAILURE => Self::Failure,
            _ => Digit::from_char(character).map_or(Self::Other, Self::Clue),
        }
    }

    /// The cells of a word in which each character is one. A sign before a digit marks an entry,
    /// and where something else marks the empty cells, `?` is a doubt, which changes nothing here.
    pub fn run(word: &str) -> impl Iterator<Item = Self> {
        let has_doubts = word.contains('?') && word.contains(['.', '0', '_']);
        let mut characters = word
            .chars()
            .filter(move |&c| !has_doubts || c != '?')
            .peekable();
        std::iter::from_fn(move || {
            let first = characters.next()?;
            let signed = matches!(first, '+' | '=' | '!' | 'u')
                .then(|| characters.next_if(|next| matches!(next, '1'..='9')))
                .flatten();
            Some(
                signed
                    .and_then(Digit::from_char)
                    .map_or(Self::of_char(first), Self::Entry),
            )
        })
    }

    /// A word or field that stands for one cell.
    pub fn of_word(word: &str) -> Self {
        // Markdown's bold. Around more than one cell, the stars could be empty ones.
        let unbold = |stars| {
            word.strip_prefix(stars)?
                .strip_suffix(stars)
                .filter(|cell| cell.len() == 1)
        };
        let word = unbold("**").or(unbold("__")).unwrap_or(word);
        let sure = word.strip_suffix('?').filter(|cell| !cell.is_empty());
        let mut run = Self::run(sure.unwrap_or(word));
        let marks = (sure.unwrap_or(word).strip_prefix('('))
            .and_then(|rest| digit_set(&rest.strip_suffix(')')?.replace(['[', ']'], "")));
        match (run.next(), run.next(), marks) {
            (None, ..) => Self::Blank,
            (Some(only), None, _) => only,
            (.., Some(marks)) if sure.is_some() => Self::UnsureNotes(marks),
            (.., Some(marks)) => Self::Notes(marks),
            _ if let Some(digits) = digit_set(word) => Self::Digits(digits),
            _ if NOTHING.iter().any(|name| word.eq_ignore_ascii_case(name)) => Self::Empty('.'),
            _ => Self::Other,
        }
    }

    pub fn is_digits(self) -> bool {
        matches!(self, Self::Digits(_))
    }

    /// Whether it is an empty cell that is written out, and so cannot be a margin.
    pub fn is_written_empty(self) -> bool {
        matches!(self, Self::Empty(_) | Self::Notes(_) | Self::UnsureNotes(_))
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Clue(digit) | Self::Entry(digit) => Some(digit),
            _ => None,
        }
    }
}

/// `text` with one character for each of a spreadsheet's errors, such as `#DIV/0!` and `Err:502`.
pub(crate) fn mark_failures(text: &str) -> Cow<'_, str> {
    const DIVIDERS: [char; 6] = [',', ';', '\t', ' ', '|', '"'];
    let marked = |piece: &str| match piece.trim_end_matches(DIVIDERS) {
        "#N/A" => piece.replace("#N/A", "."),
        word if word.starts_with("Err:5")
            || word.starts_with('#')
                && word.ends_with(['!', '?'])
                && word.len() > 4
                && !word.contains(char::is_lowercase) =>
        {
            piece.replace(word, FAILURE.encode_utf8(&mut [0]))
        }
        _ => piece.to_owned(),
    };
    match memchr::memchr2(b'#', b':', text.as_bytes()) {
        Some(_) => text.split_inclusive(DIVIDERS).map(marked).collect(),
        None => text.into(),
    }
}

/// The digits of a word that has nothing else, and none twice.
pub(crate) fn digit_set(word: &str) -> Option<DigitSet> {
    let digits: DigitSet = word.chars().map(Digit::from_char).collect::<Option<_>>()?;
    (digits.len() == word.len()).then_some(digits)
}

/// The shape with `size` rows: `boxes` if it has that many, or else the usual one.
pub(crate) fn shape_of_size(size: usize, boxes: Option<Shape>) -> Option<Shape> {
    boxes
        .filter(|boxes| boxes.size() == size)
        .or(Shape::of_size(size).next())
}

/// The position that `tokens` spell by rows. `place_of` gives a token's line, and its place there.
pub(crate) fn position_of(
    shape: Shape,
    tokens: &[Token],
    place_of: impl Fn(usize) -> (usize, usize),
) -> Result<Position, ParseError> {
    let mut position = Position::from(Board::empty(shape));
    let mut notes = Notes::default();
    for (index, (cell, &token)) in shape.cells().zip(tokens).enumerate() {
        let (line, nth) = place_of(index);
        let (size, place) = (shape.size(), nth + 1);
        match token {
            Token::Other => return Err(ParseError::NotADigit { line, cell: place }),
            Token::Failure => return Err(ParseError::SpreadsheetError { line, cell: place }),
            Token::Clue(digit) | Token::Entry(digit) if digit.index() >= size => {
                let digit = digit.get();
                return Err(ParseError::DigitTooLarge { line, digit, size });
            }
            Token::Clue(digit) => position.set_clue(cell, Some(digit)),
            Token::Entry(digit) => position.set_entry(cell, Some(digit)),
            Token::Digits(marks) | Token::Notes(marks) => notes.set(cell, marks),
            Token::UnsureNotes(marks) => notes.set_unsure(cell, marks),
            Token::Blank | Token::Empty(_) => {}
        }
    }
    Ok(position.with_notes(notes))
}
