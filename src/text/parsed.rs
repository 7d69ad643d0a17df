//! What a text gives for each puzzle.

use super::error::ParseError;
use crate::board::Position;

/// A puzzle found in a text, or what is wrong with something that was meant as one.
#[derive(Debug)]
pub(crate) struct Parsed {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub position: Result<Position, ParseError>,
    /// Whether dropping empty rows or columns from inside its grid, and not from around it, makes
    /// another proper puzzle. The user must then be told.
    pub has_rival: bool,
}

impl Parsed {
    pub(crate) fn new(line: usize, position: Result<Position, ParseError>) -> Self {
        Self {
            line,
            position,
            has_rival: false,
        }
    }

    pub(crate) fn refuse_as(&mut self, variant: &'static str) {
        let line = self.line;
        *self = Self::new(line, Err(ParseError::Variant { line, variant }));
    }

    /// For a caller that has no way to mention a rival.
    pub fn beyond_doubt(self) -> Result<Position, ParseError> {
        if self.has_rival {
            return Err(ParseError::Ambiguous(self.line));
        }
        self.position
    }
}
