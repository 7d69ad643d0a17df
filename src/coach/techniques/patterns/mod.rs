//! Arrangements of candidates as data: what each rules out, and what it rests on.

mod chain;
mod colouring;
mod deadly;
mod refutation;
mod sue_de_coq;
mod wing;

pub(crate) use chain::Node;
pub(crate) use chain::{Bond, Branch, Chain, Fork, StrongLink};
pub(crate) use colouring::{Cluster, Colouring};
pub(crate) use deadly::{Deadly, Escape, Form};
pub(crate) use refutation::Refutation;
pub(crate) use sue_de_coq::{Arm, SueDeCoq};
pub(crate) use wing::Wing;

use crate::board::{Cell, Digit, DigitSet, House};
use crate::coach::candidates::{CandidateSet, CellSet, Topology};

/// An arrangement of candidates that rules others out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// Within `bases` the digit fits only in `covers`, which are as many, so it leaves the rest of
    /// `covers`. With one of each this is pointing or claiming; with more, a fish. `fins` are its
    /// other places in `bases`, and then it leaves only the cells that see them all.
    Confined {
        digit: Digit,
        bases: Vec<House>,
        covers: Vec<House>,
        fins: CellSet,
    },
    /// These cells of one house can hold only these digits, which are as many.
    Naked {
        cells: CellSet,
        digits: DigitSet,
    },
    /// In `house` these digits fit only in these cells, which are as many.
    Hidden {
        house: House,
        cells: CellSet,
        digits: DigitSet,
    },
    /// Whatever the pivot holds, `digit` lands in one of the wing's cells.
    Wing(Wing),
    /// Cells with the same two `digits`, each a peer of the next, so that the digits alternate.
    RemotePair {
        cells: Vec<Cell>,
        digits: DigitSet,
    },
    Chain(Chain),
    Fork(Fork),
    Colouring(Colouring),
    Deadly(Box<Deadly>),
    SueDeCoq(SueDeCoq),
    /// Two patterns that share most of their cells.
    Twins(Box<[Pattern; 2]>),
    Refutation(Refutation),
}

/// The first, third and so on of `cells`, and the others.
pub(crate) fn alternate(cells: &[Cell]) -> [CellSet; 2] {
    [0, 1].map(|start| cells[start..].iter().step_by(2).copied().collect())
}

impl Pattern {
    /// The candidates that it rules out, whether or not the board still has them.
    pub fn targets(&self, topology: &Topology) -> CandidateSet {
        match self {
            Self::Confined {
                digit,
                bases,
                covers,
                fins,
            } => {
                let outside = topology.cells_of_all(covers) - topology.cells_of_all(bases);
                let in_sight = fins.iter().map(|fin| topology.peers(fin));
                CandidateSet::of_digit(in_sight.fold(outside, |a, b| a & b), *digit)
            }
            Self::Naked { cells, digits } => {
                CandidateSet::of(topology.common_peers(*cells), *digits)
            }
            Self::Hidden { cells, digits, .. } => {
                CandidateSet::of(*cells, topology.shape.all_digits() - *digits)
            }
            Self::Wing(wing) => {
                CandidateSet::of_digit(topology.common_peers(wing.holders()), wing.digit)
            }
            Self::RemotePair { cells, digits } => {
                CandidateSet::of(topology.peers_of_both(alternate(cells)), *digits)
            }
            Self::Chain(chain) => chain.targets(topology),
            Self::Fork(fork) => fork.targets(topology),
            Self::Colouring(colouring) => colouring.targets(topology),
            Self::Deadly(deadly) => deadly.targets(topology),
            Self::SueDeCoq(pattern) => pattern.targets(topology),
            Self::Twins(twins) => twins.iter().map(|twin| twin.targets(topology)).collect(),
            Self::Refutation(refutation) => CandidateSet::only(refutation.supposed),
        }
    }

    /// The candidates that must be gone for it to hold.
    pub fn premises(&self, topology: &Topology) -> CandidateSet {
        let all_digits = topology.shape.all_digits();
        let of_link = |link: &StrongLink| link.premises(topology);
        match self {
            Self::Confined {
                digit,
                bases,
                covers,
                fins,
            } => {
                let outside = topology.cells_of_all(bases) - topology.cells_of_all(covers);
                CandidateSet::of_digit(outside - *fins, *digit)
            }
            Self::Naked { cells, digits } => CandidateSet::of(*cells, all_digits - *digits),
            Self::Hidden {
                house,
                cells,
                digits,
            } => CandidateSet::of(topology.cells(*house) - *cells, *digits),
            Self::Wing(wing) => {
                let kept = wing.candidates();
                CandidateSet::of(kept.cells(), all_digits) - kept
            }
            Self::RemotePair { cells, digits } => {
                CandidateSet::of(cells.iter().copied().collect(), all_digits - *digits)
            }
            Self::Chain(chain) => chain.links.iter().map(of_link).collect(),
            Self::Fork(fork) => {
                (fork.need.options(topology) - fork.starts()) | fork.links().map(of_link).collect()
            }
            Self::Colouring(colouring) => colouring.links().map(of_link).collect(),
            Self::Deadly(deadly) => deadly.premises(topology),
            Self::SueDeCoq(pattern) => pattern.premises(topology),
            Self::Twins(twins) => twins.iter().map(|twin| twin.premises(topology)).collect(),
            Self::Refutation(refutation) => refutation.premises(topology),
        }
    }

    /// The digit that it is about, if there is just one.
    pub fn only_digit(&self) -> Option<Digit> {
        match self {
            Self::Confined { digit, .. } | Self::Colouring(Colouring { digit, .. }) => Some(*digit),
            Self::Chain(chain) => chain.is_on_one_digit().then(|| chain.first().to.digit),
            Self::Twins(twins) => twins[0]
                .only_digit()
                .filter(|&it| twins[1].only_digit() == Some(it)),
            _ => None,
        }
    }

    /// How much there is to follow, to compare instances of one technique: links, cells or moves.
    pub fn length(&self) -> usize {
        match self {
            Self::Confined { fins, .. } => fins.len(),
            Self::Naked { .. } | Self::Hidden { .. } | Self::Wing(_) => 0,
            Self::RemotePair { cells, .. } => cells.len(),
            Self::Chain(chain) => chain.length(),
            Self::Fork(fork) => {
                fork.branches.len() + fork.links().map(StrongLink::length).sum::<usize>()
            }
            Self::Colouring(colouring) => colouring.links().count(),
            Self::Deadly(deadly) => match deadly.escape {
                Escape::Subset { partners, .. } => deadly.body.cells().len() + partners.len(),
                _ => deadly.body.cells().len(),
            },
            Self::SueDeCoq(pattern) => pattern.cells().len(),
            Self::Twins(twins) => twins.iter().map(Self::length).sum(),
            Self::Refutation(refutation) => refutation.forced.len(),
        }
    }
}
