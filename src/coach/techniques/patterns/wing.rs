//! The XY-Wing and the XYZ-Wing.

use crate::board::{Cell, Digit};
use crate::coach::candidates::{Candidate, CandidateSet, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wing {
    pub digit: Digit,
    pub pivot: Cell,
    /// Whether the pivot can hold `digit` itself, which makes an XY-Wing an XYZ-Wing.
    pub pivot_has_digit: bool,
    /// Each pincer, with the one candidate that it has besides `digit`.
    pub pincers: [Candidate; 2],
}

impl Wing {
    /// The cells of which one must hold the digit.
    pub fn holders(&self) -> CellSet {
        let pincers = self.pincers.iter().map(|pincer| pincer.cell);
        pincers
            .chain(self.pivot_has_digit.then_some(self.pivot))
            .collect()
    }

    /// All the candidates of its three cells.
    pub fn candidates(&self) -> CandidateSet {
        let in_pivot = self
            .pincers
            .map(|pincer| Candidate::new(self.pivot, pincer.digit));
        let others: CandidateSet = in_pivot.into_iter().chain(self.pincers).collect();
        others | CandidateSet::from_digit(self.holders(), self.digit)
    }
}
