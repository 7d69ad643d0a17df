//! Sue de Coq: two naked subsets, of a box and of a line, that overlap where those cross.

use crate::board::{DigitSet, House};
use crate::coach::candidates::{CandidateSet, CellSet, Topology};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SueDeCoq {
    /// The cells in both houses.
    pub core: CellSet,
    pub core_digits: DigitSet,
    /// In the line and in the box. No digit of the core is in both.
    pub arms: [Arm; 2],
}

/// More cells of one of the two houses, and their digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arm {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl SueDeCoq {
    pub fn cells(&self) -> CellSet {
        self.core | self.arms[0].cells | self.arms[1].cells
    }

    /// Each arm, with the digits that it and the core must hold.
    pub fn locked(&self) -> [(Arm, DigitSet); 2] {
        let [a, b] = self.arms;
        [(a, b), (b, a)].map(|(arm, other)| (arm, arm.digits | (self.core_digits - other.digits)))
    }

    pub fn targets(&self, topology: &Topology) -> CandidateSet {
        let rest = |(arm, digits): (Arm, _)| {
            CandidateSet::new(topology.cells(arm.house) - self.core - arm.cells, digits)
        };
        self.locked().into_iter().map(rest).collect()
    }

    pub fn premises(&self, topology: &Topology) -> CandidateSet {
        let arms = self.arms.iter().map(|arm| (arm.cells, arm.digits));
        (arms.chain([(self.core, self.core_digits)]))
            .map(|(cells, digits)| CandidateSet::new(cells, topology.shape.all_digits() - digits))
            .collect()
    }
}
