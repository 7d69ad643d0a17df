//! Runs the search for any one technique.

use std::cell::OnceCell;

use super::basic::{direct, finned_fish, fish, intersections, singles, subsets, sue_de_coq, wings};
use super::chains::{almost_locked, colouring, contradiction, forcing, long, short};
use super::step::{Justification, Step};
use super::technique::Technique;
use super::uniqueness;
use crate::board::Board;
use crate::coach::candidates::{Candidate, CandidateGrid, Constraint};
use crate::coach::techniques::chains::almost_locked::AlmostLockedSet;
use crate::coach::techniques::chains::graph::LinkGraph;
use crate::coach::techniques::patterns::{Chain, ForcingChain, Pattern};

/// The cost, in the units of [`Pattern::length`], of a step that leaves no single. After such a
/// step the player needs another, so a slightly longer one that leads to a placement is preferred.
pub(crate) const NO_SINGLE_PENALTY: usize = 3;

/// Finds steps in one grid, and caches the work that several techniques share.
pub(crate) struct StepFinder<'a> {
    grid: &'a CandidateGrid,
    /// Lets the search skip candidates that cannot be refuted. Only a guess requires it.
    solution: Option<&'a Board>,
    /// How many links longer than the shortest of its technique a chain may be.
    slack: usize,
    sets: OnceCell<Vec<AlmostLockedSet>>,
    set_graph: OnceCell<LinkGraph>,
    mixed_graph: OnceCell<LinkGraph>,
    grouped_graph: OnceCell<LinkGraph>,
    rectangles: OnceCell<Vec<Step>>,
}

impl<'a> StepFinder<'a> {
    pub fn new(grid: &'a CandidateGrid, solution: Option<&'a Board>) -> Self {
        Self {
            grid,
            solution,
            slack: NO_SINGLE_PENALTY,
            sets: OnceCell::new(),
            set_graph: OnceCell::new(),
            mixed_graph: OnceCell::new(),
            grouped_graph: OnceCell::new(),
            rectangles: OnceCell::new(),
        }
    }

    /// A finder that does not know the solution, and lists chains of any length.
    #[cfg(test)]
    pub fn exhaustive(grid: &'a CandidateGrid) -> Self {
        let slack = usize::MAX;
        Self {
            slack,
            ..Self::new(grid, None)
        }
    }

