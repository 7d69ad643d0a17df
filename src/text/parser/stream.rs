//! An iterator over the puzzles in a stream. It reads line by line, so a list of any length needs
//! little memory.

use std::io::Read;

use super::line_parser::LineParser;
use crate::board::Shape;
use crate::text::decode::{self, ByteSource, LineReader};
use crate::text::error::ParseError;
use crate::text::formats::{FORMATS, FileContent, unsupported};
use crate::text::parsed::ParsedPuzzle;

/// Yields every puzzle and every error in a text, in order. There is always at least one item.
pub(crate) struct PuzzleStream<'a> {
    /// `None` once the input has been read to its end.
    lines: Option<LineReader<'a>>,
    parser: LineParser,
    has_yielded: bool,
}

impl<'a> PuzzleStream<'a> {
    pub fn new(input: impl Read + 'a, boxes: Option<Shape>) -> Self {
        let mut puzzles = Self {
            lines: None,
            parser: LineParser::new(boxes),
            has_yielded: false,
        };
        if let Err(error) = puzzles.open(input, boxes) {
            puzzles.parser.push(1, Err(error));
        }
        puzzles
    }

    /// Whether getting the next item would probably wait for the writer.
    pub fn would_block(&self) -> bool {
        self.parser.results.ready.is_empty()
            && self.lines.as_ref().is_some_and(LineReader::would_block)
    }

    /// Reads all of `input` if it is in a file format, and otherwise prepares to read its lines.
    fn open(&mut self, input: impl Read + 'a, boxes: Option<Shape>) -> Result<(), ParseError> {
        let source = ByteSource::new(input).map_err(decode::read_error)?;
        if let Some(kind) = unsupported::detect(source.start()) {
            return Err(ParseError::UnsupportedFile(kind));
        }
        let mut readers = FORMATS.iter().filter_map(|format| format.file.as_ref());
        let Some(reader) = readers.find(|reader| (reader.matches)(&source)) else {
            if source.is_binary() {
                return Err(ParseError::Binary);
            }
            self.lines = Some(LineReader::new(source));
            return Ok(());
        };
        let ready = &mut self.parser.results.ready;
        match (reader.read)(source, boxes)? {
            FileContent::Puzzles(puzzles) => ready.extend(puzzles),
            FileContent::Sheets(sheets) => {
                ready.extend(sheets.iter().flat_map(|sheet| parse_sheet(sheet, boxes)));
            }
        }
        Ok(())
    }

    /// Parses lines until a result is ready or the input ends.
    fn fill(&mut self) {
        let parser = &mut self.parser;
        while let Some(lines) = &mut self.lines
            && parser.results.ready.is_empty()
        {
            match lines.next_line() {
                Ok(Some((line, text))) => parser.parse_line(line, &text),
                Err(error @ ParseError::LineTooLong(line)) => parser.push(line, Err(error)),
                end => {
                    parser.finish();
                    if let Err(error) = end {
                        parser
                            .results
                            .ready
                            .push_back(ParsedPuzzle::new(1, Err(error)));
                    }
                    self.lines = None;
                    return;
                }
            }
            if parser.results.has_pending_grid() && lines.is_drained() {
                parser.results.release_on_pause();
            }
        }
    }
}

impl Iterator for PuzzleStream<'_> {
    type Item = ParsedPuzzle;

    fn next(&mut self) -> Option<ParsedPuzzle> {
        self.fill();
        let is_first = !std::mem::replace(&mut self.has_yielded, true);
        let next = self.parser.results.ready.pop_front();
        if next.is_none() && is_first {
            let error = self
                .parser
                .fallback_error
                .take()
                .unwrap_or(ParseError::NoPuzzle);
            return Some(ParsedPuzzle::new(1, Err(error)));
        }
        next
    }
}

/// Each sheet gets its own parser, so that a title or a partial grid does not affect the next.
fn parse_sheet(lines: &[(usize, String)], boxes: Option<Shape>) -> Vec<ParsedPuzzle> {
    let mut parser = LineParser::new(boxes);
    for (line, text) in lines {
        parser.parse_line(*line, &decode::normalise(text.as_bytes()));
    }
    parser.finish();
    parser.results.ready.into()
}
