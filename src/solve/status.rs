//! The one-word results that scripts and saved cases rely on.

use std::fmt;

use crate::solve::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Solved,
    Multiple,
    Unsolvable,
    Uncertain,
    NoPuzzle,
    Unsupported,
    Error,
}

impl Status {
    /// Those that a readable input can have.
    pub const OF_READINGS: [Self; 6] = [
        Self::Solved,
        Self::Multiple,
        Self::Unsolvable,
        Self::Uncertain,
        Self::NoPuzzle,
        Self::Unsupported,
    ];

    pub fn of(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Solved(_) => Self::Solved,
            Verdict::Multiple => Self::Multiple,
            Verdict::Unsolvable => Self::Unsolvable,
            Verdict::Uncertain => Self::Uncertain,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Uncertain => "uncertain",
            Self::NoPuzzle => "no-puzzle",
            Self::Unsupported => "unsupported",
            Self::Error => "error",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
