//! One line as a row of a grid: spaced, compact, between bars, in a list, or in a spreadsheet.

use std::rc::Rc;

use crate::text::token::{Token, shape_of_size};

/// How strongly a line divides its neighbours, in spaces. Any line outweighs any run of spaces.
pub(super) const THIN_LINE: u16 = 100;
pub(super) const HEAVY_LINE: u16 = 200;

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    pub cells: Vec<Token>,
    /// For each cell, how strongly it is divided from the one before.
    pub gaps: Vec<u16>,
}

/// A row, and where it stands.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub number: usize,
    pub text: Rc<str>,
    pub row: Row,
    /// The strength of the rule between it and the row before.
    pub rule_above: u16,
    pub blanks_above: usize,
    /// Whether a blank line or words come between it and the row before.
    pub is_apart: bool,
}

impl Line {
    pub fn width(&self) -> usize {
        self.row.cells.len()
    }

    pub fn cell(&self, column: usize) -> Token {
        self.row.cells.get(column).copied().unwrap_or(Token::Blank)
    }

    pub fn with_stars_as_bars(&self) -> Self {
        let (mut row, mut bar) = (Row::default(), 0);
        for (&gap, &cell) in self.row.gaps.iter().zip(&self.row.cells) {
            match cell {
                Token::Empty('*') => bar = THIN_LINE,
                _ => row.push(gap.max(std::mem::take(&mut bar)), cell),
            }
        }
        Self {
            row,
            ..self.clone()
        }
    }
}

pub(crate) fn count(lines: &[Line], wanted: impl Fn(Token) -> bool) -> usize {
    lines.iter().map(|line| line.row.count(&wanted)).sum()
}

impl Row {
    pub fn count(&self, wanted: impl Fn(Token) -> bool) -> usize {
        self.cells.iter().filter(|&&cell| wanted(cell)).count()
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Token::Blank)
    }

    /// Whether it has as many cells as some board's rows.
    pub fn has_size(&self) -> bool {
        shape_of_size(self.cells.len(), None).is_some()
    }

    pub fn is_clean(&self) -> bool {
        !self.cells.contains(&Token::Other)
    }

    /// Its strength as a line, if it is all of a character that draws lines as well as empty cells.
    pub fn as_rule(&self) -> Option<u16> {
        let draws = |cell: &Token| matches!(cell, Token::Empty('-' | '_' | '*'));
        self.cells.iter().all(draws).then_some(THIN_LINE)
    }

    /// Without the empty field after a last comma.
    pub fn listed_cells(&self) -> &[Token] {
        self.cells
            .strip_suffix(&[Token::Blank])
            .unwrap_or(&self.cells)
    }

    pub fn remove_first(&mut self) {
        self.cells.remove(0);
        self.gaps.remove(0);
    }

    pub fn push(&mut self, gap: u16, cell: Token) {
        self.gaps.push(gap);
        self.cells.push(cell);
    }
}
