//! The puzzles of a text, found line by line so that a list of any length needs little memory.

use std::collections::VecDeque;
use std::io::Read;

use super::block::Block;
use super::formats::{json, opensudoku};
use super::lines::Lines;
use super::one_line::{self, Attempt};
use super::row::{self, Kind, Row};
use super::{ParseError, Parsed};
use crate::board::{Position, Shape};

/// The fewest cells on a lone line that are taken for a mistyped puzzle rather than a number.
const FEWEST_CELLS: usize = 12;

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
        let mut lines = Lines::new(text)
            .map_err(|error| finder.add(1, Err(error)))
            .ok();
        if let Some(mut document) = lines.take_if(Lines::is_xml) {
            finder
                .found
                .extend(opensudoku::games(document.rest(), boxes));
        }
        Self {
            lines,
            finder,
            any_given: false,
        }
    }

    /// Whether the next puzzle has yet to be written, by a writer that is slower than we are.
    pub fn would_wait(&self) -> bool {
        self.finder.found.is_empty() && self.lines.as_ref().is_some_and(Lines::would_wait)
    }
}

impl Iterator for Puzzles<'_> {
    type Item = Parsed;

    fn next(&mut self) -> Option<Parsed> {
        while let Some(lines) = &mut self.lines
            && !self.finder.has_finished_one()
        {
            match lines.next() {
                Ok(Some((number, text))) => self.finder.read(number, &text),
                Err(ParseError::LineTooLong(line)) => {
                    self.finder.add(line, Err(ParseError::LineTooLong(line)))
                }
                ended => {
                    let error = ended.err();
                    self.finder.end_block();
                    self.finder
                        .found
                        .extend(error.map(|error| Parsed::new(1, Err(error))));
                    self.lines = None;
                }
            }
        }
        let is_first = !std::mem::replace(&mut self.any_given, true);
        self.finder.found.pop_front().or_else(|| {
            let error = self
                .finder
                .if_nothing_else
                .take()
                .unwrap_or(ParseError::NoPuzzle);
            is_first.then_some(Parsed::new(1, Err(error)))
        })
    }
}

/// The parts of a SadMan `.sdk` file, each under its name in brackets.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Puzzle,
    /// The same grid with the player's entries.
    State,
    Other,
}

struct Finder {
    boxes: Option<Shape>,
    found: VecDeque<Parsed>,
    block: Block,
    section: Option<Section>,
    /// The last line that held a whole puzzle.
    last_listed: Option<usize>,
    /// Whether words came before the first puzzle. Then later words are headings too.
    has_headings: bool,
    /// A line of words straight after a puzzle in a list without headings.
    stray: Option<usize>,
    /// The best explanation so far of why the text has no puzzle.
    if_nothing_else: Option<ParseError>,
}

impl Finder {
    fn new(boxes: Option<Shape>) -> Self {
        Self {
            boxes,
            found: VecDeque::new(),
            block: Block::new(boxes),
            section: None,
            last_listed: None,
            has_headings: false,
            stray: None,
            if_nothing_else: None,
        }
    }

    /// In a file with sections, the last puzzle may yet get entries.
    fn has_finished_one(&self) -> bool {
        self.found.len() > usize::from(self.section.is_some())
    }

    fn read(&mut self, line: usize, text: &str) {
        let trimmed = text.trim();
        if let Some(section) = self.section_named(trimmed) {
            self.end_block();
            self.section = Some(section);
        } else if self.section == Some(Section::Other) || is_comment(trimmed) {
            // Neither ends a grid: a comment may lie between its rows.
            self.block.add_blank(&mut self.found);
        } else if let Some(position) = one_line::bare(trimmed, self.boxes) {
            self.add_listed(line, [Ok(position)]);
        } else if let Some(puzzles) = json::puzzles(trimmed) {
            self.add_listed(line, puzzles);
        } else {
            self.read_loosely(line, text);
        }
    }

