//! Colouring: the candidates of one digit are split into two colours, so that all those of one
//! colour are true and all those of the other are false.

use super::chain::StrongLink;
use crate::board::Digit;
use crate::coach::candidates::{CandidateSet, CellSet, Topology};

/// Cells connected by strong links, with opposite colours at the two ends of each link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cluster {
    pub colours: [CellSet; 2],
    /// A spanning tree of the cells.
    pub links: Vec<StrongLink>,
}

/// A colouring of one digit that leads to an elimination.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Colouring {
    pub digit: Digit,
    /// One cluster or, for multi-colouring, two in which some colours see each other.
    pub clusters: Vec<Cluster>,
    /// Whether this is a colour wrap, in which the first colour is false. Otherwise it is a colour
    /// trap, which uses [`Self::alternatives`].
    pub is_wrap: bool,
}

impl Colouring {
    /// The cells of each colour, cluster by cluster.
    pub fn colours(&self) -> Vec<CellSet> {
        let clusters = self.clusters.iter();
        clusters.flat_map(|cluster| cluster.colours).collect()
    }

    /// The index of the other colour in the same cluster.
    pub const fn opposite(colour: usize) -> usize {
        colour ^ 1
    }

    /// The pairs of colours of which at least one is true: the two colours of a single cluster, or
    /// the opposites of two colours that see each other.
    pub fn alternatives(&self, topology: &Topology) -> Vec<[usize; 2]> {
        let colours = self.colours();
        if colours.len() == 2 {
            return vec![[0, 1]];
        }
        let clash = |a: usize, b: usize| topology.peers_of_any(colours[a]).intersects(colours[b]);
        // Colours 0 and 1 belong to the first cluster, and 2 and 3 to the second.
        let pairs = [[1, 3], [1, 2], [0, 3], [0, 2]].into_iter();
        pairs
            .filter(|[a, b]| clash(Self::opposite(*a), Self::opposite(*b)))
            .collect()
    }

    pub fn links(&self) -> impl Iterator<Item = &StrongLink> {
        self.clusters.iter().flat_map(|cluster| &cluster.links)
    }

    /// The candidates that the colouring eliminates.
    pub fn targets(&self, topology: &Topology) -> CandidateSet {
        let colours = self.colours();
        let cells = if self.is_wrap {
            colours[0]
        } else {
            self.alternatives(topology)
                .into_iter()
                .map(|pair| topology.peers_of_both(pair.map(|index| colours[index])))
                .collect()
        };
        CandidateSet::from_digit(cells, self.digit)
    }
}
