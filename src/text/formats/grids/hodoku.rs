//! HoDoKu's formats: the library line, a grid with a marked step, and a game copied as three grids.

use crate::board::{Cell, Digit, DigitSet, Notes, Position, Shape};
use crate::text::error::Damage;
use crate::text::form::Form;
use crate::text::formats::definition::{Exporter, TextFormat};
use crate::text::print::format_line;
use crate::text::support::cells::{self, export_token, with_eliminations};
use crate::text::support::error::{FormatError, FormatResult};
use crate::text::token::{Token, parse_digit_set};

pub(crate) const FORMAT: TextFormat = TextFormat {
    line: Some(read_library_line),
    exporter: Some(Exporter {
        form: Form::Hodoku,
        shapes: &[Shape::BOX_3X3],
        write: write_library_line,
    }),
    ..TextFormat::named("HoDoKu")
};

/// Reads `:technique:digits:cells:eliminations:…`. The remaining fields describe the next step,
/// which has not been played yet.
fn read_library_line(line: &str, boxes: Option<Shape>) -> Option<FormatResult> {
    let mut fields = line.strip_prefix(':')?.split(':');
    let (technique, cells) = (fields.next()?, fields.nth(1)?);
    // A technique is identified by four digits.
    technique.get(..4)?.parse::<u16>().ok()?;
    Some(parse_position(
        cells,
        fields.next().unwrap_or_default(),
        boxes,
    ))
}

fn parse_position(cells: &str, eliminations: &str, boxes: Option<Shape>) -> FormatResult {
    let tokens: Vec<Token> = Token::parse_each(cells.trim()).collect();
    let shape = cells::shape(tokens.len().isqrt(), boxes).unwrap_or(Shape::BOX_3X3);
    let position = cells::position(shape, tokens.into_iter().map(Ok))?;
    let mut eliminated = Notes::default();
    for word in eliminations.split_whitespace() {
        let (digit, cell) =
            parse_candidate(word).ok_or(FormatError::Damaged(Damage::InvalidElimination))?;
        eliminated.set(cell, eliminated.at(cell) | DigitSet::only(digit));
    }
    Ok(with_eliminations(position, &eliminated))
}

/// Parses a digit, a row and a column, as in `512` for the 5 in r1c2.
fn parse_candidate(word: &str) -> Option<(Digit, Cell)> {
    let digits: Vec<Digit> = word.chars().map(Digit::from_char).collect::<Option<_>>()?;
    let [digit, row, column] = digits.try_into().ok()?;
    Some((digit, Cell::new(row.index(), column.index())))
}

/// Partial notes are omitted, because the line would claim that all other digits are eliminated.
fn write_library_line(position: &Position) -> String {
    let mut eliminations = Vec::new();
    if position.has_complete_notes() {
        for cell in position.shape().cells() {
            if let Token::Notes(marks) = export_token(position, cell) {
                let (row, column) = (cell.row() + 1, cell.column() + 1);
                let digits = position.digits().candidates(cell) - marks;
                eliminations.extend(digits.iter().map(|digit| format!("{digit}{row}{column}")));
            }
        }
    }
    format!(
        ":0000:x:{}:{}::",
        format_line(position),
        eliminations.join(" ")
    )
}

/// Removes the markers of a step, as in `*39` and `1-35`, if `row` is a framed row of candidates.
pub(crate) fn strip_step_markers(row: &str) -> Option<String> {
    // `u` marks an entry and `x` an empty cell.
    let is_marker = |c: char| "*#@".contains(c) || (c.is_ascii_alphabetic() && !"ux".contains(c));
    let strip_markers = |word: &str| {
        let unmarked = word
            .strip_prefix(is_marker)
            .or(word.strip_suffix(is_marker));
        let digits = unmarked.unwrap_or(word).replace('-', "");
        // A step never eliminates a cell's last candidate, so `-1` is an empty cell.
        let min_marks = if word.contains('-') { 2 } else { 1 };
        let is_cell = parse_digit_set(&digits).is_some_and(|marks| marks.len() >= min_marks);
        (is_cell && !word.ends_with('-')).then_some(digits)
    };
    let cells: Vec<String> = row
        .trim()
        .strip_prefix('|')?
        .strip_suffix('|')?
        .split([' ', '|'])
        .filter(|word| !word.is_empty())
        .map(strip_markers)
        .collect::<Option<_>>()?;
    (cells.len() == Shape::MAX_SIZE).then(|| cells.join(" "))
}

/// Whether `line` is the top border of a grid as HoDoKu or Simple Sudoku draws it.
pub(crate) fn is_top_border(line: &str) -> bool {
    (line.starts_with("*--") || line.starts_with(".--")) && line.chars().all(|c| "*.-".contains(c))
}

/// Merges the grids of a copied game: the clues, then all digits if there are entries, and then the
/// pencil marks. Returns `None` if `grids` are not one game.
pub(crate) fn merge_grids(grids: &[Position]) -> Option<Position> {
    let (clues, digits, marks) = match grids {
        [clues, marks] if marks.has_complete_notes() => (clues, clues, marks),
        [clues, digits, marks] => (clues, digits, marks),
        _ => return None,
    };
    let extends = |later: &Position, earlier: &Position| {
        later.shape() == earlier.shape()
            && earlier.notes().is_empty()
            && earlier
                .digits()
                .filled()
                .all(|(cell, digit)| later.digits()[cell] == Some(digit))
    };
    let is_one_game = !clues.digits().is_full()
        && (marks.digits().is_full() || !marks.notes().is_empty())
        && extends(digits, clues)
        && extends(marks, digits);
    // In the last grid, a cell with one candidate looks filled. Only `digits` tells them apart.
    let marks_at = |cell| marks.digits()[cell].map_or(marks.notes().at(cell), DigitSet::only);
    is_one_game.then(|| {
        Position::split(*digits.digits(), |cell| clues.digits()[cell].is_some())
            .with_notes(Notes::from_fn(clues.shape(), marks_at))
    })
}
