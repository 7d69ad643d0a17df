//! Sue de Coq: a naked subset in a box and another in a line, which overlap where the two cross.

use crate::board::{DigitSet, House};
use crate::coach::candidates::{CandidateSet, CellSet, Topology};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SueDeCoq {
    /// The cells that lie in both houses.
    pub core: CellSet,
    pub core_digits: DigitSet,
    /// The arm in the line, then the arm in the box. No digit of the core is in both.
    pub arms: [Arm; 2],
}

/// The pattern's other cells in one of the two houses, and their candidates.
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

    /// Each arm, with the digits that it and the core must hold between them.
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
        arms.chain([(self.core, self.core_digits)])
            .map(|(cells, digits)| CandidateSet::new(cells, topology.shape.all_digits() - digits))
            .collect()
    }
}
