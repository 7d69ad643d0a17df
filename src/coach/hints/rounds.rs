//! Solves a position in rounds, using the easiest technique that applies in each.

use std::cmp::Reverse;

use crate::board::Board;
use crate::coach::candidates::CandidateGrid;
use crate::coach::techniques::{NO_SINGLE_PENALTY, Step, StepFinder, Technique, TechniqueSet};

/// Every step of the easiest technique that applies to a grid. For an advanced technique, a round
/// has only the easiest steps.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    /// The grid at the start of the round. Each step is valid in it, independently of the others.
    pub grid: CandidateGrid,
    /// Sorted by digit and then by box. Never empty.
    pub steps: Vec<Step>,
}

impl Round {
    /// Finds the steps of the first of `techniques` that applies, and of any later ones that are
    /// equally hard. Returns `None` if no technique applies.
    fn find(
        grid: &CandidateGrid,
        techniques: impl IntoIterator<Item = Technique>,
        solution: Option<&Board>,
    ) -> Option<Self> {
        let finder = StepFinder::new(grid, solution);
        let (mut steps, mut last_to_try) = (Vec::new(), Technique::Guess);
        for technique in techniques {
            if technique > last_to_try {
                break;
            }
            steps.extend(finder.find(technique));
            if !steps.is_empty() {
                last_to_try = technique.last_of_same_rank();
            }
        }
        if steps.first()?.technique.is_advanced() {
            keep_easiest(&mut steps, grid);
        }
        steps.sort_by_cached_key(|step| {
            let subject = step.subject();
            (subject.digit, grid.shape().box_of(subject.cell))
        });

        // Several instances of a pattern often prove the same thing. Keep only the first.
        let mut after = *grid;
        steps.retain_mut(|step| {
            step.eliminations = step.eliminations & after.candidates;
            let is_new = match step.placement {
                Some(placement) => after.candidates.contains(placement),
                None => !step.eliminations.is_empty(),
            };
            if is_new {
                step.apply_to(&mut after);
            }
            is_new
        });
        Some(Self { grid: *grid, steps })
    }

    /// The grid after every step of the round.
    fn outcome(&self) -> CandidateGrid {
        let mut grid = self.grid;
        for step in &self.steps {
            step.apply_to(&mut grid);
        }
        grid
    }
}

/// Keeps only the shortest step, preferring one after which a digit can be placed as a single.
///
/// A step that leaves no single counts as [`NO_SINGLE_PENALTY`] longer. If such a step still wins,
/// every step that ties with it is kept too.
fn keep_easiest(steps: &mut Vec<Step>, grid: &CandidateGrid) {
    let cost = |step: &Step| {
        let mut after = *grid;
        step.apply_to(&mut after);
        let leaves_no_single = after.tight_constraints().next().is_none();
        let penalty = if leaves_no_single {
            NO_SINGLE_PENALTY
        } else {
            0
        };
        (step.length() + penalty, leaves_no_single, step.technique)
    };
    let mut costed: Vec<_> = steps.drain(..).map(|step| (cost(&step), step)).collect();
    costed.sort_by_cached_key(|(cost, step)| (*cost, Reverse(step.eliminations.len())));
    let min_cost @ (_, leaves_no_single, _) = costed[0].0;
    let max_steps = if leaves_no_single { usize::MAX } else { 1 };
    let easiest = costed.into_iter().take_while(|(cost, _)| *cost == min_cost);
    steps.extend(easiest.map(|(_, step)| step).take(max_steps));
}

/// The rounds that lead from `grid` to its only `solution`, using the given techniques.
pub(crate) fn rounds(
    mut grid: CandidateGrid,
    solution: Board,
    techniques: TechniqueSet,
) -> impl Iterator<Item = Round> {
    std::iter::from_fn(move || {
        if grid.empty.is_empty() {
            return None;
        }
        let round = Round::find(&grid, techniques.techniques(), Some(&solution))?;
        grid = round.outcome();
        Some(round)
    })
}

/// Plays the routine moves, hidden singles in boxes and naked singles, until none is left.
pub(crate) fn play_routine_moves(mut grid: CandidateGrid) -> CandidateGrid {
    let routine = [Technique::HiddenSingleBox, Technique::NakedSingle];
    while let Some(round) = Round::find(&grid, routine, None) {
        grid = round.outcome();
    }
    grid
}
