//! OpenSudoku's XML, in which each `game` element has its puzzle in `data`.

use std::io::Read;

use quick_xml::XmlVersion;
use quick_xml::events::Event;

use crate::board::Shape;
use crate::text::lines::read_error;
use crate::text::one_line::{Attempt, puzzle_of};
use crate::text::token::Token;
use crate::text::{ParseError, Parsed};

/// How much of a document is read, in bytes. That is room for a quarter of a million puzzles.
const MAX_DOCUMENT_BYTES: u64 = 32 << 20;

pub(in crate::text) fn games(stream: impl Read, boxes: Option<Shape>) -> Vec<Parsed> {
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
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == b"game" => {
                let data = tag.try_get_attribute("data").ok().flatten();
                let position = match data.map(|data| data.normalized_value(XmlVersion::Implicit1_0))
                {
                    Some(Ok(data)) => game(&data, line, boxes),
                    _ => Err(ParseError::Xml(line)),
                };
                games.push(Parsed::new(line, position));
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

/// Plain digits, or a saved game: a version, then for each cell `digit|notes|editable|`.
fn game(data: &str, line: usize, boxes: Option<Shape>) -> Attempt {
    let Some((start, _)) = data.split_once('|').filter(|_| data.starts_with("version")) else {
        let cells: Vec<Token> = data.split_whitespace().flat_map(Token::run).collect();
        return puzzle_of(&cells, line, boxes);
    };
    let first_digit = start.char_indices().next_back().map_or(0, |(at, _)| at);
    let fields: Vec<&str> = data[first_digit..]
        .trim_end()
        .split_terminator('|')
        .collect();
    if !fields.len().is_multiple_of(Shape::MAX_CELLS) {
        return Err(ParseError::Xml(line));
    }
    let cell = |fields: &[&str]| match Token::of_word(fields[0]) {
        Token::Clue(digit) if fields.last() == Some(&"1") => Token::Entry(digit),
        token => token,
    };
    let cells: Vec<Token> = fields
        .chunks(fields.len() / Shape::MAX_CELLS)
        .map(cell)
        .collect();
    puzzle_of(&cells, line, boxes)
}
