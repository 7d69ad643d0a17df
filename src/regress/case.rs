//! What a case expects.

use std::path::{Path, PathBuf};

use crate::board::Position;
use crate::reader::Finding;
use crate::solve::Answer;
use crate::solve::Status;

/// What a picture holds: one result for each sudoku, in reading order, or a lone `no-puzzle`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case(pub(super) Vec<Expected>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Expected {
    /// Any of these will do.
    pub statuses: Vec<Status>,
    /// Absent if there is no board, or if its digits do not matter.
    pub position: Option<Position>,
    /// Whether the reader must tell the clues from the entries.
    pub clues_known: bool,
}

impl Expected {
    /// Only then are the notes compared.
    pub fn has_notes(&self) -> bool {
        (self.position).is_some_and(|position| !position.notes().is_empty())
    }
}

impl Case {
    /// The case that exactly these results satisfy.
    pub fn new<'a>(results: impl IntoIterator<Item = (Status, Option<&'a Answer>)>) -> Self {
        let expected = |(status, answer): (Status, Option<&Answer>)| Expected {
            statuses: vec![status],
            position: answer.map(|answer| answer.position),
            clues_known: true,
        };
        let mut results: Vec<Expected> = results.into_iter().map(expected).collect();
        if results.is_empty() {
            results.push(expected((Status::NoPuzzle, None)));
        }
        Self(results)
    }

    pub fn of_findings(findings: &[Finding]) -> Self {
        Self::new(findings.iter().map(|finding| match finding {
            Finding::Board(scan) => (Status::of(&scan.answer.verdict), Some(&scan.answer)),
            Finding::Unsupported(_) => (Status::Unsupported, None),
        }))
    }
}

/// Where the text of the case for `picture` is.
pub(crate) fn text_path(picture: &Path) -> PathBuf {
    picture.with_extension("txt")
}
