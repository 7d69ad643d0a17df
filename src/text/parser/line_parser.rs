//! Parses a text one line at a time. The named formats get the first chance at each line, and what
//! they leave is read as free-form text.
//!
//! A puzzle is either a *list item*, which is complete on its own line, or a *grid*, whose rows
//! collect in a [`RowBlock`] until something ends it.

use super::inline::InlineMatches;
use super::json_scanner::JsonScanner;
use super::results::ResultQueue;
use crate::board::Shape;
use crate::text::error::{ParseError, ParseResult};
use crate::text::formats::sadman::SdkSection;
use crate::text::formats::{hodoku, simple_sudoku};
use crate::text::freeform::block::RowBlock;
use crate::text::freeform::classify::{LineKind, classify};
use crate::text::freeform::row::TokenRow;
use crate::text::freeform::{one_line, spaces};
use crate::text::parsed::ParsedPuzzle;
use crate::text::token::replace_spreadsheet_errors;
use crate::text::variant::{self, VariantKind};

/// From this many cells on, a lone line is a mistyped puzzle and not a number.
const MIN_MISTYPED_CELLS: usize = 12;

#[derive(Default)]
pub(super) struct LineParser {
    boxes: Option<Shape>,
    pub results: ResultQueue,
    json: JsonScanner,
    block: RowBlock,
    /// The line of the latest list item.
    last_item_line: Option<usize>,
    /// Whether prose came before the first list item. If so, later prose is a heading too.
    has_headings: bool,
    /// A line of prose right after an item, in a list without headings. It is an error if another
    /// item follows at once.
    stray_line: Option<usize>,
    /// The error to report if the whole text gives no result.
    pub fallback_error: Option<ParseError>,
}

impl LineParser {
    pub fn new(boxes: Option<Shape>) -> Self {
        Self {
            boxes,
            json: JsonScanner::new(boxes),
            block: RowBlock::new(boxes),
            ..Self::default()
        }
    }

    pub fn parse_line(&mut self, line: usize, text: &str) {
        if self.parse_json(line, text) {
            return;
        }
        let text = replace_spreadsheet_errors(text);
        let trimmed = text.trim();
        if let Some(section) = SdkSection::from_header(trimmed, self.results.section) {
            self.flush_grids();
            self.results.section = Some(section);
        } else if self.results.section == Some(SdkSection::Other) {
            // The contents of this section look like grids, but are not puzzles.
        } else if is_comment(trimmed) {
            self.results.push_grids(self.block.add_prose());
            // SudoCue puts `#D` directly before a description.
            self.results
                .add_title(trimmed.strip_prefix("#D").unwrap_or_default());
            self.results.add_title(trimmed);
        } else if let Some(position) = one_line::parse_plain(trimmed, self.boxes)
            .or_else(|| spaces::parse_line(&text, self.boxes))
        {
            self.push_items(line, [Ok(position)]);
        } else if simple_sudoku::is_move(trimmed)
            && (self.results.last_was_grid || self.block.is_complete())
        {
            self.flush_grids();
            self.results.play_move(trimmed, line);
        } else {
            let inline = InlineMatches::find(&text, line, self.boxes);
            self.fallback_error = inline.link_error.or(self.fallback_error.take());
            if inline.results.is_empty() {
                self.parse_freeform(line, &inline.rest);
            } else {
                self.push_items(line, inline.results);
            }
        }
    }

    /// Adds a result, after any grids that precede it.
    pub fn push(&mut self, line: usize, position: ParseResult) {
        self.flush_grids();
        self.results.push(ParsedPuzzle::new(line, position));
    }

    /// Ends the text, and makes all remaining results ready.
    pub fn finish(&mut self) {
        if let Some(object) = self.json.finish() {
            self.push(object.line, object.position);
        }
        self.flush_grids();
        self.results.end_game();
    }

