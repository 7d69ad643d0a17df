//! Proof by contradiction.

use crate::coach::candidates::{Candidate, CandidateSet, Constraint, Topology};

/// An assumption whose singles lead to a constraint with no option left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    pub assumption: Candidate,
    /// The singles that follow, in order, each with the constraint that forces it.
    pub forced: Vec<(Constraint, Candidate)>,
    pub violated: Constraint,
}

impl Refutation {
    /// The assumption, followed by everything that it forces.
    pub fn placements(&self) -> impl Iterator<Item = Candidate> + Clone {
        let forced = self.forced.iter().map(|&(_, candidate)| candidate);
        std::iter::once(self.assumption).chain(forced)
    }

    pub fn premises(&self, topology: &Topology) -> CandidateSet {
        let mut excluded = topology.conflicts(self.assumption);
        let mut premises = CandidateSet::EMPTY;
        for &(constraint, forced) in &self.forced {
            let others = constraint.options(topology) - CandidateSet::only(forced);
            premises = premises | (others - excluded);
            excluded = excluded | topology.conflicts(forced);
        }
        premises | (self.violated.options(topology) - excluded)
    }
}
