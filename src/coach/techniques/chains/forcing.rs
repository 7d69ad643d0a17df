//! Forcing chains: every digit of a cell, or every place of a digit, rules out the same candidate.

use super::graph::{ChainSearch, LinkGraph};
use crate::board::Shape;
use crate::coach::candidates::{Candidate, CandidateGrid, CandidateSet, Constraint, bit_index};
use crate::coach::techniques::patterns::{ForcingBranch, ForcingChain};

/// The forks from any of `needs` with three options or more, up to `slack` longer than the shortest.
pub(crate) fn forcing_chains(
    constraints: &[Constraint],
    graph: &LinkGraph,
    slack: usize,
    grid: &CandidateGrid,
) -> Vec<ForcingChain> {
    let mut search = ChainSearch::new(graph);
    let index = |start: Candidate| bit_index(start.cell) * Shape::MAX_SIZE + start.digit.index();
    let mut eliminations = vec![Vec::new(); Shape::MAX_CELLS * Shape::MAX_SIZE];
    for start in grid.candidates.iter() {
        eliminations[index(start)] = eliminations_by_depth(&mut search, start, grid);
    }

    let mut found = Vec::new();
    for &constraint in constraints {
        let options = grid.options(constraint);
        if options.len() < 3 {
            continue;
        }
        let own: Vec<_> = options
            .iter()
            .map(|start| &eliminations[index(start)])
            .collect();
        let farthest = own
            .iter()
            .filter_map(|eliminations_by_depth| eliminations_by_depth.last());
        let targets = farthest.fold(grid.candidates - options, |a, &b| a & b);
        for target in targets.iter() {
            let distances = (own.iter()).map(|eliminations_by_depth| {
                eliminations_by_depth.partition_point(|set| !set.contains(target))
            });
            found.push((own.len() + distances.sum::<usize>(), constraint, target));
        }
    }

    let shortest = found.iter().map(|&(length, ..)| length).min();
    found.retain(|&(length, ..)| Some(length.saturating_sub(slack)) <= shortest);
    let forcing = |(_, constraint, target)| {
        let starts = grid.options(constraint).iter();
        let branches = starts.map(|start| branch(&mut search, start, target, grid));
        let branches = branches.collect();
        ForcingChain {
            constraint,
            branches,
        }
    };
    found.into_iter().map(forcing).collect()
}

/// All that `start` rules out by itself, within one strong link, within two, and so on.
fn eliminations_by_depth(
    search: &mut ChainSearch,
    start: Candidate,
    grid: &CandidateGrid,
) -> Vec<CandidateSet> {
    let conflicts = grid.topology.conflicts(start);
    search.assume_false(&conflicts);
    let farther = |&near: &CandidateSet| {
        (search.advance()).then(|| {
            search
                .latest()
                .fold(near, |all, (_, &conflicts)| all | conflicts)
        })
    };
    std::iter::successors(Some(conflicts), farther).collect()
}

/// The shortest chain by which `start` rules out `target`, which is within its reach.
fn branch(
    search: &mut ChainSearch,
    start: Candidate,
    target: Candidate,
    grid: &CandidateGrid,
) -> ForcingBranch {
    let conflicts = grid.topology.conflicts(start);
    search.assume_false(&conflicts);
    let mut links = Vec::new();
    while !conflicts.contains(target) && links.is_empty() && search.advance() {
        let end = search
            .latest()
            .find(|(_, conflicts)| conflicts.contains(target));
        links = end.map_or(links, |(end, _)| search.links_to(end));
    }
    ForcingBranch { start, links }
}
