//! Almost locked sets (ALS): n cells of one house that have n + 1 digits between them.
//!
//! A set that loses one digit must hold all the others, so any two of its digits form a strong
//! link.

use super::graph::{LinkGraph, WeakLinks};
use super::naming::technique_of;
use crate::board::{Cell, Digit, DigitSet};
use crate::coach::candidates::{Candidate, CandidateGrid, CandidateSet, CellSet, Constraint};
use crate::coach::techniques::combinations::subsets;
use crate::coach::techniques::patterns::{Chain, ForcingBranch, ForcingChain, StrongLink};
use crate::coach::techniques::technique::Technique;

pub(crate) struct AlmostLockedSet {
    cells: CellSet,
    digits: DigitSet,
    candidates: CandidateSet,
    /// For each digit, the remaining candidates that see all of its places in the set.
    seeing_all: CandidateSet,
}

/// Every almost locked set, smallest first.
pub(crate) fn all(grid: &CandidateGrid) -> Vec<AlmostLockedSet> {
    let topology = grid.topology;
    let mut sets = Vec::new();
    for &(house, members) in topology.houses() {
        for (cells, digits) in subsets(members & grid.empty, grid) {
            let first_house = || topology.houses_containing(cells).next();
            if digits.len() == cells.len() + 1 && first_house() == Some(house) {
                let candidates = grid.candidates.restricted_to(cells);
                sets.push(AlmostLockedSet {
                    cells,
                    digits,
                    candidates,
                    seeing_all: topology.seeing_all(candidates) & grid.candidates,
                });
            }
        }
    }
    sets.sort_by_key(|set| set.cells.len());
    sets
}

/// The graph to search for ALS-XY-Wings and longer chains of `sets`.
pub(crate) fn graph(sets: &[AlmostLockedSet], grid: &CandidateGrid) -> LinkGraph {
    let mut links = Vec::new();
    for set in sets {
        // A digit whose places no other candidate sees can neither join two sets nor end a chain.
        let useful = set.seeing_all.digits().iter();
        for (index, from) in useful.clone().enumerate() {
            let later = useful.clone().skip(index + 1);
            links.extend(later.map(|to| StrongLink::through(&set.candidates, from, to)));
        }
    }
    LinkGraph::new(links, WeakLinks::InHouses, grid)
}

/// The pairs of sets that count as `technique`: a wing if one is a single cell, or else ALS-XZ.
pub(crate) fn pairs(technique: Technique, sets: &[AlmostLockedSet]) -> Vec<Chain> {
    let firsts = sets.iter().enumerate();
    let firsts =
        firsts.take_while(|(_, a)| technique == Technique::AlsXz || !a.cells.has_several());
    let pairs = firsts.flat_map(|(index, a)| sets[index + 1..].iter().map(move |b| (a, b)));
    pairs
        .filter_map(|(a, b)| pair(a, b))
        .filter(|chain| technique_of(chain) == technique)
        .collect()
}

/// The ALS-XZ on two sets, if there is one. With two restricted common digits, it is a loop.
fn pair(a: &AlmostLockedSet, b: &AlmostLockedSet) -> Option<Chain> {
    let common = a.digits & b.digits;
    if common.len() < 2 {
        return None;
    }
    // The restricted common digits: those that at most one of the two sets can hold.
    let mut restricted = common
        .iter()
        .filter(|&x| b.candidates[x].is_subset(a.seeing_all[x]));
    let x = restricted.next()?;
    let second = restricted.next();
    let is_useful = |&z: &Digit| z != x && a.seeing_all[z].intersects(b.seeing_all[z]);
    let z = second.or_else(|| common.iter().find(is_useful))?;
    Some(Chain {
        links: vec![
            StrongLink::through(&a.candidates, z, x),
            StrongLink::through(&b.candidates, x, z),
        ],
        is_loop: second.is_some(),
    })
}

/// Death Blossoms: each digit of a *stem* cell locks a set, called a *petal*, and every petal then
/// holds the same digit.
pub(crate) fn death_blossoms(sets: &[AlmostLockedSet], grid: &CandidateGrid) -> Vec<ForcingChain> {
    let stems = grid.empty.iter();
    stems
        .flat_map(|stem| death_blossoms_at(stem, sets, grid))
        .collect()
}

fn death_blossoms_at(
    stem: Cell,
    sets: &[AlmostLockedSet],
    grid: &CandidateGrid,
) -> Vec<ForcingChain> {
    let digits = grid.digits_at(stem);
    let petals_of = |digit: Digit| {
        sets.iter()
            .filter(move |set| set.seeing_all[digit].contains(stem))
    };
    let others = grid.topology.shape.all_digits() - digits;
    let mut targets = grid.candidates & CandidateSet::new(grid.empty, others);
    for digit in digits.iter() {
        if !targets.is_empty() {
            targets = targets & petals_of(digit).map(|set| set.seeing_all).collect();
        }
    }
    let blossom = |target: Candidate| {
        let branch = |digit| {
            let petal = petals_of(digit).find(|set| set.seeing_all.contains(target))?;
            Some(ForcingBranch {
                start: Candidate::new(stem, digit),
                links: vec![StrongLink::through(&petal.candidates, digit, target.digit)],
            })
        };
        Some(ForcingChain {
            constraint: Constraint::Cell(stem),
            branches: digits.iter().map(branch).collect::<Option<_>>()?,
        })
    };
    targets.iter().filter_map(blossom).collect()
}
