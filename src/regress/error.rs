//! The errors of parsing a case.

use std::fmt;

use crate::messages::tr;
use crate::text::ParseError;

/// Why a text is not a valid case. Each `usize` is a line number, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CaseError {
    NotACase,
    UnknownVersion {
        version: u32,
        latest: u32,
    },
    /// Nothing follows the header.
    Empty,
    InvalidStatus(usize),
    InvalidBox(usize),
    InvalidNotes(usize),
    UnknownLine(usize),
    /// The result that starts on this line needs a grid, but has none or several.
    NotOneGrid(usize),
    /// The result that starts on this line has a grid that contradicts its `box:` line.
    BoxMismatch(usize),
    Grid(ParseError),
}

impl CaseError {
    /// Whether the file may be something other than a damaged case, and so must not be overwritten.
    pub fn is_foreign(&self) -> bool {
        matches!(self, Self::NotACase | Self::UnknownVersion { .. })
    }
}

impl fmt::Display for CaseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::NotACase => tr!("case-not-a-case"),
            Self::UnknownVersion { version, latest } => {
                tr!("case-unknown-version", version, latest)
            }
            Self::Empty => tr!("case-empty"),
            Self::InvalidStatus(line) => tr!("case-invalid-status", line),
            Self::InvalidBox(line) => tr!("case-invalid-box", line),
            Self::InvalidNotes(line) => tr!("case-invalid-notes", line),
            Self::UnknownLine(line) => tr!("case-unknown-line", line),
            Self::NotOneGrid(line) => tr!("case-not-one-grid", line),
            Self::BoxMismatch(line) => tr!("case-box-mismatch", line),
            Self::Grid(ref error) => error.to_string(),
        })
    }
}

impl std::error::Error for CaseError {}
