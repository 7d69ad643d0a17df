//! Forcing chains: every digit of a cell, or every place of a digit, rules out the same candidate.

use super::graph::{Graph, Walk};
use crate::board::Shape;
use crate::coach::candidates::{Candidate, CandidateSet, Marks, Need, slot};
use crate::coach::techniques::patterns::{Branch, Fork};

/// The forks from any of `needs` with three options or more, up to `slack` longer than the shortest.
pub(crate) fn forks(needs: &[Need], graph: &Graph, slack: usize, marks: &Marks) -> Vec<Fork> {
    let mut walk = Walk::new(graph);
    let index = |start: Candidate| slot(start.cell) * Shape::MAX_SIZE + start.digit.index();
    let mut reaches = vec![Vec::new(); Shape::MAX_CELLS * Shape::MAX_SIZE];
    for start in marks.candidates.iter() {
        reaches[index(start)] = reach(&mut walk, start, marks);
    }

    let mut found = Vec::new();
    for &need in needs {
        let options = marks.options(need);
        if options.len() < 3 {
            continue;
        }
        let own: Vec<_> = options.iter().map(|start| &reaches[index(start)]).collect();
        let farthest = own.iter().filter_map(|reach| reach.last());
        let targets = farthest.fold(marks.candidates - options, |a, &b| a & b);
        for target in targets.iter() {
            let distances =
                (own.iter()).map(|reach| reach.partition_point(|r| !r.contains(target)));
            found.push((own.len() + distances.sum::<usize>(), need, target));
        }
    }

    let shortest = found.iter().map(|&(length, ..)| length).min();
    found.retain(|&(length, ..)| Some(length.saturating_sub(slack)) <= shortest);
    let fork = |(_, need, target)| {
        let starts = marks.options(need).iter();
        let branches = starts.map(|start| branch(&mut walk, start, target, marks));
        let branches = branches.collect();
        Fork { need, branches }
    };
    found.into_iter().map(fork).collect()
}

/// All that `start` rules out by itself, within one strong link, within two, and so on.
fn reach(walk: &mut Walk, start: Candidate, marks: &Marks) -> Vec<CandidateSet> {
    let rivals = marks.topology.rivals(start);
    walk.suppose_false(&rivals);
    let farther = |&near: &CandidateSet| {
        (walk.advance()).then(|| walk.latest().fold(near, |all, (_, &rivals)| all | rivals))
    };
    std::iter::successors(Some(rivals), farther).collect()
}

/// The shortest chain by which `start` rules out `target`, which is within its reach.
fn branch(walk: &mut Walk, start: Candidate, target: Candidate, marks: &Marks) -> Branch {
    let rivals = marks.topology.rivals(start);
    walk.suppose_false(&rivals);
    let mut links = Vec::new();
    while !rivals.contains(target) && links.is_empty() && walk.advance() {
        let end = walk.latest().find(|(_, rivals)| rivals.contains(target));
        links = end.map_or(links, |(end, _)| walk.links_to(end));
    }
    Branch { start, links }
}
