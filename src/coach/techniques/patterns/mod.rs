//! The patterns that techniques find, as data. Each can list its targets and its premises.

mod chain;
mod colouring;
mod deadly;
mod fish;
mod refutation;
mod sue_de_coq;
mod wing;

pub(crate) use chain::{Chain, ForcingBranch, ForcingChain, LinkBasis, Node, StrongLink};
pub(crate) use colouring::{Cluster, Colouring};
pub(crate) use deadly::{DeadlyPattern, DeadlyPatternKind, Escape};
pub(crate) use fish::Fish;
pub(crate) use refutation::Refutation;
pub(crate) use sue_de_coq::{Arm, SueDeCoq};
pub(crate) use wing::Wing;

use crate::board::{Cell, Digit, DigitSet, House};
use crate::coach::candidates::{CandidateSet, CellSet, Topology};

/// An arrangement of candidates that eliminates other candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Fish(Fish),
    /// These n cells of one house can hold only these n digits.
    NakedSubset {
        cells: CellSet,
        digits: DigitSet,
    },
    /// In `house`, these n digits fit only in these n cells.
    HiddenSubset {
        house: House,
        cells: CellSet,
        digits: DigitSet,
    },
    Wing(Wing),
    /// Cells with the same two `digits`, each a peer of the next, so that the digits alternate.
    RemotePair {
        cells: Vec<Cell>,
        digits: DigitSet,
    },
    Chain(Chain),
    ForcingChain(ForcingChain),
    Colouring(Colouring),
    Deadly(Box<DeadlyPattern>),
    SueDeCoq(SueDeCoq),
    /// Two patterns that share most of their cells, such as a Siamese fish.
    Dual(Box<[Pattern; 2]>),
    Refutation(Refutation),
}

/// Splits `cells` into those at even indices and those at odd indices.
pub(crate) fn alternate(cells: &[Cell]) -> [CellSet; 2] {
    [0, 1].map(|start| cells[start..].iter().step_by(2).copied().collect())
}

impl Pattern {
    /// The candidates that the pattern eliminates, including any that are already gone.
    pub fn targets(&self, topology: &Topology) -> CandidateSet {
        match self {
            Self::Fish(fish) => fish.targets(topology),
            Self::NakedSubset { cells, digits } => {
                CandidateSet::new(topology.common_peers(*cells), *digits)
            }
            Self::HiddenSubset { cells, digits, .. } => {
                CandidateSet::new(*cells, topology.shape.all_digits() - *digits)
            }
            Self::Wing(wing) => {
                CandidateSet::from_digit(topology.common_peers(wing.holders()), wing.digit)
            }
            Self::RemotePair { cells, digits } => {
                CandidateSet::new(topology.peers_of_both(alternate(cells)), *digits)
            }
            Self::Chain(chain) => chain.targets(topology),
            Self::ForcingChain(forcing) => forcing.targets(topology),
            Self::Colouring(colouring) => colouring.targets(topology),
            Self::Deadly(deadly) => deadly.targets(topology),
            Self::SueDeCoq(pattern) => pattern.targets(topology),
            Self::Dual(halves) => halves.iter().map(|half| half.targets(topology)).collect(),
            Self::Refutation(refutation) => CandidateSet::only(refutation.assumption),
        }
    }

    /// The candidates that must already be gone for the pattern to hold.
    pub fn premises(&self, topology: &Topology) -> CandidateSet {
        let all_digits = topology.shape.all_digits();
        let of_link = |link: &StrongLink| link.premises(topology);
        match self {
            Self::Fish(fish) => fish.premises(topology),
            Self::NakedSubset { cells, digits } => CandidateSet::new(*cells, all_digits - *digits),
            Self::HiddenSubset {
                house,
                cells,
                digits,
            } => CandidateSet::new(topology.cells(*house) - *cells, *digits),
            Self::Wing(wing) => {
                let kept = wing.candidates();
                CandidateSet::new(kept.cells(), all_digits) - kept
            }
            Self::RemotePair { cells, digits } => {
                CandidateSet::new(cells.iter().copied().collect(), all_digits - *digits)
            }
            Self::Chain(chain) => chain.links.iter().map(of_link).collect(),
            Self::ForcingChain(forcing) => {
                (forcing.constraint.options(topology) - forcing.starts())
                    | forcing.links().map(of_link).collect()
            }
            Self::Colouring(colouring) => colouring.links().map(of_link).collect(),
            Self::Deadly(deadly) => deadly.premises(topology),
            Self::SueDeCoq(pattern) => pattern.premises(topology),
            Self::Dual(halves) => halves.iter().map(|half| half.premises(topology)).collect(),
            Self::Refutation(refutation) => refutation.premises(topology),
        }
    }

    /// The pattern's digit, if it involves only one.
    pub fn only_digit(&self) -> Option<Digit> {
        match self {
            Self::Fish(fish) => Some(fish.digit),
            Self::Colouring(colouring) => Some(colouring.digit),
            Self::Chain(chain) => chain.is_on_one_digit().then(|| chain.first().to.digit),
            Self::Dual(halves) => halves[0]
                .only_digit()
                .filter(|&digit| halves[1].only_digit() == Some(digit)),
            _ => None,
        }
    }

    /// How much a player must follow, in links, cells or forced moves. It ranks patterns of the
    /// same technique, or of techniques of the same rank.
    pub fn length(&self) -> usize {
        match self {
            Self::Fish(fish) => fish.fins.len(),
            Self::NakedSubset { .. } | Self::HiddenSubset { .. } | Self::Wing(_) => 0,
            Self::RemotePair { cells, .. } => cells.len(),
            Self::Chain(chain) => chain.length(),
            Self::ForcingChain(forcing) => {
                forcing.branches.len() + forcing.links().map(StrongLink::length).sum::<usize>()
            }
            Self::Colouring(colouring) => colouring.links().count(),
            Self::Deadly(deadly) => match deadly.escape {
                Escape::Subset { partners, .. } => deadly.body.cells().len() + partners.len(),
                _ => deadly.body.cells().len(),
            },
            Self::SueDeCoq(pattern) => pattern.cells().len(),
            Self::Dual(halves) => halves.iter().map(Self::length).sum(),
            Self::Refutation(refutation) => refutation.forced.len(),
        }
    }
}
