//! OpenSudoku's XML export, in which each `game` element has its cells in an attribute.

use std::io::Read;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use crate::board::{DigitSet, Position, Shape};
use crate::text::decode::{ByteSource, read_error};
use crate::text::error::{Damage, FileKind, InputFormat, ParseError, UnsupportedContent};
use crate::text::formats::definition::{FileContent, FileReader, TextFormat};
use crate::text::parsed::ParsedPuzzle;
use crate::text::support::error::{FormatError, FormatResult, INVALID_CELL, WRONG_CELL_COUNT};
use crate::text::support::{cells, prefix_while};
use crate::text::token::{Token, parse_digit_set};

pub(crate) const FORMAT: TextFormat = TextFormat {
    file: Some(FileReader {
        matches: is_xml,
        read: read_file,
    }),
    ..TextFormat::named("OpenSudoku")
};

/// The largest document, in bytes. It can hold about a quarter of a million puzzles.
const MAX_DOCUMENT_BYTES: usize = 32 << 20;

/// Matches all XML and HTML, so that other markup gets a clear error. The exception is a grid
/// inside `<pre>` or `<code>`, which is read as free-form text.
fn is_xml(source: &ByteSource) -> bool {
    let start = source.decoded_start();
    let Some(tag) = start.trim_start().strip_prefix('<') else {
        return false;
    };
    match prefix_while(tag, |c| c.is_ascii_alphabetic() || "?!".contains(c)) {
        "?xml" | "!DOCTYPE" | "!doctype" | "opensudoku" => true,
        "" | "pre" | "code" => false,
        name => tag.contains(&format!("</{name}")),
    }
}

fn read_file(source: ByteSource, boxes: Option<Shape>) -> Result<FileContent, ParseError> {
    let mut bytes = Vec::new();
    source
        .into_utf8()
        .take(MAX_DOCUMENT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(read_error)?;
    if bytes.len() > MAX_DOCUMENT_BYTES {
        return Err(FormatError::over_bytes(MAX_DOCUMENT_BYTES).with_context(InputFormat::Xml, 1));
    }
    let document = String::from_utf8_lossy(&bytes);
    let games = read_games(document.trim_start_matches('\u{feff}'), boxes);
    Ok(FileContent::Puzzles(games))
}

/// Every game in `document`. If the XML is broken, the last result is that error.
fn read_games(document: &str, boxes: Option<Shape>) -> Vec<ParsedPuzzle> {
    let mut reader = quick_xml::Reader::from_str(document);
    let mut games = Vec::new();
    let (mut line, mut counted_bytes) = (1, 0);
    let mut depth = 0_i64;
    let error = loop {
        let offset = (reader.buffer_position() as usize).clamp(counted_bytes, document.len());
        line += count_line_breaks(&document.as_bytes()[counted_bytes..offset]);
        counted_bytes = offset;

        let event = reader.read_event();
        match event {
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth -= 1,
            _ => {}
        }
        match event {
            Ok(Event::Start(root)) if depth == 1 && root.local_name().as_ref() != b"opensudoku" => {
                break ParseError::UnsupportedFile(FileKind::Markup);
            }
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == b"game" => {
                let position = read_game(&tag, boxes)
                    .map_err(|error| error.with_context(InputFormat::Game(FORMAT.name), line));
                games.push(ParsedPuzzle::new(line, position));
            }
            Ok(Event::Eof) if depth == 0 => return games,
            Ok(Event::Eof) | Err(_) => {
                break FormatError::Damaged(Damage::Syntax).with_context(InputFormat::Xml, line);
            }
            Ok(_) => {}
        }
    };
    games.push(ParsedPuzzle::new(line, Err(error)));
    games
}

/// Counts each LF, CR LF and lone CR once.
fn count_line_breaks(text: &[u8]) -> usize {
    memchr::memchr2_iter(b'\n', b'\r', text)
        .filter(|&index| !text[index..].starts_with(b"\r\n"))
        .count()
}

fn read_game(tag: &BytesStart, boxes: Option<Shape>) -> FormatResult {
    let attribute = |name: &str| {
        let attribute = tag.try_get_attribute(name).ok()??;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
        Some(value.into_owned())
    };
    let parse_plain =
        |data: &str| cells::parse_plain(&String::from_iter(data.split_whitespace()), boxes);
    let clues = attribute("original_values").filter(|clues| !clues.is_empty());
    let data = attribute("cells_data").or_else(|| attribute("data"));
    let position = match data.as_ref().or(clues.as_ref()) {
        Some(data) if data.contains('|') => parse_saved_game(data)?,
        Some(data) => parse_plain(data)?,
        None => return Err(FormatError::Damaged(Damage::MissingGrid)),
    };
    match clues.as_deref().map(parse_plain).transpose()? {
        Some(clues) if clues.shape() == position.shape() => {
            let is_clue = |cell| clues.givens()[cell].is_some();
            Ok(Position::split(*position.digits(), is_clue).with_notes(*position.notes()))
        }
        _ => Ok(position),
    }
}

/// Parses a version number followed by a record for each cell: its digit, its notes, and whether
/// the player can edit it.
fn parse_saved_game(data: &str) -> FormatResult {
    let (version, records) = match data.strip_prefix("version:") {
        Some(rest) => rest
            .trim_start()
            .split_at_checked(1)
            .ok_or(WRONG_CELL_COUNT)?,
        None => ("1", data),
    };
    // Version 4 splits the notes into corner and centre marks, and version 5 adds a colour.
    let (fields_per_cell, note_fields) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => return Err(FormatError::Unsupported(UnsupportedContent::UnknownVersion)),
    };
    let parse_number = |field: &str| field.parse::<u64>().map_err(|_| INVALID_CELL);
    let parse_marks = |field: &str| match version {
        "1" => parse_digit_set(&field.replace([',', '-'], "")).ok_or(INVALID_CELL),
        _ => cells::marks_from_mask(parse_number(field)?),
    };
    let parse_cell = |record: &[&str]| match parse_number(record[0])? {
        _ if record.len() < fields_per_cell => Err(WRONG_CELL_COUNT),
        0 => record[1..=note_fields]
            .iter()
            .try_fold(DigitSet::EMPTY, |marks, field| {
                Ok(marks | parse_marks(field)?)
            })
            .map(Token::Notes),
        digit if record.last() == Some(&"1") => cells::entry(digit),
        digit => cells::clue(digit),
    };
    // Empty fields are skipped, because version 2 doubles the bar after notes.
    let fields: Vec<&str> = records
        .split('|')
        .map(str::trim)
        .filter(|field| !field.is_empty())
        .take(fields_per_cell * Shape::MAX_CELLS + 1)
        .collect();
    cells::position(
        Shape::BOX_3X3,
        fields.chunks(fields_per_cell).map(parse_cell),
    )
}
