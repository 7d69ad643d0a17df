//! The argument by which a pattern eliminates candidates.

use super::blockers::Blockers;
use super::colouring::{self, ColourTrap};
use crate::board::{Cell, Digit, DigitSet, House};
use crate::coach::candidates::{CandidateGrid, CandidateSet, CellSet};
use crate::coach::techniques::Technique;
use crate::coach::techniques::patterns::{
    Chain, Colouring, DeadlyPattern, Fish, ForcingChain, LinkBasis, Pattern, Refutation,
    StrongLink, SueDeCoq, Wing, alternate,
};

/// An argument together with its conclusion.
pub(crate) struct Elimination<'a> {
    /// Earlier eliminations that the argument relies on, and that the player may need reminding of.
    pub reminders: CandidateSet,
    pub argument: LogicalArgument<'a>,
    pub eliminated: CandidateSet,
}

/// A [`Pattern`] in the form in which it is presented. One kind of pattern can have several forms.
pub(crate) enum LogicalArgument<'a> {
    /// Pointing or claiming: within `base`, the digit fits only in `places`, which lie in `cover`.
    Intersection {
        digit: Digit,
        base: House,
        cover: House,
        places: CellSet,
        blockers: Blockers,
    },
    Fish(&'a Fish),
    NakedSubset {
        cells: CellSet,
        digits: DigitSet,
        /// The houses in which the subset eliminates something.
        houses: Vec<House>,
    },
    HiddenSubset {
        house: House,
        cells: CellSet,
        digits: DigitSet,
    },
    Wing(&'a Wing),
    RemotePair {
        cells: &'a [Cell],
        digits: DigitSet,
    },
    /// A Skyscraper, 2-String Kite or Turbot Fish. Players see these two-link chains at a glance,
    /// so they are not presented link by link.
    Turbot(&'a Chain),
    /// A chain of two almost locked sets (ALS): an ALS-XZ, or a wing of four or more cells.
    AlsPair(Chain),
    /// Any other chain, which is presented link by link.
    Chain(Chain),
    ForcingChain(ForcingChain),
    ColourTrap(&'a Colouring, Vec<ColourTrap>),
    /// A colour wrap, with the pairs of peers that make its first colour false.
    ColourWrap(&'a Colouring, Vec<[Cell; 2]>),
    Deadly(&'a DeadlyPattern),
    SueDeCoq(&'a SueDeCoq),
    Refutation(&'a Refutation),
}

impl<'a> Elimination<'a> {
    /// Proves that `pattern` eliminates `eliminated`. Panics on a [`Pattern::Dual`], whose halves
    /// must be proved separately.
    pub(super) fn new(
        technique: Technique,
        pattern: &'a Pattern,
        eliminated: CandidateSet,
        grid: &CandidateGrid,
    ) -> Self {
        let argument = LogicalArgument::new(technique, pattern, eliminated, grid);
        // An advanced step is drawn with all its candidates, and an intersection lists its own
        // reasons, so neither needs a reminder.
        let reminders = if technique.is_advanced()
            || matches!(argument, LogicalArgument::Intersection { .. })
        {
            CandidateSet::EMPTY
        } else {
            pattern.premises(grid.topology) & CandidateGrid::new(&grid.board()).candidates
        };
        Self {
            reminders,
            argument,
            eliminated,
        }
    }
}

impl<'a> LogicalArgument<'a> {
    fn new(
        technique: Technique,
        pattern: &'a Pattern,
        eliminated: CandidateSet,
        grid: &CandidateGrid,
    ) -> Self {
        let topology = grid.topology;
        match pattern {
            Pattern::Fish(fish) => Self::from_fish(fish, grid),
            &Pattern::NakedSubset { cells, digits } => {
                let all_cells = cells | eliminated.cells();
                let houses = match topology.houses_containing(all_cells).next() {
                    Some(house) => vec![house],
                    None => topology.houses_containing(cells).collect(),
                };
                Self::NakedSubset {
                    cells,
                    digits,
                    houses,
                }
            }
            &Pattern::HiddenSubset {
                house,
                cells,
                digits,
            } => Self::HiddenSubset {
                house,
                cells,
                digits,
            },
            Pattern::Wing(wing) => Self::Wing(wing),
            Pattern::RemotePair { cells, digits } => Self::RemotePair {
                cells,
                digits: *digits,
            },
            Pattern::Chain(chain) => Self::from_chain(technique, chain, eliminated),
            Pattern::ForcingChain(forcing) => Self::ForcingChain(forcing.ending_in(eliminated)),
            Pattern::Colouring(pattern) if pattern.is_wrap => {
                Self::ColourWrap(pattern, colouring::wrap_clashes(pattern, topology))
            }
            Pattern::Colouring(pattern) => {
                let traps = colouring::traps(pattern, eliminated[pattern.digit], topology);
                Self::ColourTrap(pattern, traps)
            }
            Pattern::Deadly(deadly) => Self::Deadly(deadly),
            Pattern::SueDeCoq(pattern) => Self::SueDeCoq(pattern),
            Pattern::Refutation(refutation) => Self::Refutation(refutation),
            Pattern::Dual(_) => unreachable!("each half of a dual is proved separately"),
        }
    }

    fn from_fish(fish: &'a Fish, grid: &CandidateGrid) -> Self {
        let (&[base], &[cover]) = (&fish.bases[..], &fish.covers[..]) else {
            return Self::Fish(fish);
        };
        let (digit, cells) = (fish.digit, grid.topology.cells(base));
        let places = grid.candidates[digit] & cells;
        Self::Intersection {
            digit,
            base,
            cover,
            places,
            blockers: Blockers::find(digit, cells - places, grid),
        }
    }

    fn from_chain(technique: Technique, chain: &'a Chain, eliminated: CandidateSet) -> Self {
        use Technique::{DualTwoStringKite, Skyscraper, TurbotFish, TwoStringKite};
        let is_set = |link: &StrongLink| matches!(link.basis, LinkBasis::AlmostLockedSet(_));
        match (technique, &chain.links[..]) {
            (Skyscraper | TwoStringKite | TurbotFish | DualTwoStringKite, _) => Self::Turbot(chain),
            (_, [a, b]) if is_set(a) && is_set(b) => Self::AlsPair(chain.ending_in(eliminated)),
            _ => Self::Chain(chain.ending_in(eliminated)),
        }
    }

    /// The sets or colours that are shaded on the board and named A, B, C… in this order.
    pub fn lettered_sets(&self) -> Vec<CellSet> {
        let cells_of_set = |link: &StrongLink| Some(link.multi_cell_set()?.cells());
        match self {
            Self::RemotePair { cells, .. } => alternate(cells).into(),
            Self::AlsPair(chain) | Self::Chain(chain) => {
                chain.links.iter().filter_map(cells_of_set).collect()
            }
            Self::ForcingChain(forcing) => forcing.links().filter_map(cells_of_set).collect(),
            Self::ColourTrap(colouring, _) | Self::ColourWrap(colouring, _) => colouring.colours(),
            Self::SueDeCoq(pattern) => {
                vec![pattern.core, pattern.arms[0].cells, pattern.arms[1].cells]
            }
            _ => Vec::new(),
        }
    }
}
