//! The techniques that Sukaku Explainer tries, in its order and with its ratings.

use super::scale::Rating;
use super::{aligned, chains};
use crate::board::Board;
use crate::coach::candidates::{Candidate, CandidateSet, Marks};
use crate::coach::techniques::patterns::{Bond, Deadly, Escape, Form, Pattern};
use crate::coach::techniques::{Finder, Step, Technique};

/// What Explainer tries at once. Of all that it finds there, it takes the lowest rated.
#[derive(Clone, Copy)]
pub(crate) struct Rung {
    search: Search,
    /// The rating of its easiest instance, in tenths.
    base: u8,
}

#[derive(Clone, Copy)]
enum Search {
    Plain(Technique),
    /// So many strong links on one digit.
    StrongLinks(usize),
    UniqueLoops,
    Graves,
    /// A wing whose rating rises by up to so many tenths as its largest cell nears three digits.
    Wing(Technique, usize),
    /// Aligned exclusion from so many cells.
    Aligned(usize),
    Chains,
    Nishio,
    ForcingChains,
    DynamicChains,
}

/// A step, or only its outcome, with its rating.
pub(crate) struct Finding {
    pub rating: Rating,
    pub technique: Technique,
    pub place: Option<Candidate>,
    pub remove: CandidateSet,
}

impl Rung {
    pub const FULL_HOUSE: Self = Self::new(Search::Plain(Technique::FullHouse), 10);

    /// In order. Explainer starts with the full house, which here waits for the boxes' singles.
    pub const LADDER: [Self; 38] = {
        use Search::*;
        use Technique::*;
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
            Self::new(Graves, 56),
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

    const fn new(search: Search, base: u8) -> Self {
        Self { search, base }
    }

    pub fn least_rating(self) -> Rating {
        Rating::from_tenths(self.base)
    }

    /// What the rung finds in the position of `finder`.
    pub fn findings(
        self,
        finder: &Finder,
        marks: &Marks,
        solution: Option<&Board>,
    ) -> Vec<Finding> {
        use Technique::*;
        let of = |techniques: &[Technique], surcharge: &dyn Fn(&Step) -> Option<usize>| {
            let steps = techniques.iter().flat_map(|&it| finder.find(it));
            steps
                .filter_map(|step| Some((surcharge(&step)?, step)))
                .collect()
        };
        let of_deadly = |step: &Step| match step.pattern()? {
            Pattern::Deadly(deadly) => deadly_surcharge(deadly, marks),
            _ => None,
        };
        let found: Vec<(usize, Step)> = match self.search {
            Search::Plain(technique) => of(&[technique], &|_| Some(0)),
            Search::StrongLinks(count) => chains::strong_links(count, marks),
            Search::UniqueLoops => of(
                &[
                    UniqueRectangle1,
                    UniqueRectangle2,
                    UniqueRectangle3,
                    UniqueRectangle4,
                    UniqueRectangle5,
                    UniqueLoop,
                ],
                &of_deadly,
            ),
            Search::Graves => of(&[Bug1, Bug2, Bug4, Bug3], &of_deadly),
            Search::Wing(technique, most) => of(&[technique], &|step| {
                Some(most.saturating_sub(largest_cell(step)?.abs_diff(3)))
            }),
            Search::Aligned(size) => return Vec::from_iter(self.exclusion(size, marks)),
            Search::Chains => chains::simple(marks),
            Search::Nishio => chains::branching(true, marks, solution),
            Search::ForcingChains => of(
                &[CellForcingChain, HouseForcingChain],
                &chains::forcing_surcharge,
            ),
            Search::DynamicChains => chains::branching(false, marks, solution),
        };
        let finding = |(surcharge, step): (usize, Step)| Finding {
            rating: Rating::from_tenths(self.base + surcharge as u8),
            technique: step.technique,
            place: step.place,
            remove: step.remove,
        };
        found.into_iter().map(finding).collect()
    }

    fn exclusion(self, size: usize, marks: &Marks) -> Option<Finding> {
        let remove = aligned::excluded(size, marks);
        (!remove.is_empty()).then_some(Finding {
            rating: self.least_rating(),
            technique: Technique::AlignedExclusion,
            place: None,
            remove,
        })
    }
}

/// In tenths. Explainer sees only a pattern that has all of its candidates.
fn deadly_surcharge(deadly: &Deadly, marks: &Marks) -> Option<usize> {
    let roof = deadly.extras.cells();
    let for_form = match (deadly.form, deadly.body.cells().len()) {
        (Form::Grave, _) => usize::from(deadly.escape != Escape::OneCell),
        (_, cells @ ..=8) => cells / 2 - 2,
        _ => 5,
    };
    let for_escape = match deadly.escape {
        Escape::Subset { partners, .. } if deadly.form == Form::Grave => partners.len(),
        Escape::Subset { partners, .. } => {
            // The other cells of the house make a hidden subset, which may be the smaller.
            let house = marks.topology.houses_holding(roof | partners).next()?;
            let others = (marks.topology.cells(house) & marks.empty) - roof - partners;
            partners.len().min(others.len())
        }
        _ => 0,
    };
    (deadly.body - marks.candidates)
        .is_empty()
        .then_some(for_form + for_escape)
}

/// The most digits in any one cell of a wing.
fn largest_cell(step: &Step) -> Option<usize> {
    let Pattern::Chain(chain) = step.pattern()? else {
        return None;
    };
    let Bond::Set(set) = chain.last().bond else {
        return None;
    };
    set.cells()
        .iter()
        .map(|cell| set.digits_at(cell).len())
        .max()
}