    /// Returns whether the line is part of a JSON object.
    fn parse_json(&mut self, line: usize, text: &str) -> bool {
        let mut objects = Vec::new();
        let is_json = !is_comment(text.trim()) && self.json.scan(line, text, &mut objects);
        for object in objects {
            self.push_items(object.line, [object.position]);
            // A truncated object ended on the previous line.
            self.last_item_line = Some(if is_json { line } else { line - 1 });
        }
        is_json
    }

    fn parse_freeform(&mut self, line: usize, text: &str) {
        let puzzles = one_line::find_in_words(text, line, self.boxes);
        if puzzles
            .iter()
            .flatten()
            .any(|position| position.shape() == Shape::BOX_3X3)
        {
            self.push_titled_items(line, text, puzzles);
            return;
        }
        self.results.has_game_frame |= hodoku::is_top_border(text.trim());
        match classify(hodoku::strip_step_markers(text).as_deref().unwrap_or(text)) {
            // Spaces or bars may cut one puzzle into words that look like smaller puzzles.
            LineKind::Row(row)
                if let Some(puzzle) =
                    one_line::parse_row(&row, puzzles.is_empty(), line, self.boxes) =>
            {
                self.push_titled_items(line, text, [puzzle]);
            }
            LineKind::Blank => self.results.push_grids(self.block.add_blank()),
            LineKind::Border(weight) => self.block.add_border(weight),
            _ if !puzzles.is_empty() => self.push_titled_items(line, text, puzzles),
            LineKind::Row(row) => self.add_row(line, text, row),
            LineKind::Prose => self.add_prose(line, text),
        }
    }

    fn add_row(&mut self, line: usize, text: &str, row: TokenRow) {
        let cells = row.cells.len();
        let miscount = ParseError::CellCount { line, cells };
        if row.is_valid() && row.count(|cell| cell.digit().is_some()) > 0 {
            let may_start_grid =
                row.has_board_width() || row.gaps.iter().skip(1).any(|&gap| gap > 0);
            if !may_start_grid && self.follows_item(line) {
                self.push_items(line, [Err(miscount)]);
                return;
            }
            if cells >= MIN_MISTYPED_CELLS && one_line::shape_of_cell_count(cells, None).is_none() {
                self.fallback_error.get_or_insert(miscount);
            }
        } else if !row.is_valid() && self.block.is_empty() {
            // A title such as "9x9 X" consists mostly of valid cells.
            self.results.add_title(text);
        }
        self.results.push_grids(self.block.add_row(line, text, row));
    }

    fn add_prose(&mut self, line: usize, text: &str) {
        self.results.push_grids(self.block.add_prose());
        if self.block.is_empty() && self.results.section.is_none() {
            self.results.end_game();
        }
        self.results.add_title(text);
        self.has_headings |= self.last_item_line.is_none();
        if !self.has_headings && self.follows_item(line) {
            self.stray_line = Some(line);
        }
    }

    fn follows_item(&self, line: usize) -> bool {
        self.last_item_line == Some(line - 1)
    }

    /// Adds the list items of a line, unless the other words in its `text` name a variant.
    fn push_titled_items(
        &mut self,
        line: usize,
        text: &str,
        puzzles: impl IntoIterator<Item = ParseResult>,
    ) {
        let title_variant = variant::from_title(text);
        let reject_variant = |puzzle: ParseResult| {
            let is_sukaku = puzzle.as_ref().is_ok_and(variant::is_sukaku);
            match title_variant.or(is_sukaku.then_some(VariantKind::Sukaku)) {
                Some(variant) => Err(ParseError::Variant { line, variant }),
                None => puzzle,
            }
        };
        self.push_items(line, puzzles.into_iter().map(reject_variant));
    }

    fn push_items(&mut self, line: usize, puzzles: impl IntoIterator<Item = ParseResult>) {
        if let Some(stray) = self.stray_line.take().filter(|&stray| stray + 1 == line) {
            self.push(stray, Err(ParseError::StrayLine(stray)));
        }
        self.last_item_line = Some(line);
        for puzzle in puzzles {
            self.push(line, puzzle);
        }
    }

    fn flush_grids(&mut self) {
        self.results.push_grids(self.block.flush());
    }
}

fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}