    fn read_loosely(&mut self, line: usize, text: &str) {
        let words = one_line::among_words(text, line, self.boxes);
        if words
            .iter()
            .flatten()
            .any(|position| position.shape().size() == Shape::MAX_SIZE)
        {
            return self.add_listed(line, words);
        }
        let mut kind = row::classify(text);
        if let Kind::Row(row) = &mut kind
            && one_line::shape_of_cells(row.listed_cells().len(), None).is_some()
        {
            row.cells = row.listed_cells().to_vec();
        }
        match kind {
            // Spaces or bars may cut one puzzle into words that look like smaller ones.
            Kind::Row(row) if is_whole_puzzle(&row, words.is_empty()) => {
                self.add_listed(line, [one_line::puzzle_of(&row.cells, line, self.boxes)]);
            }
            Kind::Blank => self.block.add_blank(&mut self.found),
            Kind::Rule(strength) => self.block.add_rule(strength),
            _ if words.iter().any(Result::is_ok) => self.add_listed(line, words),
            _ if let Some(error) = one_line::foreign(text, line) => {
                self.add_listed(line, [Err(error)])
            }
            _ if !words.is_empty() => self.add_listed(line, words),
            Kind::Row(row) => self.read_row(line, row),
            Kind::Prose => self.read_prose(line, text),
        }
    }

    fn read_row(&mut self, line: usize, row: Row) {
        let cells = row.cells.len();
        let has_digits = row.count(|cell| cell.digit().is_some()) > 0;
        let miscounted = ParseError::CellCount { line, cells };
        let starts_grid =
            Shape::of_size(cells).next().is_some() || row.gaps.iter().skip(1).any(|&gap| gap > 0);
        if has_digits && row.is_clean() && !starts_grid && self.follows_listed(line) {
            return self.add_listed(line, [Err(miscounted)]);
        }
        if has_digits
            && row.is_clean()
            && cells >= FEWEST_CELLS
            && one_line::shape_of_cells(cells, None).is_none()
        {
            self.if_nothing_else.get_or_insert(miscounted);
        }
        self.block.add_row(line, row, &mut self.found);
    }

    fn read_prose(&mut self, line: usize, text: &str) {
        self.end_block();
        self.has_headings |= self.last_listed.is_none();
        if !self.has_headings && self.follows_listed(line) {
            self.stray = Some(line);
        }
        if one_line::is_sudoku_link(text) {
            self.if_nothing_else = Some(ParseError::Packed(line));
        }
    }

    fn follows_listed(&self, line: usize) -> bool {
        self.last_listed == Some(line - 1)
    }

    fn add_listed(&mut self, line: usize, puzzles: impl IntoIterator<Item = Attempt>) {
        if let Some(stray) = self.stray.take().filter(|&stray| stray + 1 == line) {
            self.add(stray, Err(ParseError::StrayLine(stray)));
        }
        self.last_listed = Some(line);
        for position in puzzles {
            self.add(line, position);
        }
    }

    fn add(&mut self, line: usize, position: Attempt) {
        if !self.block.is_empty() {
            self.end_block();
        }
        self.found.push_back(Parsed::new(line, position));
    }

    fn end_block(&mut self) {
        self.block.close(&mut self.found);
        if self.section == Some(Section::State)
            && let [
                ..,
                Parsed {
                    position: Ok(puzzle),
                    ..
                },
                Parsed {
                    position: Ok(state),
                    ..
                },
            ] = self.found.make_contiguous()
            && puzzle.shape() == state.shape()
        {
            add_entries(puzzle, state);
            self.found.pop_back();
        }
    }

    fn section_named(&self, text: &str) -> Option<Section> {
        let name = text.strip_prefix('[')?.strip_suffix(']')?.to_lowercase();
        match name.as_str() {
            "puzzle" => Some(Section::Puzzle),
            "state" => self.section.and(Some(Section::State)),
            _ if name.chars().all(char::is_alphabetic) => self.section.and(Some(Section::Other)),
            _ => None,
        }
    }
}

fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// Whether the cells of one line are all of a puzzle. With `or_attempt`, the wrong number will do.
fn is_whole_puzzle(row: &Row, or_attempt: bool) -> bool {
    let has_right_count = one_line::shape_of_cells(row.cells.len(), None).is_some();
    row.is_clean() && (has_right_count || or_attempt) && one_line::is_meant_as_puzzle(&row.cells)
}

fn add_entries(puzzle: &mut Position, state: &Position) {
    for (cell, digit) in state.digits().filled() {
        if puzzle.givens()[cell].is_none() {
            puzzle.set_entry(cell, Some(digit));
        }
    }
}
