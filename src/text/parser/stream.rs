//! The puzzles of a text, found line by line so that a list of any length needs little memory.

use std::collections::VecDeque;
use std::io::{Cursor, Read};

use super::line_parser::Finder;
use crate::board::Shape;
use crate::text::decode::{self, Lines};
use crate::text::error::ParseError;
use crate::text::formats::files::{opensudoku, unsupported};
use crate::text::parsed::Parsed;

/// How a ZIP archive starts, and the wrapping of Office's older files.
const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

/// Every puzzle in a text, and every fault. There is at least one or the other.
pub(crate) struct Puzzles<'a> {
    /// Absent once the text has ended.
    lines: Option<Lines<'a>>,
    finder: Finder,
    any_given: bool,
}

impl<'a> Puzzles<'a> {
    pub fn new(text: impl Read + 'a, boxes: Option<Shape>) -> Self {
        let mut finder = Finder::new(boxes);
        let lines = open(text, boxes, &mut finder.found.ready).unwrap_or_else(|error| {
            finder.add(1, Err(error));
            None
        });
        Self {
            lines,
            finder,
            any_given: false,
        }
    }

    /// Whether the next puzzle has yet to be written, by a writer that is slower than we are.
    pub fn would_wait(&self) -> bool {
        self.finder.found.ready.is_empty() && self.lines.as_ref().is_some_and(Lines::would_wait)
    }
}

/// The lines of `text`, unless it is a document that is read whole into `found`.
fn open<'a>(
    mut text: impl Read + 'a,
    boxes: Option<Shape>,
    found: &mut VecDeque<Parsed>,
) -> Result<Option<Lines<'a>>, ParseError> {
    let start = decode::start_of(&mut text)?;
    if let Some(error) = unsupported::by_signature(&start) {
        return Err(error);
    }
    if WORKBOOK_SIGNATURES
        .iter()
        .any(|bytes| start.starts_with(bytes))
    {
        found.extend(workbook(Cursor::new(start).chain(text), boxes)?);
        return Ok(None);
    }
    let mut lines = Lines::new(start, text)?;
    if !opensudoku::is_xml(lines.upcoming()) {
        return Ok(Some(lines));
    }
    found.extend(opensudoku::games(lines.rest(), boxes));
    Ok(None)
}

#[cfg(feature = "cli")]
fn workbook(file: impl Read, boxes: Option<Shape>) -> Result<VecDeque<Parsed>, ParseError> {
    let mut found = VecDeque::new();
    for rows in crate::text::formats::files::workbook::sheets(file)? {
        let mut finder = Finder::new(boxes);
        for (number, row) in rows {
            finder.read(number, &decode::plain(row.as_bytes()));
        }
        finder.end();
        found.append(&mut finder.found.ready);
    }
    Ok(found)
}

#[cfg(not(feature = "cli"))]
fn workbook(_: impl Read, _: Option<Shape>) -> Result<VecDeque<Parsed>, ParseError> {
    Err(unsupported::WORKBOOK)
}

impl Iterator for Puzzles<'_> {
    type Item = Parsed;

    fn next(&mut self) -> Option<Parsed> {
        let finder = &mut self.finder;
        while let Some(lines) = &mut self.lines
            && finder.found.ready.is_empty()
        {
            match lines.next() {
                Ok(Some((number, text))) => finder.read(number, &text),
                Err(error @ ParseError::LineTooLong(line)) => finder.add(line, Err(error)),
                ended => {
                    let error = ended.err();
                    finder.end();
                    (finder.found.ready).extend(error.map(|error| Parsed::new(1, Err(error))));
                    self.lines = None;
                    break;
                }
            }
            if finder.found.has_grid() && lines.is_drained() {
                finder.found.pause();
            }
        }
        let is_first = !std::mem::replace(&mut self.any_given, true);
        finder.found.ready.pop_front().or_else(|| {
            let error = finder.if_nothing_else.take();
            is_first.then_some(Parsed::new(1, Err(error.unwrap_or(ParseError::NoPuzzle))))
        })
    }
}
