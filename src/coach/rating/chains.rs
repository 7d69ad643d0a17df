//! Chains as Explainer rates them. Each comes with the tenths that it adds to its rung's rating.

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
        // Between the same ends there may be another chain, through fewer kinds of house.
        let plain = links::in_houses(grid);
        for kinds in [
            ROWS,
            COLUMNS,
            ROWS | COLUMNS,
            ROWS | BOXES,
            COLUMNS | BOXES,
            !0,
        ] {
            let links = plain.iter().filter(|link| kind_of(link) & kinds != 0);
            found.extend(search(links.copied().collect()));
        }
    }
    found
}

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

fn house_penalty(chain: &Chain) -> usize {
    let kinds = chain.links.iter().fold(0, |all, link| all | kind_of(link));
    let has = |some| usize::from(kinds & some == some);
    match chain.links.iter().any(StrongLink::is_grouped) {
        true => 3,
        false => has(BOXES) + has(ROWS | COLUMNS),
    }
}

/// Loops and chains without groups. Those of one digit, and loops of cells, rate lower than the mixed.
pub(crate) fn simple(grid: &CandidateGrid) -> Vec<(usize, Step)> {
    let (of_cells, of_houses) = (links::in_cells(grid), links::in_houses(grid));
    let mixed = [&of_cells[..], &of_houses].concat();
    let [of_cells, of_houses] =
        [of_cells, of_houses].map(|links| LinkGraph::new(links, WeakLinks::InHouses, grid));
    let mixed = LinkGraph::new(mixed, WeakLinks::InHousesAndCells, grid);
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
            // A chain also counts the candidate that it strikes, once as true and once as false.
            let nodes = 2 * chain.links.len() + if loops { 0 } else { 2 };
            let own_cells = chain.cells();
            let mut step = to_step(chain, grid)?;
            if loops {
                step.remove = step.remove - step.remove.restricted_to(own_cells);
            }
            (!step.remove.is_empty()).then(|| (penalty + length_penalty(nodes), step))
        })
    };
    searches.into_iter().flat_map(search).collect()
}

fn to_step(chain: Chain, grid: &CandidateGrid) -> Option<Step> {
    (!chain.revisits_candidate())
        .then(|| Step::elimination(naming::technique_of(&chain), Pattern::Chain(chain), grid))?
}

pub(crate) fn forcing_penalty(step: &Step) -> Option<usize> {
    // Each branch has its start and the struck candidate, and two nodes for each link.
    Some(length_penalty(2 * step.pattern()?.length()))
}

/// Contradictions, as an estimate of Explainer's Nishio (`on_one_digit`) or its dynamic chains.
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

/// A tenth for each of 4, 6, 8, 12, 16, 24 and so on that `nodes` less two exceeds.
fn length_penalty(nodes: usize) -> usize {
    let steps = (0..).flat_map(|doublings| [4 << doublings, 6 << doublings]);
    steps.take_while(|step| nodes > step + 2).count()
}
