//! Forcing chains: every digit of a cell, or every place for a digit in a house, rules out the same
//! candidate.

use super::graph::{ChainSearch, LinkGraph};
use crate::board::Shape;
use crate::coach::candidates::{Candidate, CandidateGrid, CandidateSet, Constraint, bit_index};
use crate::coach::techniques::patterns::{ForcingBranch, ForcingChain};

/// The forcing chains from those `constraints` that have at least three options. Only chains at
/// most `slack` longer than the shortest are returned.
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
        let per_option: Vec<_> = options
            .iter()
            .map(|start| &eliminations[index(start)])
            .collect();
        let farthest = per_option.iter().filter_map(|by_depth| by_depth.last());
        let targets = farthest.fold(grid.candidates - options, |a, &b| a & b);
        for target in targets.iter() {
            let distances = per_option
                .iter()
                .map(|by_depth| by_depth.partition_point(|set| !set.contains(target)));
            found.push((
                per_option.len() + distances.sum::<usize>(),
                constraint,
                target,
            ));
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

/// Element n holds everything that `start` rules out through at most n strong links.
fn eliminations_by_depth(
    search: &mut ChainSearch,
    start: Candidate,
    grid: &CandidateGrid,
) -> Vec<CandidateSet> {
    let conflicts = grid.topology.conflicts(start);
    search.assume_false(&conflicts);
    let farther = |&near: &CandidateSet| {
        search.advance().then(|| {
            search
                .latest()
                .fold(near, |all, (_, &conflicts)| all | conflicts)
        })
    };
    std::iter::successors(Some(conflicts), farther).collect()
}

/// The shortest chain by which `start` rules out `target`. One must exist.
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
