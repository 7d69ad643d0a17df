//! Chains as Sukaku Explainer rates them.
//!
//! Each step comes with a penalty in tenths of a point, which is added to the base rating of its
//! tier.

use crate::board::{Board, House};
use crate::coach::candidates::CandidateGrid;
use crate::coach::techniques::chains::graph::{ChainQuery, LinkGraph, WeakLinks};
use crate::coach::techniques::chains::{contradiction, links, naming};
use crate::coach::techniques::patterns::{Chain, Pattern, Refutation, StrongLink};
use crate::coach::techniques::{Step, Technique};

/// The chains of `count` strong links on one digit.
pub(crate) fn strong_links(count: usize, grid: &CandidateGrid) -> Vec<(usize, Step)> {
    let query = ChainQuery {
        loops: false,
        max_length: count,
        slack: count,
    };
    let search = |links| {
        LinkGraph::new(links, WeakLinks::InHouses, grid).chains(query, |chain| {
            Some((house_penalty(&chain), to_step(chain, grid)?))
        })
    };
    let mut found = search(links::with_groups(grid));
    if !found.is_empty() {
        // The search returns one chain for each pair of ends. Another chain between the same ends
        // may use fewer kinds of house and so rate lower, so search again with each combination of
        // kinds.
        let plain = links::in_houses(grid);
        for kinds in [
            ROWS,
            COLUMNS,
            ROWS | COLUMNS,
            ROWS | BOXES,
            COLUMNS | BOXES,
            ROWS | COLUMNS | BOXES,
        ] {
            let links = plain.iter().filter(|link| kind_of(link) & kinds != 0);
            found.extend(search(links.copied().collect()));
        }
    }
    found
}

// Bit flags for the kinds of house.
const ROWS: u8 = 1;
const COLUMNS: u8 = 2;
const BOXES: u8 = 4;

fn kind_of(link: &StrongLink) -> u8 {
    match link.house() {
        Some(House::Row(_)) => ROWS,
        Some(House::Column(_)) => COLUMNS,
        _ => BOXES,
    }
}

/// Chains through a mixture of rows, columns and boxes are harder to see, and grouped ones hardest.
fn house_penalty(chain: &Chain) -> usize {
    let kinds = chain.links.iter().fold(0, |all, link| all | kind_of(link));
    let has = |wanted| usize::from(kinds & wanted == wanted);
    if chain.links.iter().any(StrongLink::is_grouped) {
        3
    } else {
        has(BOXES) + has(ROWS | COLUMNS)
    }
}

/// Loops and chains without groups. Those on one digit, and loops of bivalue cells, rate lower than
/// those that mix both kinds of link.
pub(crate) fn ungrouped(grid: &CandidateGrid) -> Vec<(usize, Step)> {
    let (of_cells, of_houses) = (links::in_cells(grid), links::in_houses(grid));
    let mixed = [&of_cells[..], &of_houses].concat();
    let [of_cells, of_houses] =
        [of_cells, of_houses].map(|links| LinkGraph::new(links, WeakLinks::InHouses, grid));
    let mixed = LinkGraph::new(mixed, WeakLinks::InHousesAndCells, grid);
    // Each tuple holds the graph to search, whether to look for loops, and the penalty.
    let searches = [
        (&of_houses, true, 0),
        (&of_houses, false, 1),
        (&of_cells, true, 0),
        (&mixed, true, 5),
        (&mixed, false, 5),
    ];
    let search = |(graph, loops, penalty): (&LinkGraph, bool, usize)| {
        let query = ChainQuery {
            loops,
            max_length: usize::MAX,
            slack: 1,
        };
        graph.chains(query, |chain| {
            // An open chain also counts the eliminated candidate, once as true and once as false.
            let nodes = 2 * chain.links.len() + if loops { 0 } else { 2 };
            let own_cells = chain.cells();
            let mut step = to_step(chain, grid)?;
            if loops {
                step.eliminations = step.eliminations - step.eliminations.restricted_to(own_cells);
            }
            (!step.eliminations.is_empty()).then(|| (penalty + length_penalty(nodes), step))
        })
    };
    searches.into_iter().flat_map(search).collect()
}

fn to_step(chain: Chain, grid: &CandidateGrid) -> Option<Step> {
    if chain.revisits_candidate() {
        return None;
    }
    Step::elimination(naming::technique_of(&chain), Pattern::Chain(chain), grid)
}

pub(crate) fn forcing_penalty(step: &Step) -> Option<usize> {
    // Each branch counts its start, the eliminated candidate, and two nodes for each link.
    Some(length_penalty(2 * step.pattern()?.length()))
}

/// Contradictions, which approximate Explainer's Nishio if `on_one_digit`, and otherwise its
/// dynamic chains.
pub(crate) fn contradictions(
    on_one_digit: bool,
    grid: &CandidateGrid,
    solution: Option<&Board>,
) -> Vec<(usize, Step)> {
    let rated = |refutation: Refutation| {
        let constraints = refutation.forced.iter().map(|&(constraint, _)| constraint);
        let options = constraints
            .chain([refutation.violated])
            .map(|constraint| grid.options(constraint).len());
        let nodes = 3 + options.sum::<usize>();
        let step = Step::elimination(
            Technique::Contradiction,
            Pattern::Refutation(refutation),
            grid,
        );
        Some((length_penalty(nodes), step?))
    };
    let refutations = contradiction::all(grid, solution, on_one_digit).into_iter();
    refutations.filter_map(rated).collect()
}

/// Explainer's penalty for length: a tenth for each of the thresholds 4, 6, 8, 12, 16, 24… that
/// `nodes - 2` exceeds.
fn length_penalty(nodes: usize) -> usize {
    let thresholds = (0..).flat_map(|doublings| [4 << doublings, 6 << doublings]);
    thresholds
        .take_while(|threshold| nodes > threshold + 2)
        .count()
}
