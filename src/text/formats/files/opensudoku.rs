//! OpenSudoku's XML, in which each `game` element has its cells in an attribute.

use std::io::Read;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::unsupported;
use crate::board::{DigitSet, Position, Shape};
use crate::text::decode::read_error;
use crate::text::error::ParseError;
use crate::text::parsed::Parsed;
use crate::text::support::cells::{self, BAD_CELL, BAD_COUNT, Reading, Refusal};
use crate::text::token::{Token, digit_set};

/// How much of a document is read, in bytes. That is room for a quarter of a million puzzles.
const MAX_DOCUMENT_BYTES: u64 = 32 << 20;

/// Whether a text with this `start` is XML. A grid in `<pre>` or `<code>` is just a grid.
pub(crate) fn is_xml(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    let Some(tag) = start
        .trim_start_matches('\u{feff}')
        .trim_start()
        .strip_prefix('<')
    else {
        return false;
    };
    match cells::leading(tag, |c| c.is_ascii_alphabetic() || "?!".contains(c)) {
        "?xml" | "!DOCTYPE" | "!doctype" | "opensudoku" => true,
        "" | "pre" | "code" => false,
        name => tag.contains(&format!("</{name}")),
    }
}

pub(crate) fn games(stream: impl Read, boxes: Option<Shape>) -> Vec<Parsed> {
    let mut document = Vec::new();
    if let Err(error) = stream
        .take(MAX_DOCUMENT_BYTES + 1)
        .read_to_end(&mut document)
    {
        return vec![Parsed::new(1, Err(read_error(error)))];
    }
    if document.len() as u64 > MAX_DOCUMENT_BYTES {
        return vec![Parsed::new(1, Err(ParseError::XmlTooLarge))];
    }
    let document = String::from_utf8_lossy(&document);
    let document = document.trim_start_matches('\u{feff}');
    let mut reader = quick_xml::Reader::from_str(document);
    let mut games = Vec::new();
    let (mut line, mut counted, mut depth) = (1, 0, 0);
    loop {
        let offset = (reader.buffer_position() as usize).clamp(counted, document.len());
        line += line_ends(&document.as_bytes()[counted..offset]);
        counted = offset;
        let event = reader.read_event();
        depth += i64::from(matches!(event, Ok(Event::Start(_))))
            - i64::from(matches!(event, Ok(Event::End(_))));
        match event {
            Ok(Event::Start(root)) if depth == 1 && root.local_name().as_ref() != b"opensudoku" => {
                games.push(Parsed::new(line, Err(unsupported::MARKUP)));
                return games;
            }
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == b"game" => {
                let read = game(&tag, boxes).map_err(|fault| fault.of("OpenSudoku game", line));
                games.push(Parsed::new(line, read));
            }
            Ok(Event::Eof) if depth == 0 => return games,
            Ok(Event::Eof) | Err(_) => {
                games.push(Parsed::new(line, Err(ParseError::Xml(line))));
                return games;
            }
            Ok(_) => {}
        }
    }
}

/// Each LF, CR LF or lone CR is one.
fn line_ends(text: &[u8]) -> usize {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text);
    ends.filter(|&at| !text[at..].starts_with(b"\r\n")).count()
}

fn game(tag: &BytesStart, boxes: Option<Shape>) -> Reading {
    let attribute = |name: &str| {
        let attribute = tag.try_get_attribute(name).ok()??;
        Some(
            attribute
                .normalized_value(XmlVersion::Implicit1_0)
                .ok()?
                .into_owned(),
        )
    };
    let plain = |cells: &str| cells::plain(&String::from_iter(cells.split_whitespace()), boxes);
    let clues = attribute("original_values").filter(|clues| !clues.is_empty());
    let cells = attribute("cells_data").or_else(|| attribute("data"));
    let position = match cells.as_ref().or(clues.as_ref()) {
        Some(cells) if cells.contains('|') => saved(cells)?,
        Some(cells) => plain(cells)?,
        None => return Err(Refusal::Damaged("it has no cells")),
    };
    match clues.as_deref().map(plain).transpose()? {
        Some(clues) if clues.shape() == position.shape() => {
            let is_clue = |cell| clues.givens()[cell].is_some();
            Ok(Position::split(*position.digits(), is_clue).with_notes(*position.notes()))
        }
        _ => Ok(position),
    }
}

/// A version, and then for each cell its digit, its notes and whether it is editable.
fn saved(data: &str) -> Reading {
    let (version, records) = match data.strip_prefix("version:") {
        Some(rest) => rest.trim_start().split_at_checked(1).ok_or(BAD_COUNT)?,
        None => ("1", data),
    };
    // Version 4 parts the notes into corner and centre marks, and version 5 adds a colour.
    let (fields_per_cell, note_fields) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => return Err(Refusal::Unread("is of a version after 5")),
    };
    let number = |field: &str| field.parse::<u64>().map_err(|_| BAD_CELL);
    let marks = |field: &&str| match version {
        "1" => digit_set(&field.replace([',', '-'], "")).ok_or(BAD_CELL),
        _ => cells::marks(number(field)?),
    };
    let cell = |record: &[&str]| match number(record[0])? {
        _ if record.len() < fields_per_cell => Err(BAD_COUNT),
        0 => (record[1..=note_fields].iter())
            .try_fold(DigitSet::EMPTY, |all, field| Ok(all | marks(field)?))
            .map(Token::Notes),
        digit if record.last() == Some(&"1") => cells::digit(digit, Token::Entry),
        digit => cells::digit(digit, Token::Clue),
    };
    // Version 2 doubles the bar after notes.
    let fields = records
        .split('|')
        .map(str::trim)
        .filter(|field| !field.is_empty());
    let fields: Vec<&str> = fields
        .take(fields_per_cell * Shape::MAX_CELLS + 1)
        .collect();
    cells::position(Shape::BOX_3X3, fields.chunks(fields_per_cell).map(cell))
}
