//! The `notes:` lines of a case, such as `notes: r1c2=35 r1c3=4?`. A `?` marks notes as unsure.

use std::fmt;

use crate::board::{Cell, Digit, DigitSet, Position};

/// Writes one line for each row that has notes.
pub(super) fn write(f: &mut fmt::Formatter<'_>, position: &Position) -> fmt::Result {
    let notes = position.notes();
    let cells: Vec<Cell> = position
        .shape()
        .cells()
        .filter(|&cell| notes.has_any(cell))
        .collect();
    for row in cells.chunk_by(|left, right| left.row() == right.row()) {
        f.write_str("notes:")?;
        for &cell in row {
            let suffix = if notes.is_unsure(cell) { "?" } else { "" };
            write!(f, " {cell}={}{suffix}", notes.at(cell))?;
        }
        writeln!(f)?;
    }
    Ok(())
}

/// Adds the notes in `text` to `position`. Returns `None` if they are malformed or do not fit.
pub(super) fn parse_into(position: Position, text: &str) -> Option<Position> {
    let mut notes = *position.notes();
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    for word in words.filter(|word| !word.is_empty()) {
        let (name, value) = word.split_once('=')?;
        let cell = Cell::from_name(name)?;
        let digits = value.trim_end_matches('?').chars();
        let marks: DigitSet = digits.map(Digit::from_char).collect::<Option<_>>()?;
        if value.ends_with('?') {
            notes.set_unsure(cell, marks);
        } else {
            notes.set(cell, marks);
        }
    }
    // `with_notes` drops marks that are in filled cells or are too large for the board.
    let position = position.with_notes(notes);
    (*position.notes() == notes).then_some(position)
}
