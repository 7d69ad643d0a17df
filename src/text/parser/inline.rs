//! Finds the links and codes within a line, and offers each to the table of formats.

use std::borrow::Cow;

use crate::board::Shape;
use crate::text::error::{InputFormat, ParseError, ParseResult};
use crate::text::formats::{TextFormat, first_match};
use crate::text::freeform::other_link;
use crate::text::support::link::WebLink;

/// No format has a code with fewer characters than this, so shorter words are skipped.
const MIN_CODE_LENGTH: usize = 9;
const WORD_SEPARATORS: [char; 9] = [' ', '\t', '"', '\'', '`', ',', ';', '(', ')'];

/// The results of the links and codes on one line.
#[derive(Default)]
pub(super) struct InlineMatches<'a> {
    pub results: Vec<ParseResult>,
    /// Why a link gave no puzzle. The link may only be the source of a puzzle that stands beside
    /// it, so this is reported only if the whole text has no other result.
    pub link_error: Option<ParseError>,
    /// The line without its links.
    pub rest: Cow<'a, str>,
}

impl<'a> InlineMatches<'a> {
    pub fn find(text: &'a str, line: usize, boxes: Option<Shape>) -> Self {
        let mut matches = Self::default();
        let mut without_links = String::new();
        let mut copied_to = 0;
        for link in WebLink::find_all(text) {
            let is_whole_line = link.span.len() >= text.trim().len();
            matches.add_link(&link, is_whole_line, line, boxes);
            // A placeholder word keeps the line from counting as blank.
            without_links += &text[copied_to.min(link.span.start)..link.span.start];
            without_links += " link ";
            copied_to = link.span.end;
        }
        let rest = if copied_to == 0 {
            Cow::from(text)
        } else {
            Cow::from(without_links + &text[copied_to..])
        };

        let read_line = |format: &TextFormat| format.line?(rest.trim(), boxes);
        matches
            .results
            .extend(first_match(InputFormat::Code, line, read_line));
        for word in rest.split(WORD_SEPARATORS) {
            if word.len() >= MIN_CODE_LENGTH {
                let read_code = |format: &TextFormat| format.code?(word, boxes);
                matches
                    .results
                    .extend(first_match(InputFormat::Code, line, read_code));
            }
        }
        Self { rest, ..matches }
    }

    fn add_link(&mut self, link: &WebLink, is_whole_line: bool, line: usize, boxes: Option<Shape>) {
        match first_match(InputFormat::Link, line, |format| {
            format.read_link(link, boxes)
        }) {
            Some(Err(error @ ParseError::Unsupported { .. })) if !is_whole_line => {
                self.link_error = Some(error);
            }
            Some(result) => self.results.push(result),
            None => match other_link::read(link, line, boxes) {
                Some(result) => self.results.push(result),
                None if other_link::is_puzzle_site(link) => {
                    self.link_error = Some(other_link::unsupported(line));
                }
                None => {}
            },
        }
    }
}
