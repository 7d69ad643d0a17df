//! Finding the steps that a position offers, with a file for each family of techniques.

use std::cell::OnceCell;

use super::basic::{direct, finned_fish, fish, intersections, singles, subsets, sue_de_coq, wings};
use super::chains::{almost_locked, colouring, contradiction, forcing, long, short};
use super::step::{Evidence, Step};
use super::technique::Technique;
use super::uniqueness;
use crate::board::Board;
use crate::coach::candidates::{Candidate, Marks, Need};
use crate::coach::techniques::chains::almost_locked::AlmostLocked;
use crate::coach::techniques::chains::graph::Graph;
use crate::coach::techniques::patterns::{Chain, Fork, Pattern};

/// How much longer a step may be and still be preferred, if a digit can be placed after it. One
/// that opens nothing leaves the player needing another. In the units of [`Pattern::length`].
pub(crate) const WORTH_OF_A_PLACEMENT: usize = 3;

/// Looks for steps in one position, and keeps what several techniques share.
pub(crate) struct Finder<'a> {
    marks: &'a Marks,
    /// It saves time by telling which candidates cannot be refuted. Only a guess depends on it.
    solution: Option<&'a Board>,
    /// How many links longer than the shortest of its kind a chain may be.
    slack: usize,
    sets: OnceCell<Vec<AlmostLocked>>,
    set_graph: OnceCell<Graph>,
    mixed_graph: OnceCell<Graph>,
    grouped_graph: OnceCell<Graph>,
    rectangles: OnceCell<Vec<Step>>,
}

impl<'a> Finder<'a> {
    pub fn new(marks: &'a Marks, solution: Option<&'a Board>) -> Self {
        Self {
            marks,
            solution,
            slack: WORTH_OF_A_PLACEMENT,
            sets: OnceCell::new(),
            set_graph: OnceCell::new(),
            mixed_graph: OnceCell::new(),
            grouped_graph: OnceCell::new(),
            rectangles: OnceCell::new(),
        }
    }

    /// A finder that knows no solution, and lists chains of any length.
    #[cfg(test)]
    pub fn thorough(marks: &'a Marks) -> Self {
        let slack = usize::MAX;
        Self {
            slack,
            ..Self::new(marks, None)
        }
    }

