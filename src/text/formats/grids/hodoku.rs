//! HoDoKu's library line, its grid with a marked step, and its copy of a game in three grids.

use crate::board::{Cell, Digit, DigitSet, Notes, Position, Shape};
use crate::text::print::marked_line;
use crate::text::support::cells::{self, Reading, Refusal, token_at, with_struck};
use crate::text::token::{Token, digit_set};

/// Reads `:code:digits:cells:struck:…`. The fields after these describe a step, yet to be taken.
pub(crate) fn read_line(text: &str, boxes: Option<Shape>) -> Option<Reading> {
    let mut fields = text.strip_prefix(':')?.split(':');
    let (code, cells) = (fields.next()?, fields.nth(1)?);
    code.get(..4)?.parse::<u16>().ok()?;
    let tokens: Vec<Token> = Token::run(cells.trim()).collect();
    let mut read = || {
        let shape = cells::shape(tokens.len().isqrt(), boxes).unwrap_or(Shape::BOX_3X3);
        let position = cells::position(shape, tokens.iter().copied().map(Ok))?;
        let mut struck = Notes::default();
        for triple in fields.next().unwrap_or_default().split_whitespace() {
            let fault = Refusal::Damaged("a struck candidate is not a digit, a row and a column");
            let (digit, cell) = candidate(triple).ok_or(fault)?;
            struck.set(cell, struck.at(cell) | DigitSet::only(digit));
        }
        Ok(with_struck(position, &struck))
    };
    Some(read())
}

fn candidate(triple: &str) -> Option<(Digit, Cell)> {
    let digits: Vec<Digit> = triple
        .chars()
        .map(Digit::from_char)
        .collect::<Option<_>>()?;
    let [digit, row, column] = digits.try_into().ok()?;
    Some((digit, Cell::new(row.index(), column.index())))
}

/// Only complete notes are written. Of jottings, the line would say that all else is ruled out.
pub(crate) fn write(position: &Position) -> String {
    let mut struck = Vec::new();
    for cell in position
        .shape()
        .cells()
        .filter(|_| position.has_complete_notes())
    {
        if let Token::Notes(marks) = token_at(position, cell) {
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            let digits = (position.digits().allowed(cell) - marks).iter();
            struck.extend(digits.map(|digit| format!("{digit}{row}{column}")));
        }
    }
    format!(":0000:x:{}:{}::", marked_line(position), struck.join(" "))
}

/// A row of candidates without the signs that mark a step in it, such as `*39` and `1-35`.
pub(crate) fn without_step(row: &str) -> Option<String> {
    let is_sign = |c: char| "*#@".contains(c) || c.is_ascii_alphabetic() && !"ux".contains(c);
    let cells = row.trim().strip_prefix('|')?.strip_suffix('|')?;
    let unmarked = |word: &str| {
        let inner = word.strip_prefix(is_sign).or(word.strip_suffix(is_sign));
        let digits = inner.unwrap_or(word).replace('-', "");
        // A step never removes a cell's last candidate, so `-1` is an empty cell.
        let fewest = if word.contains('-') { 2 } else { 1 };
        let is_cell = digit_set(&digits).is_some_and(|marks| marks.len() >= fewest);
        (is_cell && !word.ends_with('-')).then_some(digits)
    };
    let words = cells.split([' ', '|']).filter(|word| !word.is_empty());
    let words: Vec<String> = words.map(unmarked).collect::<Option<_>>()?;
    (words.len() == Shape::MAX_SIZE).then(|| words.join(" "))
}

/// Whether `rule` is the top of a grid as HoDoKu or Simple Sudoku frames it.
pub(crate) fn is_frame(rule: &str) -> bool {
    ["*--", ".--"].iter().any(|corner| rule.starts_with(corner))
        && rule.chars().all(|c| "*.-".contains(c))
}

/// The one game in these grids: its clues, its digits if it has entries, and its pencil marks.
pub(crate) fn game(grids: &[Position]) -> Option<Position> {
    let (clues, digits, marks) = match grids {
        [clues, marks] if marks.has_complete_notes() => (clues, clues, marks),
        [clues, digits, marks] => (clues, digits, marks),
        _ => return None,
    };
    let extends = |later: &Position, earlier: &Position| {
        later.shape() == earlier.shape()
            && earlier.notes().is_empty()
            && (earlier.digits().filled()).all(|(cell, digit)| later.digits()[cell] == Some(digit))
    };
    let is_game = !clues.digits().is_full()
        && (marks.digits().is_full() || !marks.notes().is_empty())
        && extends(digits, clues)
        && extends(marks, digits);
    // Only the second grid tells a cell with one candidate from a filled one.
    let marks_at = |cell| marks.digits()[cell].map_or(marks.notes().at(cell), DigitSet::only);
    is_game.then(|| {
        Position::split(*digits.digits(), |cell| clues.digits()[cell].is_some())
            .with_notes(Notes::from_fn(clues.shape(), marks_at))
    })
}
