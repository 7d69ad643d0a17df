//! The text of a single cell as a [`Token`], and the conversion of tokens into a position.

use std::borrow::Cow;

use super::error::{ParseError, ParseResult};
use crate::board::{Board, Digit, DigitSet, Notes, Position, Shape};

/// The words that programs write for a missing value.
const NULL_WORDS: [&str; 8] = ["none", "null", "nil", "nan", "na", "n/a", "-1", "-1.0"];
/// Replaces a spreadsheet error, whose own characters would start a comment or separate cells.
const ERROR_PLACEHOLDER: char = '\u{1a}';

/// What the text says about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// No text at all, as in an empty field. This is an empty cell or a margin around the grid.
    Blank,
    /// An empty cell, written as this character.
    Empty(char),
    Clue(Digit),
    Entry(Digit),
    /// Several bare digits: pencil marks in a grid of candidates, and a typo in any other grid.
    Digits(DigitSet),
    /// An empty cell with these pencil marks.
    Notes(DigitSet),
    /// An empty cell whose pencil marks were hard to read.
    UnsureNotes(DigitSet),
    SpreadsheetError,
    /// Text that is not a cell.
    Invalid,
}

impl Token {
    fn from_char(character: char) -> Self {
        match character {
            '.' | '0' | '_' | '*' | '-' | 'x' | 'X' | '?' => Self::Empty(character),
            ERROR_PLACEHOLDER => Self::SpreadsheetError,
            _ => Digit::from_char(character).map_or(Self::Invalid, Self::Clue),
        }
    }

    /// Parses a word that has one character per cell. A sign before a digit marks an entry.
    pub fn parse_each(word: &str) -> impl Iterator<Item = Self> {
        // If another character stands for empty cells, `?` only marks the previous cell as
        // doubtful.
        let has_doubt_marks = word.contains('?') && word.contains(['.', '0', '_']);
        let mut characters = word
            .chars()
            .filter(move |&character| !has_doubt_marks || character != '?')
            .peekable();
        std::iter::from_fn(move || {
            let first = characters.next()?;
            if matches!(first, '+' | '=' | '!' | 'u')
                && let Some(digit) = characters.next_if(|next| matches!(next, '1'..='9'))
            {
                return Digit::from_char(digit).map(Self::Entry);
            }
            Some(Self::from_char(first))
        })
    }

    /// Parses a word or field that stands for a single cell.
    pub fn parse(word: &str) -> Self {
        let word = strip_bold(word);
        let (content, is_doubtful) = match word.strip_suffix('?') {
            Some(content) if !content.is_empty() => (content, true),
            _ => (word, false),
        };
        let mut tokens = Self::parse_each(content);
        match (tokens.next(), tokens.next()) {
            (None, _) => return Self::Blank,
            (Some(token), None) => return token,
            _ => {}
        }
        if let Some(marks) = parse_parenthesized_marks(content) {
            if is_doubtful {
                Self::UnsureNotes(marks)
            } else {
                Self::Notes(marks)
            }
        } else if let Some(digits) = parse_digit_set(word) {
            Self::Digits(digits)
        } else if NULL_WORDS
            .iter()
            .any(|null| word.eq_ignore_ascii_case(null))
        {
            Self::Empty('.')
        } else {
            Self::Invalid
        }
    }

    pub fn is_digits(self) -> bool {
        matches!(self, Self::Digits(_))
    }

    /// Whether this is an empty cell that has text of its own, and so cannot be a margin.
    pub fn is_explicitly_empty(self) -> bool {
        matches!(self, Self::Empty(_) | Self::Notes(_) | Self::UnsureNotes(_))
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Clue(digit) | Self::Entry(digit) => Some(digit),
            _ => None,
        }
    }
}

/// Removes Markdown's bold markers from around a single character. Longer words are left alone,
/// because there `*` and `_` may be empty cells.
fn strip_bold(word: &str) -> &str {
    ["**", "__"]
        .into_iter()
        .filter_map(|marker| word.strip_prefix(marker)?.strip_suffix(marker))
        .find(|content| content.len() == 1)
        .unwrap_or(word)
}

/// Parses `(359)`. Square brackets, which highlight a mark as in `(3[5]9)`, are ignored.
fn parse_parenthesized_marks(word: &str) -> Option<DigitSet> {
    let marks = word.strip_prefix('(')?.strip_suffix(')')?;
    parse_digit_set(&marks.replace(['[', ']'], ""))
}

/// Parses a word that consists of distinct digits.
pub(crate) fn parse_digit_set(word: &str) -> Option<DigitSet> {
    let digits: DigitSet = word.chars().map(Digit::from_char).collect::<Option<_>>()?;
    (digits.len() == word.len()).then_some(digits)
}

/// Replaces each spreadsheet error, such as `#DIV/0!` or `Err:502`, with a single character.
///
/// `#N/A` becomes an empty cell.
pub(crate) fn replace_spreadsheet_errors(text: &str) -> Cow<'_, str> {
    const SEPARATORS: [char; 6] = [',', ';', '\t', ' ', '|', '"'];
    if memchr::memchr2(b'#', b':', text.as_bytes()).is_none() {
        return text.into();
    }
    text.split_inclusive(SEPARATORS)
        .map(|field| match field.trim_end_matches(SEPARATORS) {
            "#N/A" => field.replace("#N/A", "."),
            word if is_spreadsheet_error(word) => {
                field.replace(word, &ERROR_PLACEHOLDER.to_string())
            }
            _ => field.to_owned(),
        })
        .collect()
}

fn is_spreadsheet_error(word: &str) -> bool {
    let is_excel_error = word.starts_with('#')
        && word.ends_with(['!', '?'])
        && word.len() > 4
        && !word.contains(char::is_lowercase);
    is_excel_error || word.starts_with("Err:5")
}

/// The shape with `size` rows: `boxes` if it has that size, and otherwise the default one.
pub(crate) fn shape_of_size(size: usize, boxes: Option<Shape>) -> Option<Shape> {
    boxes
        .filter(|boxes| boxes.size() == size)
        .or(Shape::of_size(size).next())
}

/// Whether some supported board has `size` rows.
pub(crate) fn is_supported_size(size: usize) -> bool {
    shape_of_size(size, None).is_some()
}

/// Builds a position from `tokens` in row-major order.
///
/// `locate` maps a token's index to its line and its index on that line, for errors.
pub(crate) fn build_position(
    shape: Shape,
    tokens: &[Token],
    locate: impl Fn(usize) -> (usize, usize),
) -> ParseResult {
    let size = shape.size();
    let mut position = Position::from(Board::empty(shape));
    let mut notes = Notes::default();
    for (index, (cell, &token)) in shape.cells().zip(tokens).enumerate() {
        let (line, index_on_line) = locate(index);
        let number = index_on_line + 1;
        match token {
            Token::Invalid => return Err(ParseError::NotADigit { line, cell: number }),
            Token::SpreadsheetError => {
                return Err(ParseError::SpreadsheetError { line, cell: number });
            }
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
