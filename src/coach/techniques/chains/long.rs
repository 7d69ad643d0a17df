//! Searches for chains of any length, with the links that each technique allows.

use super::graph::{ChainQuery, LinkGraph, WeakLinks};
use super::links;
use super::naming::technique_of;
use crate::coach::candidates::CandidateGrid;
use crate::coach::techniques::Technique::{self, *};
use crate::coach::techniques::patterns::{Chain, Pattern, StrongLink};
use crate::coach::techniques::step::Step;

/// The fewest cells in a remote pair. With two or three, it is a naked pair.
const MIN_REMOTE_PAIR_CELLS: usize = 4;

/// The graph to search for the chains or loops of `technique`.
pub(crate) fn graph_for(technique: Technique, grid: &CandidateGrid) -> LinkGraph {
    let cells_and = |links| [links::in_cells(grid), links].concat();
    let (links, weak) = match technique {
        XChain => (links::in_houses(grid), WeakLinks::InHouses),
        XyChain => (links::in_cells(grid), WeakLinks::InHouses),
        GroupedXChain => (links::with_groups(grid), WeakLinks::InHouses),
        GroupedLoop | GroupedAic => (
            cells_and(links::with_groups(grid)),
            WeakLinks::InHousesAndCells,
        ),
        _ => (
            cells_and(links::in_houses(grid)),
            WeakLinks::InHousesAndCells,
        ),
    };
    LinkGraph::new(links, weak, grid)
}

/// The chains in `graph` that count as `technique`, and are at most `slack` longer than the
/// shortest.
pub(crate) fn find(
    technique: Technique,
    graph: &LinkGraph,
    slack: usize,
    grid: &CandidateGrid,
) -> Vec<Step> {
    let query = ChainQuery {
        loops: matches!(technique, ContinuousLoop | GroupedLoop),
        max_length: if technique == AlsXyWing {
            3
        } else {
            usize::MAX
        },
        slack,
    };
    graph.chains(query, |chain| {
        if technique_of(&chain) != technique {
            return None;
        }
        Step::elimination(technique, Pattern::Chain(chain), grid)
    })
}

/// XY-Chains of four or more cells that all have the same two digits.
pub(crate) fn remote_pairs(grid: &CandidateGrid, slack: usize) -> Vec<Step> {
    let digits_of = |link: &StrongLink| link.candidates().digits();
    let mut links = links::in_cells(grid);
    links.sort_by_key(|link| (link.from.digit, link.to.digit));
    let by_digits = links.chunk_by(|a, b| digits_of(a) == digits_of(b));
    let query = ChainQuery {
        loops: false,
        max_length: usize::MAX,
        slack,
    };
    let step = |chain: Chain| {
        if chain.links.len() < MIN_REMOTE_PAIR_CELLS {
            return None;
        }
        let pattern = Pattern::RemotePair {
            cells: chain
                .links
                .iter()
                .filter_map(|link| link.to.cells.first())
                .collect(),
            digits: digits_of(chain.first()),
        };
        Step::elimination(RemotePair, pattern, grid)
    };
    by_digits
        .filter(|links| links.len() >= MIN_REMOTE_PAIR_CELLS)
        .flat_map(|links| {
            LinkGraph::new(links.to_vec(), WeakLinks::InHouses, grid).chains(query, step)
        })
        .collect()
}
