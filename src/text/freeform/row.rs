//! A line of text that has been split into cells.
//!
//! The separators between cells are kept as *weights*, because they show where the boxes are. Each
//! space or comma weighs 1, and a drawn line outweighs any realistic run of those.

use std::rc::Rc;

use crate::text::token::{Token, is_supported_size};

/// The weight of a line drawn with `|` or `-`.
pub(super) const THIN_LINE_WEIGHT: u16 = 100;
/// The weight of a line drawn with `‖` or `=`.
pub(super) const HEAVY_LINE_WEIGHT: u16 = 200;

#[derive(Clone, Debug, Default)]
pub(crate) struct TokenRow {
    pub cells: Vec<Token>,
    /// The weight of the separator before each cell.
    pub gaps: Vec<u16>,
}

impl TokenRow {
    pub fn push(&mut self, gap: u16, cell: Token) {
        self.gaps.push(gap);
        self.cells.push(cell);
    }

    pub fn remove_first(&mut self) {
        self.cells.remove(0);
        self.gaps.remove(0);
    }

    pub fn count(&self, predicate: impl Fn(Token) -> bool) -> usize {
        self.cells.iter().filter(|&&cell| predicate(cell)).count()
    }

    pub fn invalid_count(&self) -> usize {
        self.count(|cell| cell == Token::Invalid)
    }

    pub fn is_valid(&self) -> bool {
        !self.cells.contains(&Token::Invalid)
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Token::Blank)
    }

    /// Whether it is as long as the rows of some supported board.
    pub fn has_board_width(&self) -> bool {
        is_supported_size(self.cells.len())
    }

    /// Whether it could be a horizontal border just as well as a row of empty cells.
    pub fn may_be_border(&self) -> bool {
        self.cells
            .iter()
            .all(|cell| matches!(cell, Token::Empty('-' | '_' | '*')))
    }

    /// The cells, without the empty field that a trailing comma adds to a list.
    pub fn list_items(&self) -> &[Token] {
        self.cells
            .strip_suffix(&[Token::Blank])
            .unwrap_or(&self.cells)
    }
}

/// A row with its original text, and what separates it from the previous row.
#[derive(Clone, Debug)]
pub(super) struct SourceRow {
    pub line: usize,
    pub text: Rc<str>,
    pub tokens: TokenRow,
    pub above: RowGap,
}

/// What lies between two consecutive rows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RowGap {
    /// The weight of the heaviest horizontal border, or 0 if there is none.
    pub border: u16,
    pub blank_lines: usize,
    /// Whether there is a blank line or prose, so that a new grid may start here.
    pub is_break: bool,
}

impl SourceRow {
    pub fn width(&self) -> usize {
        self.tokens.cells.len()
    }

    /// The token in `column`, which is blank beyond the end of the row.
    pub fn cell(&self, column: usize) -> Token {
        self.tokens
            .cells
            .get(column)
            .copied()
            .unwrap_or(Token::Blank)
    }

    /// The same row with each `*` read as a vertical line instead of an empty cell.
    pub fn with_stars_as_bars(&self) -> Self {
        let mut tokens = TokenRow::default();
        let mut pending_bar = 0;
        for (&gap, &cell) in self.tokens.gaps.iter().zip(&self.tokens.cells) {
            if cell == Token::Empty('*') {
                pending_bar = THIN_LINE_WEIGHT;
            } else {
                tokens.push(gap.max(std::mem::take(&mut pending_bar)), cell);
            }
        }
        Self {
            tokens,
            ..self.clone()
        }
    }
}

/// Whether empty cells have text of their own in `rows`. If so, blank fields are only margins.
pub(super) fn has_explicit_empty_cells(rows: &[SourceRow]) -> bool {
    rows.iter()
        .any(|row| row.tokens.count(Token::is_explicitly_empty) > 0)
}
