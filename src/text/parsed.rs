//! The parser's result for one puzzle.

use super::error::{ParseError, ParseResult};
use super::variant::VariantKind;

/// A puzzle found in a text, or the error in something that was meant to be one.
#[derive(Debug)]
pub(crate) struct ParsedPuzzle {
    /// The puzzle's first line, counted from 1.
    pub line: usize,
    pub position: ParseResult,
    /// Whether removing empty rows or columns from inside the grid, instead of from its edges,
    /// gives another puzzle with a unique solution. If so, the user must be warned.
    pub has_alternative: bool,
}

impl ParsedPuzzle {
    pub fn new(line: usize, position: ParseResult) -> Self {
        Self {
            line,
            position,
            has_alternative: false,
        }
    }

    pub(super) fn reject_as(&mut self, variant: VariantKind) {
        let line = self.line;
        *self = Self::new(line, Err(ParseError::Variant { line, variant }));
    }

    /// The position, for a caller that cannot show a warning: an ambiguous grid is an error.
    pub fn into_unambiguous(self) -> ParseResult {
        if self.has_alternative {
            return Err(ParseError::Ambiguous(self.line));
        }
        self.position
    }
}
