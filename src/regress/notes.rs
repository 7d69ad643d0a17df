//! The `notes:` lines of a case, as in `notes: r1c2=35 r1c3=4?`.

use std::fmt;

use crate::board::{Cell, Digit, DigitSet, Notes, Position};

/// Writes a line for each row that has notes.
pub(super) fn write(f: &mut fmt::Formatter<'_>, position: &Position) -> fmt::Result {
    let notes = position.notes();
    let noted: Vec<_> = (position.shape().cells())
        .filter(|&cell| notes.has_any(cell))
        .collect();
    for row in noted.chunk_by(|a, b| a.row() == b.row()) {
        f.write_str("notes:")?;
        for &cell in row {
            let doubt = if notes.is_unsure(cell) { "?" } else { "" };
            write!(f, " {cell}={}{doubt}", notes.at(cell))?;
        }
        writeln!(f)?;
    }
    Ok(())
}

/// `position` with the notes in `line` added, if they are well formed and fit its empty cells.
pub(super) fn added(position: Position, line: &str) -> Option<Position> {
    let mut notes: Notes = *position.notes();
    let words = line.split(|c: char| c.is_whitespace() || c == ',');
    for word in words.filter(|word| !word.is_empty()) {
        let (cell, marks) = word.split_once('=')?;
        let (cell, sure) = (Cell::from_name(cell)?, marks.trim_end_matches('?'));
        let digits: DigitSet = sure.chars().map(Digit::from_char).collect::<Option<_>>()?;
        match sure == marks {
            true => notes.set(cell, digits),
            false => notes.set_unsure(cell, digits),
        }
    }
    Some(position.with_notes(notes)).filter(|noted| *noted.notes() == notes)
}
