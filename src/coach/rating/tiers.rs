//! The techniques that Sukaku Explainer tries, in its order and with its ratings.

use super::scale::Rating;
use super::{aligned, chains};
use crate::board::Board;
use crate::coach::candidates::{Candidate, CandidateGrid, CandidateSet};
use crate::coach::techniques::patterns::{
    DeadlyPattern, DeadlyPatternKind, Escape, LinkBasis, Pattern,
};
use crate::coach::techniques::{Step, StepFinder, Technique};

/// A group of patterns that Explainer searches for together. It takes the lowest-rated one found.
#[derive(Clone, Copy)]
pub(crate) struct RatingTier {
    search: TierSearch,
    /// The rating of the tier's easiest pattern, in tenths of a point.
    base: u8,
}

#[derive(Clone, Copy)]
enum TierSearch {
    Plain(Technique),
    /// Chains of this many strong links on one digit.
    StrongLinks(usize),
    UniqueLoops,
    Bugs,
    /// A large wing, and its maximum penalty in tenths. The penalty is highest if the wing's
    /// largest cell has three candidates.
    Wing(Technique, usize),
    /// Aligned exclusion with this many cells.
    Aligned(usize),
    Chains,
    Nishio,
    ForcingChains,
    DynamicChains,
}

/// The effect of a step, with its rating.
pub(crate) struct RatedStep {
    pub rating: Rating,
    pub technique: Technique,
    pub placement: Option<Candidate>,
    pub eliminations: CandidateSet,
}

impl RatingTier {
    pub const FULL_HOUSE: Self = Self::new(TierSearch::Plain(Technique::FullHouse), 10);

    /// The tiers in the order in which they are tried.
    ///
    /// Explainer tries the full house first. Here it comes second, and `hardest_step` moves it to
    /// the front only while it can affect the rating.
    pub const ALL: [Self; 38] = {
        use Technique::*;
        use TierSearch::*;
        [
            Self::new(Plain(HiddenSingleBox), 12),
            Self::FULL_HOUSE,
            Self::new(Plain(HiddenSingleLine), 15),
            Self::new(Plain(DirectPointing), 17),
            Self::new(Plain(DirectClaiming), 19),
            Self::new(Plain(DirectHiddenPair), 20),
            Self::new(Plain(NakedSingle), 23),
            Self::new(Plain(DirectHiddenTriple), 25),
            Self::new(Plain(Pointing), 26),
            Self::new(Plain(Claiming), 28),
            Self::new(Plain(NakedPair), 30),
            Self::new(Plain(XWing), 32),
            Self::new(Plain(HiddenPair), 34),
            Self::new(Plain(NakedTriple), 36),
            Self::new(Plain(Swordfish), 38),
            Self::new(Plain(HiddenTriple), 40),
            Self::new(StrongLinks(2), 40),
            Self::new(Plain(XyWing), 42),
            Self::new(Plain(XyzWing), 44),
            Self::new(UniqueLoops, 45),
            Self::new(Plain(NakedQuad), 50),
            Self::new(Plain(Jellyfish), 52),
            Self::new(Plain(HiddenQuad), 54),
            Self::new(StrongLinks(3), 54),
            Self::new(Wing(WxyzWing, 1), 55),
            Self::new(Bugs, 56),
            Self::new(StrongLinks(4), 58),
            Self::new(Wing(VwxyzWing, 2), 62),
            Self::new(Aligned(2), 62),
            Self::new(StrongLinks(5), 62),
            Self::new(Wing(UvwxyzWing, 0), 66),
            Self::new(StrongLinks(6), 66),
            Self::new(Chains, 65),
            Self::new(Wing(TuvwxyzWing, 0), 75),
            Self::new(Aligned(3), 75),
            Self::new(Nishio, 75),
            Self::new(ForcingChains, 80),
            Self::new(DynamicChains, 85),
        ]
    };

    const fn new(search: TierSearch, base: u8) -> Self {
        Self { search, base }
    }

    pub fn min_rating(self) -> Rating {
        Rating::from_tenths(self.base)
    }

