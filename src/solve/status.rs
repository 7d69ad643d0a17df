//! The one-word results that scripts and saved cases rely on.

use crate::solve::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
    /// Every status except `Error`: those that a test case can expect.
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
        self.into()
    }
}
