//! Sorting lines: the named formats have the first pick, and the rest is read by its look.

use super::inline::Inline;
use super::json_scanner;
use super::results::Found;
use crate::board::Shape;
use crate::text::error::ParseError;
use crate::text::formats::grids::sadman::Section;
use crate::text::formats::grids::{hodoku, simple_sudoku};
use crate::text::freeform::block::Block;
use crate::text::freeform::classify::{Kind, classify};
use crate::text::freeform::one_line::{self, Attempt};
use crate::text::freeform::row::Row;
use crate::text::freeform::spaces;
use crate::text::parsed::Parsed;
use crate::text::token::mark_failures;
use crate::text::variant;

/// The fewest cells on a lone line that are taken for a mistyped puzzle rather than a number.
const FEWEST_CELLS: usize = 12;

#[derive(Default)]
pub(crate) struct Finder {
    boxes: Option<Shape>,
    pub found: Found,
    json: json_scanner::Objects,
    block: Block,
    /// The last line that held a whole puzzle.
    last_listed: Option<usize>,
    /// Whether words came before the first puzzle. Then later words are headings too.
    has_headings: bool,
    /// A line of words straight after a puzzle in a list without headings.
    stray: Option<usize>,
    /// The best explanation so far of why the text has no puzzle.
    pub if_nothing_else: Option<ParseError>,
}

impl Finder {
    pub fn new(boxes: Option<Shape>) -> Self {
        let block = Block::new(boxes);
        Self {
            boxes,
            block,
            ..Self::default()
        }
    }

    pub fn read(&mut self, line: usize, text: &str) {
        let mut objects = Vec::new();
        let is_json =
            !is_comment(text.trim()) && self.json.take(line, text, self.boxes, &mut objects);
        for object in objects {
            self.add_listed(object.line, [object.position]);
            self.last_listed = Some(line - usize::from(!is_json));
        }
        if is_json {
            return;
        }
        let text = mark_failures(text);
        let trimmed = text.trim();
        if let Some(section) = Section::named(trimmed, self.found.section) {
            self.found.add_grids(self.block.close());
            self.found.section = Some(section);
        } else if self.found.section == Some(Section::Other) {
            // Its grids are colours or pencil marks of SadMan's own kind.
        } else if is_comment(trimmed) {
            self.found.add_grids(self.block.add_words());
            // SudoCue starts a description so.
            self.found
                .add_title(trimmed.strip_prefix("#D").unwrap_or_default());
            self.found.add_title(trimmed);
        } else if let Some(position) =
            one_line::bare(trimmed, self.boxes).or_else(|| spaces::on_line(&text, self.boxes))
        {
            self.add_listed(line, [Ok(position)]);
        } else if simple_sudoku::is_record(trimmed)
            && (self.found.had_grid || self.block.is_whole())
        {
            self.found.add_grids(self.block.close());
            self.found.add_record(trimmed, line);
        } else {
            let inline = Inline::read(&text, line, self.boxes);
            self.if_nothing_else = inline.excuse.or(self.if_nothing_else.take());
            match inline.attempts.is_empty() {
                true => self.read_loosely(line, &inline.rest),
                false => self.add_listed(line, inline.attempts),
            }
        }
    }

    pub fn end(&mut self) {
        if let Some(object) = self.json.close(self.boxes) {
            self.add(object.line, object.position);
        }
        self.found.add_grids(self.block.close());
        self.found.interrupt();
    }

    fn read_loosely(&mut self, line: usize, text: &str) {
        let words = one_line::among_words(text, line, self.boxes);
        let is_nine = |attempt: &Attempt| {
            attempt
                .as_ref()
                .is_ok_and(|read| read.shape() == Shape::BOX_3X3)
        };
        if words.iter().any(is_nine) {
            return self.add_named(line, text, words);
        }
        self.found.is_framed |= hodoku::is_frame(text.trim());
        match classify(hodoku::without_step(text).as_deref().unwrap_or(text)) {
            // Spaces or bars may cut one puzzle into words that look like smaller ones.
            Kind::Row(row)
                if let Some(whole) = one_line::of_row(&row, words.is_empty(), line, self.boxes) =>
            {
                self.add_named(line, text, [whole]);
            }
            Kind::Blank => self.found.add_grids(self.block.add_blank()),
            Kind::Rule(strength) => self.block.add_rule(strength),
            _ if !words.is_empty() => self.add_named(line, text, words),
            Kind::Row(row) => self.read_row(line, text, row),
            Kind::Prose => self.read_prose(line, text),
        }
    }

    fn read_row(&mut self, line: usize, text: &str, row: Row) {
        let cells = row.cells.len();
        let miscounted = ParseError::CellCount { line, cells };
        let starts_grid = row.has_size() || row.gaps.iter().skip(1).any(|&gap| gap > 0);
        if row.is_clean() && row.count(|cell| cell.digit().is_some()) > 0 {
            if !starts_grid && self.follows_listed(line) {
                return self.add_listed(line, [Err(miscounted)]);
            }
            if cells >= FEWEST_CELLS && one_line::shape_of_cells(cells, None).is_none() {
                self.if_nothing_else.get_or_insert(miscounted);
            }
        } else if !row.is_clean() && self.block.is_empty() {
            // A title such as "9x9 X" is mostly cells.
            self.found.add_title(text);
        }
        self.found.add_grids(self.block.add_row(line, text, row));
    }

    fn read_prose(&mut self, line: usize, text: &str) {
        self.found.add_grids(self.block.add_words());
        if self.block.is_empty() && self.found.section.is_none() {
            self.found.interrupt();
        }
        self.found.add_title(text);
        self.has_headings |= self.last_listed.is_none();
        if !self.has_headings && self.follows_listed(line) {
            self.stray = Some(line);
        }
    }

    fn follows_listed(&self, line: usize) -> bool {
        self.last_listed == Some(line - 1)
    }

    /// Adds the `puzzles` of a line whose other words may be their title.
    fn add_named(&mut self, line: usize, text: &str, puzzles: impl IntoIterator<Item = Attempt>) {
        let titled = variant::in_title(text);
        let checked = |attempt: Attempt| match titled.or(attempt
            .as_ref()
            .is_ok_and(variant::is_sukaku)
            .then_some(variant::SUKAKU))
        {
            Some(variant) => Err(ParseError::Variant { line, variant }),
            None => attempt,
        };
        self.add_listed(line, puzzles.into_iter().map(checked));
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

    pub fn add(&mut self, line: usize, position: Attempt) {
        self.found.add_grids(self.block.close());
        self.found.add(Parsed::new(line, position));
    }
}

fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}
