//! Fish, with pointing and claiming as the case of a single house.

use crate::board::{Digit, House};
use crate::coach::candidates::{CandidateSet, CellSet, Topology};

/// Within n *base* houses, a digit fits only in cells that lie in n *cover* houses. It can
/// therefore be eliminated from the rest of the cover houses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fish {
    pub digit: Digit,
    pub bases: Vec<House>,
    pub covers: Vec<House>,
    /// The digit's places in the bases that lie outside the covers. Only cells that see every fin
    /// lose the digit.
    pub fins: CellSet,
}

impl Fish {
    pub fn targets(&self, topology: &Topology) -> CandidateSet {
        let outside = topology.cells_of_all(&self.covers) - topology.cells_of_all(&self.bases);
        let peers_of_fins = self.fins.iter().map(|fin| topology.peers(fin));
        CandidateSet::from_digit(peers_of_fins.fold(outside, |a, b| a & b), self.digit)
    }

    pub fn premises(&self, topology: &Topology) -> CandidateSet {
        let uncovered = topology.cells_of_all(&self.bases) - topology.cells_of_all(&self.covers);
        CandidateSet::from_digit(uncovered - self.fins, self.digit)
    }
}
