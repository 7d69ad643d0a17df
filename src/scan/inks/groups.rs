//! Finds the distinct groups among the values that one trait takes.

use std::collections::VecDeque;

use super::mark::{Mark, Trait};

/// Two groups are distinct if their means lie this many of their own deviations apart.
const DISTINCT: f32 = 3.2;
/// Cuts that are tried in each trait. A third group is the highlighted or the wrong digits.
const CUTS: usize = 3;
/// Cells whose grounds are within this many levels lie under the same highlight, or under none.
const SAME_GROUND: f32 = 20.0;
/// What is left of a group's clarity when it takes two cuts to part it from the rest.
const TWO_CUTS: f32 = 0.9;

/// Some of a board's marks.
#[derive(Clone)]
pub(super) struct Group {
    /// For each mark, whether it belongs.
    pub members: Vec<bool>,
    /// From 0 to 1: how well they stand apart from the rest.
    pub clarity: f32,
}

impl Group {
    pub fn others(&self) -> Self {
        Self {
            members: self.members.iter().map(|member| !member).collect(),
            ..*self
        }
    }
}

#[derive(Clone, Copy)]
struct Cut {
    at: f32,
    clarity: f32,
}

/// The groups that lie above a cut in `feature`, or between two.
pub(super) fn groups(marks: &[Mark], feature: &Trait) -> Vec<Group> {
    let values: Vec<_> = marks.iter().map(feature.measure).collect();
    let cuts = cuts(values.clone(), feature.least_difference, CUTS);
    let between = |low: f32, high: f32, clarity: f32| Group {
        members: values
            .iter()
            .map(|value| (low..high).contains(value))
            .collect(),
        clarity,
    };
    let mut groups = Vec::new();
    for low in &cuts {
        groups.push(between(low.at, f32::MAX, low.clarity));
        for high in cuts.iter().filter(|high| high.at > low.at) {
            let clarity = TWO_CUTS * low.clarity.min(high.clarity);
            groups.push(between(low.at, high.at, clarity));
        }
    }
    groups.extend(across_highlights(marks, feature));
    groups
}

/// A wash of colour shifts clues and entries alike, so the marks under it need a cut of their own.
fn across_highlights(marks: &[Mark], feature: &Trait) -> Option<Group> {
    let on_ground_of = |model: &Mark| -> Vec<f32> {
        let alike = |mark: &&Mark| (mark.look.ground - model.look.ground).amax() < SAME_GROUND;
        marks.iter().filter(alike).map(feature.measure).collect()
    };
    let plain = marks.iter().map(on_ground_of).max_by_key(Vec::len)?;
    if plain.len() == marks.len() {
        return None;
    }
    let plain = cuts(plain, feature.least_difference, 1).pop()?;
    let is_high = |mark: &Mark| {
        let own = cuts(on_ground_of(mark), feature.least_difference, 1).pop();
        (feature.measure)(mark) >= own.unwrap_or(plain).at
    };
    Some(Group {
        members: marks.iter().map(is_high).collect(),
        clarity: TWO_CUTS * plain.clarity,
    })
}

/// At most `most` cuts between distinct groups, the broadest first.
fn cuts(mut values: Vec<f32>, least_difference: f32, most: usize) -> Vec<Cut> {
    values.sort_by(f32::total_cmp);
    let (mut cuts, mut pending) = (Vec::new(), VecDeque::from([&values[..]]));
    while let Some(group) = pending.pop_front().filter(|_| cuts.len() < most) {
        let Some((at, separation)) = best_cut(group, least_difference) else {
            continue;
        };
        if separation >= DISTINCT {
            cuts.push(Cut {
                at: (group[at - 1] + group[at]) / 2.0,
                clarity: 1.0 - DISTINCT / separation,
            });
        }
        pending.extend([&group[..at], &group[at..]]);
    }
    cuts
}

/// Where sorted values fall best into two groups, and how many deviations apart those are.
fn best_cut(sorted: &[f32], least_difference: f32) -> Option<(usize, f32)> {
    let mean = |values: &[f32]| values.iter().sum::<f32>() / values.len() as f32;
    let scatter = |values: &[f32]| {
        let mean = mean(values);
        values
            .iter()
            .map(|value| (value - mean).powi(2))
            .sum::<f32>()
    };
    let cuts = (1..sorted.len()).map(|at| (at, scatter(&sorted[..at]) + scatter(&sorted[at..])));
    let (at, scatter) = cuts.min_by(|a, b| a.1.total_cmp(&b.1))?;
    let (difference, gap) = (
        mean(&sorted[at..]) - mean(&sorted[..at]),
        sorted[at] - sorted[at - 1],
    );
    let deviation = (scatter / sorted.len() as f32).sqrt() + least_difference / 8.0;
    // Values that merely spread, as under uneven light, leave no gap.
    let separation = if gap > 0.5 * deviation {
        difference / deviation
    } else {
        0.0
    };
    (difference >= least_difference).then_some((at, separation))
}
