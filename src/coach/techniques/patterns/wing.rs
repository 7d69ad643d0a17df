//! The XY-Wing and the XYZ-Wing.

use crate::board::{Cell, Digit};
use crate::coach::candidates::{Candidate, CandidateSet, CellSet};

/// A pivot cell and two pincer cells that see it. Whatever the pivot holds, `digit` ends up in one
/// of the three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wing {
    pub digit: Digit,
    pub pivot: Cell,
    /// Whether `digit` is a candidate of the pivot. If so, this is an XYZ-Wing.
    pub pivot_has_digit: bool,
    /// Each pincer's only candidate other than `digit`.
    pub pincers: [Candidate; 2],
}

impl Wing {
    /// The cells of which at least one must hold the digit.
    pub fn holders(&self) -> CellSet {
        let pincers = self.pincers.iter().map(|pincer| pincer.cell);
        pincers
            .chain(self.pivot_has_digit.then_some(self.pivot))
            .collect()
    }

    /// All the candidates of the three cells.
    pub fn candidates(&self) -> CandidateSet {
        let in_pivot = self
            .pincers
            .map(|pincer| Candidate::new(self.pivot, pincer.digit));
        let others: CandidateSet = in_pivot.into_iter().chain(self.pincers).collect();
        others | CandidateSet::from_digit(self.holders(), self.digit)
    }
}
