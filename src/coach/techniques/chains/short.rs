//! The chains that players recognise by sight: two strong links on one digit, and the W-Wing.
//!
//! These are enumerated directly, because the graph search returns only one chain for each pair of
//! ends.

use super::links;
use super::naming::{is_empty_rectangle, technique_of};
use crate::coach::candidates::CandidateGrid;
use crate::coach::techniques::patterns::{Chain, Node, Pattern, StrongLink};
use crate::coach::techniques::technique::Technique;

/// The chains of two links on one digit that count as `technique`.
pub(crate) fn two_links(technique: Technique, grid: &CandidateGrid) -> Vec<Chain> {
    let mut chains = match technique {
        Technique::EmptyRectangle => empty_rectangles(grid),
        _ => pairs_of(&links::in_houses(grid), grid),
    };
    chains.retain(|chain| technique_of(chain) == technique);
    chains
}

/// The chains that lead from a line into a box, and leave it along the crossing line.
fn empty_rectangles(grid: &CandidateGrid) -> Vec<Chain> {
    let chains = pairs_of(&links::with_groups(grid), grid).into_iter();
    let both_ways = chains.flat_map(|chain| [chain.reversed(), chain]);
    both_ways.filter(is_empty_rectangle).collect()
}

/// The chains made of two of `all_links` that eliminate their digit somewhere.
fn pairs_of(all_links: &[StrongLink], grid: &CandidateGrid) -> Vec<Chain> {
    let topology = grid.topology;
    let mut chains = Vec::new();
    for (index, first) in all_links.iter().enumerate() {
        let digit = first.from.digit;
        for a in both_ways(first) {
            let [start, joint] = [a.from, a.to].map(|end| topology.common_peers(end.cells));
            let later = all_links[index + 1..]
                .iter()
                .filter(|b| b.from.digit == digit);
            for b in later.flat_map(both_ways) {
                if b.from.cells.is_subset(joint)
                    && grid.candidates[digit].intersects(start & topology.common_peers(b.to.cells))
                {
                    chains.push(Chain::open(vec![a, b]));
                }
            }
        }
    }
    chains.retain(|chain| !chain.revisits_candidate());
    chains
}

/// Pairs of 2-String Kites whose weak link joins the same two cells.
pub(crate) fn dual_kites(grid: &CandidateGrid) -> Vec<Pattern> {
    let kites = two_links(Technique::TwoStringKite, grid).into_iter();
    let weak_link_cells = |kite: &Chain| kite.first().to.cells | kite.last().from.cells;
    let halves = kites.map(|kite| (weak_link_cells(&kite), Pattern::Chain(kite)));
    duals(halves.collect(), grid, PartialEq::eq)
}

/// Pairs of Empty Rectangles in the same box. Unlike a plain one, the box may have only two places.
pub(crate) fn dual_empty_rectangles(grid: &CandidateGrid) -> Vec<Pattern> {
    let chains = empty_rectangles(grid).into_iter();
    let halves = chains.map(|chain| (chain.last().candidates(), Pattern::Chain(chain)));
    duals(halves.collect(), grid, PartialEq::eq)
}

/// Combines `patterns` into dual patterns. Two are combined if `are_related` accepts their keys,
/// and each eliminates something that the other does not.
pub(crate) fn duals<Key>(
    patterns: Vec<(Key, Pattern)>,
    grid: &CandidateGrid,
    are_related: impl Fn(&Key, &Key) -> bool,
) -> Vec<Pattern> {
    let eliminated = |pattern: &Pattern| pattern.targets(grid.topology) & grid.candidates;
    let adds_to = |a, b| !(eliminated(a) - eliminated(b)).is_empty();
    let mut duals = Vec::new();
    for (index, (key, a)) in patterns.iter().enumerate() {
        for (other, b) in &patterns[index + 1..] {
            if are_related(key, other) && adds_to(a, b) && adds_to(b, a) {
                duals.push(Pattern::Dual(Box::new([a.clone(), b.clone()])));
            }
        }
    }
    duals
}

/// Two cells with the same two digits, which see the two places of one digit in some house.
pub(crate) fn w_wings(grid: &CandidateGrid) -> Vec<Chain> {
    let topology = grid.topology;
    let cells: Vec<_> = links::in_cells(grid).iter().flat_map(both_ways).collect();
    let mut chains = Vec::new();
    for bridge in links::in_houses(grid) {
        let beside = |end: Node| {
            let peers = topology.common_peers(end.cells);
            cells
                .iter()
                .filter(move |cell| cell.to.digit == end.digit && cell.to.cells.is_subset(peers))
        };
        for &a in beside(bridge.from) {
            let alike = beside(bridge.to).filter(|b| b.from.digit == a.from.digit);
            chains.extend(alike.map(|b| Chain::open(vec![a, bridge, b.reversed()])));
        }
    }
    chains.retain(|chain| {
        chain.first().from != chain.last().to
            && !chain.revisits_candidate()
            && technique_of(chain) == Technique::WWing
    });
    chains
}

fn both_ways(link: &StrongLink) -> [StrongLink; 2] {
    [*link, link.reversed()]
}
