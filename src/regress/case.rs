//! What a case expects to be read from its image.

use std::path::{Path, PathBuf};

use crate::board::Position;
use crate::reader::Finding;
use crate::solve::{Answer, Status};

/// One result for each sudoku in an image, in reading order, or a single `no-puzzle`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub(super) results: Vec<ExpectedResult>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ExpectedResult {
    /// The acceptable statuses.
    pub statuses: Vec<Status>,
    /// `None` if there is no board, or if its digits are not compared.
    pub position: Option<Position>,
    /// Whether the reader must distinguish the clues from the entries.
    pub clues_known: bool,
}

impl ExpectedResult {
    fn new(status: Status, answer: Option<&Answer>) -> Self {
        Self {
            statuses: vec![status],
            position: answer.map(|answer| answer.position),
            clues_known: true,
        }
    }
}

impl Case {
    /// The case that expects exactly these results.
    pub fn new<'a>(results: impl IntoIterator<Item = (Status, Option<&'a Answer>)>) -> Self {
        let mut results: Vec<ExpectedResult> = results
            .into_iter()
            .map(|(status, answer)| ExpectedResult::new(status, answer))
            .collect();
        if results.is_empty() {
            results.push(ExpectedResult::new(Status::NoPuzzle, None));
        }
        Self { results }
    }

    pub fn from_findings(findings: &[Finding]) -> Self {
        Self::new(findings.iter().map(|finding| match finding {
            Finding::Board(scan) => (Status::of(&scan.answer.verdict), Some(&scan.answer)),
            Finding::Unsupported(_) => (Status::Unsupported, None),
        }))
    }
}

/// The path of the text file that belongs to `image`.
pub(crate) fn text_path(image: &Path) -> PathBuf {
    image.with_extension("txt")
}
