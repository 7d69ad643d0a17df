//! A supposition, followed through singles to a need that cannot be met.

use crate::coach::candidates::{Candidate, CandidateSet, Need, Topology};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    pub supposed: Candidate,
    /// The singles that follow, in order, each with the need that forces it.
    pub forced: Vec<(Need, Candidate)>,
    pub dead_end: Need,
}

impl Refutation {
    /// The supposition, then all that it forces.
    pub fn trial(&self) -> impl Iterator<Item = Candidate> + Clone {
        let forced = self.forced.iter().map(|&(_, candidate)| candidate);
        std::iter::once(self.supposed).chain(forced)
    }

    pub fn premises(&self, topology: &Topology) -> CandidateSet {
        let mut excluded = topology.rivals(self.supposed);
        let mut premises = CandidateSet::EMPTY;
        for &(need, forced) in &self.forced {
            let others = need.options(topology) - CandidateSet::only(forced);
            premises = premises | (others - excluded);
            excluded = excluded | topology.rivals(forced);
        }
        premises | (self.dead_end.options(topology) - excluded)
    }
}
