//! Almost locked sets: cells of one house with one digit more than they can take.
//!
//! A set that loses any digit holds all the others, so each two of its digits make a strong link.

use super::graph::{Graph, Weak};
use super::naming::name;
use crate::board::{Cell, Digit, DigitSet};
use crate::coach::candidates::{Candidate, CandidateSet, CellSet, Marks, Need};
use crate::coach::techniques::combinations::subsets;
use crate::coach::techniques::patterns::{Branch, Chain, Fork, StrongLink};
use crate::coach::techniques::technique::Technique;

pub(crate) struct AlmostLocked {
    cells: CellSet,
    digits: DigitSet,
    candidates: CandidateSet,
    /// For each digit, the candidates of the board that see all of its places in the set.
    in_sight: CandidateSet,
}

/// Every set, the smallest first.
pub(crate) fn all(marks: &Marks) -> Vec<AlmostLocked> {
    let topology = marks.topology;
    let mut sets = Vec::new();
    for &(house, members) in topology.houses() {
        for (cells, digits) in subsets(members & marks.empty, marks) {
            let first_house = || topology.houses_holding(cells).next();
            if digits.len() == cells.len() + 1 && first_house() == Some(house) {
                let candidates = marks.candidates.within(cells);
                sets.push(AlmostLocked {
                    cells,
                    digits,
                    candidates,
                    in_sight: topology.in_sight_of(candidates) & marks.candidates,
                });
            }
        }
    }
    sets.sort_by_key(|set| set.cells.len());
    sets
}

/// The graph in which ALS-XY-Wings and longer chains of `sets` lie.
pub(crate) fn graph(sets: &[AlmostLocked], marks: &Marks) -> Graph {
    let mut links = Vec::new();
    for set in sets {
        // A digit that nothing sees can neither join two sets nor end a chain.
        let useful = set.in_sight.digits().iter();
        for (index, from) in useful.clone().enumerate() {
            let later = useful.clone().skip(index + 1);
            links.extend(later.map(|to| StrongLink::through(&set.candidates, from, to)));
        }
    }
    Graph::new(links, Weak::InHouses, marks)
}

/// The pairs of sets that go by the name of `technique`: ALS-XZ, or a wing if one is a single cell.
pub(crate) fn pairs(technique: Technique, sets: &[AlmostLocked]) -> Vec<Chain> {
    let firsts = sets.iter().enumerate();
    let firsts =
        firsts.take_while(|(_, a)| technique == Technique::AlsXz || !a.cells.has_several());
    let pairs = firsts.flat_map(|(index, a)| sets[index + 1..].iter().map(move |b| (a, b)));
    (pairs.filter_map(|(a, b)| pair(a, b)))
        .filter(|chain| name(chain) == technique)
        .collect()
}

fn pair(a: &AlmostLocked, b: &AlmostLocked) -> Option<Chain> {
    let common = a.digits & b.digits;
    if common.len() < 2 {
        return None;
    }
    // The digits that only one of the two can hold.
    let mut restricted = (common.iter()).filter(|&x| b.candidates[x].is_within(a.in_sight[x]));
    let x = restricted.next()?;
    let second = restricted.next();
    let is_useful = |&z: &Digit| z != x && a.in_sight[z].meets(b.in_sight[z]);
    let z = second.or_else(|| common.iter().find(is_useful))?;
    Some(Chain {
        links: vec![
            StrongLink::through(&a.candidates, z, x),
            StrongLink::through(&b.candidates, x, z),
        ],
        is_loop: second.is_some(),
    })
}

/// Death Blossoms: each digit of a stem cell locks a set, and each set then holds the same digit.
pub(crate) fn blossoms(sets: &[AlmostLocked], marks: &Marks) -> Vec<Fork> {
    let stems = marks.empty.iter();
    stems
        .flat_map(|stem| blossoms_at(stem, sets, marks))
        .collect()
}

fn blossoms_at(stem: Cell, sets: &[AlmostLocked], marks: &Marks) -> Vec<Fork> {
    let digits = marks.digits_at(stem);
    let petals_of =
        |digit: Digit| (sets.iter()).filter(move |set| set.in_sight[digit].contains(stem));
    let others = marks.topology.shape.all_digits() - digits;
    let mut targets = marks.candidates & CandidateSet::of(marks.empty, others);
    for digit in digits.iter() {
        if !targets.is_empty() {
            targets = targets & petals_of(digit).map(|set| set.in_sight).collect();
        }
    }
    let blossom = |target: Candidate| {
        let branch = |digit| {
            let petal = petals_of(digit).find(|set| set.in_sight.contains(target))?;
            Some(Branch {
                start: Candidate::new(stem, digit),
                links: vec![StrongLink::through(&petal.candidates, digit, target.digit)],
            })
        };
        Some(Fork {
            need: Need::Digit(stem),
            branches: digits.iter().map(branch).collect::<Option<_>>()?,
        })
    };
    targets.iter().filter_map(blossom).collect()
}