    /// The steps of this tier in `grid`, which must be the grid of `finder`.
    pub fn rated_steps(
        self,
        finder: &StepFinder,
        grid: &CandidateGrid,
        solution: Option<&Board>,
    ) -> Vec<RatedStep> {
        use Technique::*;
        let with_penalty = |techniques: &[Technique], penalty: &dyn Fn(&Step) -> Option<usize>| {
            let steps = techniques
                .iter()
                .flat_map(|&technique| finder.find(technique));
            steps
                .filter_map(|step| Some((penalty(&step)?, step)))
                .collect()
        };
        let deadly = |step: &Step| match step.pattern()? {
            Pattern::Deadly(deadly) => deadly_penalty(deadly, grid),
            _ => None,
        };
        let found: Vec<(usize, Step)> = match self.search {
            TierSearch::Plain(technique) => with_penalty(&[technique], &|_| Some(0)),
            TierSearch::StrongLinks(count) => chains::strong_links(count, grid),
            TierSearch::UniqueLoops => with_penalty(
                &[
                    UniqueRectangle1,
                    UniqueRectangle2,
                    UniqueRectangle3,
                    UniqueRectangle4,
                    UniqueRectangle5,
                    UniqueLoop,
                ],
                &deadly,
            ),
            TierSearch::Bugs => with_penalty(&[Bug1, Bug2, Bug4, Bug3], &deadly),
            TierSearch::Wing(technique, max_penalty) => with_penalty(&[technique], &|step| {
                Some(max_penalty.saturating_sub(largest_cell(step)?.abs_diff(3)))
            }),
            TierSearch::Aligned(size) => return Vec::from_iter(self.exclusion(size, grid)),
            TierSearch::Chains => chains::ungrouped(grid),
            TierSearch::Nishio => chains::contradictions(true, grid, solution),
            TierSearch::ForcingChains => with_penalty(
                &[CellForcingChain, HouseForcingChain],
                &chains::forcing_penalty,
            ),
            TierSearch::DynamicChains => chains::contradictions(false, grid, solution),
        };
        let rated = |(penalty, step): (usize, Step)| RatedStep {
            rating: Rating::from_tenths(self.base + penalty as u8),
            technique: step.technique,
            placement: step.placement,
            eliminations: step.eliminations,
        };
        found.into_iter().map(rated).collect()
    }

    fn exclusion(self, size: usize, grid: &CandidateGrid) -> Option<RatedStep> {
        let eliminations = aligned::eliminations(size, grid);
        (!eliminations.is_empty()).then_some(RatedStep {
            rating: self.min_rating(),
            technique: Technique::AlignedExclusion,
            placement: None,
            eliminations,
        })
    }
}

/// The penalty in tenths, or `None` if Explainer would miss the pattern. It finds only those that
/// still have every candidate of their body.
fn deadly_penalty(deadly: &DeadlyPattern, grid: &CandidateGrid) -> Option<usize> {
    let roof = deadly.extras.cells();
    let for_size = match (deadly.kind, deadly.body.cells().len()) {
        (DeadlyPatternKind::Bug, _) => usize::from(deadly.escape != Escape::OneCell),
        (_, cells @ ..=8) => cells / 2 - 2,
        _ => 5,
    };
    let for_escape = match deadly.escape {
        Escape::Subset { partners, .. } if deadly.kind == DeadlyPatternKind::Bug => partners.len(),
        Escape::Subset { partners, .. } => {
            // The remaining cells of the house form a hidden subset. Explainer rates the smaller of
            // the two subsets.
            let house = grid.topology.houses_containing(roof | partners).next()?;
            let others = (grid.topology.cells(house) & grid.empty) - roof - partners;
            partners.len().min(others.len())
        }
        _ => 0,
    };
    (deadly.body - grid.candidates)
        .is_empty()
        .then_some(for_size + for_escape)
}

/// The largest number of candidates in any cell of a wing's set.
fn largest_cell(step: &Step) -> Option<usize> {
    let Pattern::Chain(chain) = step.pattern()? else {
        return None;
    };
    let LinkBasis::AlmostLockedSet(set) = chain.last().basis else {
        return None;
    };
    set.cells()
        .iter()
        .map(|cell| set.digits_at(cell).len())
        .max()
}
