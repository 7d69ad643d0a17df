//! Reduces a sequence of steps to those that one placement depends on.

use std::cmp::Reverse;

use crate::coach::candidates::{CandidateGrid, CandidateSet};
use crate::coach::techniques::Step;

/// A step with its premises and targets cached.
struct Inference<'a> {
    step: &'a Step,
    premises: CandidateSet,
    targets: CandidateSet,
}

/// The subsequence of `steps` that is needed to get from `start` to `goal`. Each step keeps only
/// the eliminations that a later step uses.
pub(crate) fn required_steps(goal: &Step, start: &CandidateGrid, steps: &[Step]) -> Vec<Step> {
    let topology = start.topology;
    let goal = goal.premises(topology);
    let inference = |step| Inference {
        step,
        premises: Step::premises(step, topology),
        targets: Step::targets(step, topology),
    };
    let mut inferences: Vec<_> = steps.iter().map(inference).map(Some).collect();

    // Try dropping the hardest steps first, so that of two interchangeable steps the easier or
    // earlier one is kept.
    let mut hardest_first: Vec<_> = (0..steps.len()).collect();
    hardest_first.sort_by_key(|&index| Reverse((steps[index].effort(), index)));
    trim(&mut inferences, start, goal);
    for index in hardest_first {
        if let Some(inference) = inferences[index].take()
            && !proves(&inferences, start, goal)
        {
            inferences[index] = Some(inference);
        }
    }
    trim(&mut inferences, start, goal)
}

/// Whether `inferences` eliminate all of `goal`. Any whose premises do not hold is skipped.
fn proves(inferences: &[Option<Inference>], start: &CandidateGrid, goal: CandidateSet) -> bool {
    let mut open = start.candidates;
    for inference in inferences.iter().flatten() {
        if (inference.premises & open).is_empty() {
            open = open - inference.targets;
        }
    }
    (goal & open).is_empty()
}

/// Drops the inferences whose eliminations are never used, and returns the remaining steps.
fn trim(
    inferences: &mut [Option<Inference>],
    start: &CandidateGrid,
    goal: CandidateSet,
) -> Vec<Step> {
    let mut open = start.candidates;
    let mut removals = vec![CandidateSet::EMPTY; inferences.len()];
    for (inference, removed) in inferences.iter().zip(&mut removals) {
        if let Some(inference) = inference
            .as_ref()
            .filter(|inference| (inference.premises & open).is_empty())
        {
            *removed = inference.targets & open;
            open = open - inference.targets;
        }
    }

    let mut used = goal;
    let mut steps = Vec::new();
    for (entry, removed) in inferences.iter_mut().zip(removals).rev() {
        let useful = removed & used;
        match entry {
            Some(inference) if !useful.is_empty() => {
                used = used | inference.premises;
                let mut step = inference.step.clone();
                if step.placement.is_none() {
                    step.eliminations = useful;
                }
                steps.push(step);
            }
            _ => *entry = None,
        }
    }
    steps.reverse();
    steps
}
