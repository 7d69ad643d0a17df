//! The links and codes on one line, each handed to the format whose signature it has.

use std::borrow::Cow;

use crate::board::Shape;
use crate::text::error::ParseError;
use crate::text::formats::grids::{candidates, hodoku};
use crate::text::formats::links::{
    fpuzzles, solo, sudoku_coach, sudoku_exchange, sudokupad, sudokuwiki,
};
use crate::text::freeform::one_line::Attempt;
use crate::text::freeform::other_link;
use crate::text::support::cells::{Reading, Refusal};
use crate::text::support::link::Link;

/// The fewest characters in a code.
const SHORTEST_CODE: usize = 9;
/// The fewest in one that is known by three letters, which a word could start with too.
const SHORTEST_PAYLOAD: usize = 30;

/// What the named formats make of a line.
pub(crate) struct Inline<'a> {
    pub attempts: Vec<Attempt>,
    /// Why a link gave nothing. It may just say where the puzzle beside it comes from.
    pub excuse: Option<ParseError>,
    /// The line without its links.
    pub rest: Cow<'a, str>,
}

impl<'a> Inline<'a> {
    pub fn read(text: &'a str, line: usize, boxes: Option<Shape>) -> Self {
        let (mut attempts, mut excuse) = (Vec::new(), None);
        let named = |(format, reading): Named| reading.map_err(|refusal| refusal.of(format, line));
        let (mut words, mut copied) = (String::new(), 0);
        for link in Link::all_in(text) {
            match of_site(&link, boxes) {
                Some(mention @ (_, Err(Refusal::Unread(_))))
                    if link.span.len() < text.trim().len() =>
                {
                    excuse = named(mention).err();
                }
                Some(read) => attempts.push(named(read)),
                None => match other_link::read(&link, line, boxes) {
                    None if other_link::is_about_sudoku(&link) => {
                        excuse = Some(ParseError::Packed(line))
                    }
                    attempt => attempts.extend(attempt),
                },
            }
            // A word stands in for the link, so that the line is not taken for a blank one.
            words.extend([
                &text[copied.min(link.span.start)..link.span.start],
                " link ",
            ]);
            copied = link.span.end;
        }
        let rest = match copied {
            0 => Cow::from(text),
            _ => (words + &text[copied..]).into(),
        };
        let library_line = hodoku::read_line(rest.trim(), boxes).map(|read| ("HoDoKu line", read));
        let codes = rest.split([' ', '\t', '"', '\'', '`', ',', ';', '(', ')']);
        let codes = codes
            .filter(|word| word.len() >= SHORTEST_CODE)
            .filter_map(|word| of_code(word, boxes));
        attempts.extend(library_line.into_iter().chain(codes).map(named));
        Self {
            attempts,
            excuse,
            rest,
        }
    }
}

/// A format's name, and what it read.
type Named = (&'static str, Reading);

fn of_site(link: &Link, boxes: Option<Shape>) -> Option<Named> {
    Some(if link.is_on("sudokuwiki.org") {
        ("SudokuWiki link", sudokuwiki::read_link(link)?)
    } else if link.is_on("sudokuexchange.com") {
        ("Sudoku Exchange link", sudoku_exchange::read(link)?)
    } else if link.is_on("sudoku.coach") {
        ("sudoku.coach link", sudoku_coach::read_link(link, boxes)?)
    } else if link.is_on("f-puzzles.com") {
        ("f-puzzles link", fpuzzles::read_link(link)?)
    } else if link.is_on("sudokupad.app") || link.is_on("app.crackingthecryptic.com") {
        ("SudokuPad link", sudokupad::read_link(link)?)
    } else {
        ("Solo link", solo::read_link(link)?)
    })
}

fn of_code(word: &str, boxes: Option<Shape>) -> Option<Named> {
    let payload = Some(word).filter(|word| word.len() >= SHORTEST_PAYLOAD);
    let bare = payload.filter(|word| word.starts_with(fpuzzles::SIGNATURE));
    let with = |format| move |reading| (format, reading);
    (solo::read(word).map(with("Solo game ID")))
        .or_else(|| sudoku_coach::read_state(word, boxes).map(with("sudoku.coach state")))
        .or_else(|| sudokuwiki::read_code(word).map(with("SudokuWiki code")))
        .or_else(|| candidates::read(word, boxes).map(with("string of candidates")))
        .or_else(|| {
            payload
                .and_then(sudokupad::read_id)
                .map(with("SudokuPad code"))
        })
        .or_else(|| bare.map(fpuzzles::read_packed).map(with("f-puzzles code")))
}