    /// The instances of `technique` that change the marks. Of chains, those near the shortest; of
    /// contradictions, the best one.
    pub fn find(&self, technique: Technique) -> Vec<Step> {
        use Technique::*;
        let (marks, topology, slack) = (self.marks, self.marks.topology, self.slack);
        let strike = |patterns: Vec<Pattern>| {
            let steps = patterns.into_iter();
            steps
                .filter_map(|pattern| Step::striking(technique, pattern, marks))
                .collect()
        };
        let by_chains = |all: Vec<Chain>| strike(all.into_iter().map(Pattern::Chain).collect());
        let by_forks = |all: Vec<Fork>| strike(all.into_iter().map(Pattern::Fork).collect());
        let place = |patterns| direct::placements(technique, patterns, marks);
        let search = |graph: &Graph| long::named(technique, graph, slack, marks);
        let graph = || long::graph_for(technique, marks);
        let sets = || self.sets.get_or_init(|| almost_locked::all(marks));
        let named = |mut steps: Vec<Step>| {
            steps.retain(|step| step.technique == technique);
            steps
        };
        match technique {
            HiddenSingleBox => singles::hidden(technique, marks, topology.boxes()),
            FullHouse => singles::full_houses(marks),
            HiddenSingleLine => singles::hidden(technique, marks, topology.lines()),
            DirectPointing => place(intersections::pointing(marks)),
            DirectClaiming => place(intersections::claiming(marks)),
            DirectHiddenPair => place(subsets::hidden(marks, 2)),
            NakedSingle => singles::naked(marks),
            DirectHiddenTriple => place(subsets::hidden(marks, 3)),
            Pointing => strike(intersections::pointing(marks)),
            Claiming => strike(intersections::claiming(marks)),
            NakedPair => strike(subsets::naked(marks, 2)),
            NakedTriple => strike(subsets::naked(marks, 3)),
            NakedQuad => strike(subsets::naked(marks, 4)),
            HiddenPair => strike(subsets::hidden(marks, 2)),
            HiddenTriple => strike(subsets::hidden(marks, 3)),
            HiddenQuad => strike(subsets::hidden(marks, 4)),
            XWing => strike(fish::of_size(marks, 2)),
            Swordfish => strike(fish::of_size(marks, 3)),
            Jellyfish => strike(fish::of_size(marks, 4)),
            FinnedXWing => strike(finned_fish::of_size(marks, 2, false)),
            FinnedSwordfish => strike(finned_fish::of_size(marks, 3, false)),
            FinnedJellyfish => strike(finned_fish::of_size(marks, 4, false)),
            SashimiXWing => strike(finned_fish::of_size(marks, 2, true)),
            SashimiSwordfish => strike(finned_fish::of_size(marks, 3, true)),
            SashimiJellyfish => strike(finned_fish::of_size(marks, 4, true)),
            SiameseFish => strike(finned_fish::siamese(marks)),
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => {
                by_chains(short::two_links(technique, marks))
            }
            DualTwoStringKite => strike(short::dual_kites(marks)),
            DualEmptyRectangle => strike(short::dual_rectangles(marks)),
            XyWing => strike(wings::with_pivot_of(marks, 2)),
            XyzWing => strike(wings::with_pivot_of(marks, 3)),
            WWing => by_chains(short::w_wings(marks)),
            UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle3 | UniqueRectangle4
            | UniqueRectangle5 | UniqueRectangle6 | HiddenRectangle => named(
                self.rectangles
                    .get_or_init(|| uniqueness::rectangles(marks))
                    .clone(),
            ),
            UniqueLoop => uniqueness::loops(marks),
            AvoidableRectangle1 | AvoidableRectangle2 => {
                named(uniqueness::avoidable_rectangles(marks))
            }
            Bug1 | Bug2 | Bug3 | Bug4 => named(uniqueness::graves(marks)),
            ColourTrap | ColourWrap => strike(colouring::simple(technique == ColourWrap, marks)),
            MultiColourTrap | MultiColourWrap => {
                strike(colouring::multiple(technique == MultiColourWrap, marks))
            }
            RemotePair => long::remote_pairs(marks, slack),
            XChain | XyChain | GroupedXChain => search(&graph()),
            ContinuousLoop | Aic => search(self.mixed_graph.get_or_init(graph)),
            GroupedLoop | GroupedAic => search(self.grouped_graph.get_or_init(graph)),
            WxyzWing | VwxyzWing | UvwxyzWing | TuvwxyzWing | AlsXz => {
                by_chains(almost_locked::pairs(technique, sets()))
            }
            AlsXyWing | AlsChain => search(
                self.set_graph
                    .get_or_init(|| almost_locked::graph(sets(), marks)),
            ),
            DeathBlossom => by_forks(almost_locked::blossoms(sets(), marks)),
            SueDeCoq => strike(sue_de_coq::all(marks)),
            CellForcingChain | HouseForcingChain => {
                let needs = needs(technique == CellForcingChain, marks);
                by_forks(forcing::forks(
                    &needs,
                    self.mixed_graph.get_or_init(graph),
                    slack,
                    marks,
                ))
            }
            Contradiction => strike(Vec::from_iter(contradiction::best(
                marks,
                self.solution,
                WORTH_OF_A_PLACEMENT,
            ))),
            Guess => Vec::from_iter(self.solution.and_then(|solution| guess(marks, solution))),
            AlignedExclusion => Vec::new(),
        }
    }
}

/// The need of each empty cell, or else that of each house for each digit.
fn needs(of_cells: bool, marks: &Marks) -> Vec<Need> {
    let topology = marks.topology;
    if of_cells {
        return marks.empty.iter().map(Need::Digit).collect();
    }
    let of_house = |house| topology.digits.iter().map(move |&d| Need::Place(house, d));
    topology.shape.houses().flat_map(of_house).collect()
}

/// Takes from `solution` the digit of a cell that has the fewest candidates.
fn guess(marks: &Marks, solution: &Board) -> Option<Step> {
    let cell = marks
        .empty
        .iter()
        .min_by_key(|&cell| marks.digits_at(cell).len())?;
    let place = Candidate::new(cell, solution[cell]?);
    Some(Step::placing(Technique::Guess, Evidence::Guess, place))
}