    /// The steps of `technique` that change the grid. For chains, it returns only those close to
    /// the shortest, and for contradictions only the best.
    pub fn find(&self, technique: Technique) -> Vec<Step> {
        use Technique::*;
        let (grid, topology, slack) = (self.grid, self.grid.topology, self.slack);
        let eliminations = |patterns: Vec<Pattern>| {
            let steps = patterns.into_iter();
            steps
                .filter_map(|pattern| Step::elimination(technique, pattern, grid))
                .collect()
        };
        let by_chains =
            |all: Vec<Chain>| eliminations(all.into_iter().map(Pattern::Chain).collect());
        let by_forcing = |all: Vec<ForcingChain>| {
            eliminations(all.into_iter().map(Pattern::ForcingChain).collect())
        };
        let placements_from = |patterns| direct::placements(technique, patterns, grid);
        let search = |graph: &LinkGraph| long::find(technique, graph, slack, grid);
        let graph = || long::graph_for(technique, grid);
        let sets = || self.sets.get_or_init(|| almost_locked::all(grid));
        let only_this_technique = |mut steps: Vec<Step>| {
            steps.retain(|step| step.technique == technique);
            steps
        };
        match technique {
            HiddenSingleBox => singles::hidden(technique, grid, topology.boxes()),
            FullHouse => singles::full_houses(grid),
            HiddenSingleLine => singles::hidden(technique, grid, topology.lines()),
            DirectPointing => placements_from(intersections::pointing(grid)),
            DirectClaiming => placements_from(intersections::claiming(grid)),
            DirectHiddenPair => placements_from(subsets::hidden(grid, 2)),
            NakedSingle => singles::naked(grid),
            DirectHiddenTriple => placements_from(subsets::hidden(grid, 3)),
            Pointing => eliminations(intersections::pointing(grid)),
            Claiming => eliminations(intersections::claiming(grid)),
            NakedPair => eliminations(subsets::naked(grid, 2)),
            NakedTriple => eliminations(subsets::naked(grid, 3)),
            NakedQuad => eliminations(subsets::naked(grid, 4)),
            HiddenPair => eliminations(subsets::hidden(grid, 2)),
            HiddenTriple => eliminations(subsets::hidden(grid, 3)),
            HiddenQuad => eliminations(subsets::hidden(grid, 4)),
            XWing => eliminations(fish::of_size(grid, 2)),
            Swordfish => eliminations(fish::of_size(grid, 3)),
            Jellyfish => eliminations(fish::of_size(grid, 4)),
            FinnedXWing => eliminations(finned_fish::of_size(grid, 2, false)),
            FinnedSwordfish => eliminations(finned_fish::of_size(grid, 3, false)),
            FinnedJellyfish => eliminations(finned_fish::of_size(grid, 4, false)),
            SashimiXWing => eliminations(finned_fish::of_size(grid, 2, true)),
            SashimiSwordfish => eliminations(finned_fish::of_size(grid, 3, true)),
            SashimiJellyfish => eliminations(finned_fish::of_size(grid, 4, true)),
            SiameseFish => eliminations(finned_fish::siamese(grid)),
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => {
                by_chains(short::two_links(technique, grid))
            }
            DualTwoStringKite => eliminations(short::dual_kites(grid)),
            DualEmptyRectangle => eliminations(short::dual_empty_rectangles(grid)),
            XyWing => eliminations(wings::with_pivot_of(grid, 2)),
            XyzWing => eliminations(wings::with_pivot_of(grid, 3)),
            WWing => by_chains(short::w_wings(grid)),
            UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle3 | UniqueRectangle4
            | UniqueRectangle5 | UniqueRectangle6 | HiddenRectangle => only_this_technique(
                self.rectangles
                    .get_or_init(|| uniqueness::rectangles(grid))
                    .clone(),
            ),
            UniqueLoop => uniqueness::loops(grid),
            AvoidableRectangle1 | AvoidableRectangle2 => {
                only_this_technique(uniqueness::avoidable_rectangles(grid))
            }
            Bug1 | Bug2 | Bug3 | Bug4 => only_this_technique(uniqueness::bugs(grid)),
            ColourTrap | ColourWrap => {
                eliminations(colouring::simple(technique == ColourWrap, grid))
            }
            MultiColourTrap | MultiColourWrap => {
                eliminations(colouring::multiple(technique == MultiColourWrap, grid))
            }
            RemotePair => long::remote_pairs(grid, slack),
            XChain | XyChain | GroupedXChain => search(&graph()),
            ContinuousLoop | Aic => search(self.mixed_graph.get_or_init(graph)),
            GroupedLoop | GroupedAic => search(self.grouped_graph.get_or_init(graph)),
            WxyzWing | VwxyzWing | UvwxyzWing | TuvwxyzWing | AlsXz => {
                by_chains(almost_locked::pairs(technique, sets()))
            }
            AlsXyWing | AlsChain => search(
                self.set_graph
                    .get_or_init(|| almost_locked::graph(sets(), grid)),
            ),
            DeathBlossom => by_forcing(almost_locked::death_blossoms(sets(), grid)),
            SueDeCoq => eliminations(sue_de_coq::all(grid)),
            CellForcingChain | HouseForcingChain => {
                let constraints = constraints(technique == CellForcingChain, grid);
                by_forcing(forcing::forcing_chains(
                    &constraints,
                    self.mixed_graph.get_or_init(graph),
                    slack,
                    grid,
                ))
            }
            Contradiction => eliminations(Vec::from_iter(contradiction::best(
                grid,
                self.solution,
                NO_SINGLE_PENALTY,
            ))),
            Guess => Vec::from_iter(self.solution.and_then(|solution| guess(grid, solution))),
            AlignedExclusion => Vec::new(),
        }
    }
}

/// The constraint of each empty cell if `of_cells`, and otherwise of each digit in each house.
fn constraints(of_cells: bool, grid: &CandidateGrid) -> Vec<Constraint> {
    let topology = grid.topology;
    if of_cells {
        return grid.empty.iter().map(Constraint::Cell).collect();
    }
    let of_house = |house| {
        topology
            .digits
            .iter()
            .map(move |&digit| Constraint::House(house, digit))
    };
    topology.shape.houses().flat_map(of_house).collect()
}

/// Fills a cell with the fewest candidates from `solution`.
fn guess(grid: &CandidateGrid, solution: &Board) -> Option<Step> {
    let cell = grid
        .empty
        .iter()
        .min_by_key(|&cell| grid.digits_at(cell).len())?;
    let placement = Candidate::new(cell, solution[cell]?);
    Some(Step::placement(
        Technique::Guess,
        Justification::Guess,
        placement,
    ))
}
