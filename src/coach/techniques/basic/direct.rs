//! Direct techniques: a pattern whose removals leave a hidden single close by.
//!
//! A player sees these without pencil marks, so the step places the digit and keeps no removals.

use std::mem::discriminant;

use crate::board::House;
use crate::coach::candidates::{Candidate, Marks, Region, Topology};
use crate::coach::techniques::patterns::Pattern;
use crate::coach::techniques::step::{Evidence, Step};
use crate::coach::techniques::technique::Technique;

/// The hidden singles that `patterns` leave.
pub(crate) fn placements(technique: Technique, patterns: Vec<Pattern>, marks: &Marks) -> Vec<Step> {
    let mut steps = Vec::new();
    for pattern in patterns {
        let targets = pattern.targets(marks.topology);
        for (house, cells) in houses_close_by(&pattern, marks.topology) {
            for &digit in &marks.topology.digits {
                let places = marks.candidates[digit] & cells;
                if places.has_several()
                    && let Some(cell) = (places - targets[digit]).single()
                {
                    let evidence = Evidence::Direct(pattern.clone(), house);
                    steps.push(Step::placing(
                        technique,
                        evidence,
                        Candidate::new(cell, digit),
                    ));
                }
            }
        }
    }
    steps
}

/// For pointing, the boxes; for claiming, the parallel lines; for a hidden subset, its own house.
fn houses_close_by(pattern: &Pattern, topology: &Topology) -> impl Iterator<Item = Region> {
    let is_close = move |other: House| match pattern {
        Pattern::Confined { bases, .. } => discriminant(&other) == discriminant(&bases[0]),
        Pattern::Hidden { house, .. } => other == *house,
        _ => false,
    };
    topology
        .houses()
        .iter()
        .copied()
        .filter(move |&(house, _)| is_close(house))
}
