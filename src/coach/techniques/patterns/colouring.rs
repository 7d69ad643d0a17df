//! The places of one digit in two colours, of which one is true and the other false.

use super::chain::StrongLink;
use crate::board::Digit;
use crate::coach::candidates::{CandidateSet, CellSet, Topology};

/// Cells that strong links join, with opposite colours at the ends of each link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cluster {
    pub colours: [CellSet; 2],
    /// Just enough to join the cells.
    pub links: Vec<StrongLink>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Colouring {
    pub digit: Digit,
    /// One, or two of which some colours see each other.
    pub clusters: Vec<Cluster>,
    /// Whether the very first colour is false. Otherwise one of [`Self::alternatives`] is true.
    pub wraps: bool,
}

impl Colouring {
    /// A, B and any more. Colours of one cluster differ in the last bit of their index.
    pub fn colours(&self) -> Vec<CellSet> {
        let clusters = self.clusters.iter();
        clusters.flat_map(|cluster| cluster.colours).collect()
    }

    /// The index of the other colour in the same cluster.
    pub const fn opposite(colour: usize) -> usize {
        colour ^ 1
    }

    /// Each two colours of which one is true: those of one cluster, or the opposites of two that clash.
    pub fn alternatives(&self, topology: &Topology) -> Vec<[usize; 2]> {
        let colours = self.colours();
        if colours.len() == 2 {
            return vec![[0, 1]];
        }
        let clash = |a: usize, b: usize| topology.peers_of_any(colours[a]).intersects(colours[b]);
        let pairs = [[1, 3], [1, 2], [0, 3], [0, 2]].into_iter();
        pairs
            .filter(|[a, b]| clash(Self::opposite(*a), Self::opposite(*b)))
            .collect()
    }

    pub fn links(&self) -> impl Iterator<Item = &StrongLink> {
        self.clusters.iter().flat_map(|cluster| &cluster.links)
    }

    pub fn targets(&self, topology: &Topology) -> CandidateSet {
        let colours = self.colours();
        let cells = match self.wraps {
            true => colours[0],
            false => (self.alternatives(topology).into_iter())
                .map(|pair| topology.peers_of_both(pair.map(|index| colours[index])))
                .collect(),
        };
        CandidateSet::from_digit(cells, self.digit)
    }
}
