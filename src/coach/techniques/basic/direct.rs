//! Direct techniques: a pattern whose eliminations leave a hidden single nearby.
//!
//! A player can see these without notes, so the step places the digit and records no eliminations.

use std::mem::discriminant;

use crate::board::House;
use crate::coach::candidates::{Candidate, CandidateGrid, HouseCells, Topology};
use crate::coach::techniques::patterns::Pattern;
use crate::coach::techniques::step::{Justification, Step};
use crate::coach::techniques::technique::Technique;

/// The hidden singles that `patterns` leave.
pub(crate) fn placements(
    technique: Technique,
    patterns: Vec<Pattern>,
    grid: &CandidateGrid,
) -> Vec<Step> {
    let mut steps = Vec::new();
    for pattern in patterns {
        let targets = pattern.targets(grid.topology);
        for (house, cells) in nearby_houses(&pattern, grid.topology) {
            for &digit in &grid.topology.digits {
                let places = grid.candidates[digit] & cells;
                if places.has_several()
                    && let Some(cell) = (places - targets[digit]).single()
                {
                    let justification = Justification::Direct(pattern.clone(), house);
                    steps.push(Step::placement(
                        technique,
                        justification,
                        Candidate::new(cell, digit),
                    ));
                }
            }
        }
    }
    steps
}

/// The houses in which the single may be: any box for pointing, a parallel line for claiming, and
/// the subset's own house for a hidden subset.
fn nearby_houses(pattern: &Pattern, topology: &Topology) -> impl Iterator<Item = HouseCells> {
    let is_nearby = move |other: House| match pattern {
        Pattern::Fish(fish) => discriminant(&other) == discriminant(&fish.bases[0]),
        Pattern::HiddenSubset { house, .. } => other == *house,
        _ => false,
    };
    topology
        .houses()
        .iter()
        .copied()
        .filter(move |&(house, _)| is_nearby(house))
}
