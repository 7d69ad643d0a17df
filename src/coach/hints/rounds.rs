//! The way from a position to the solution, in rounds.

use std::cmp::Reverse;

use crate::board::Board;
use crate::coach::candidates::CandidateGrid;
use crate::coach::techniques::{NO_PLACEMENT_PENALTY, Repertoire, Step, StepFinder, Technique};

/// Every move of the easiest technique that a position offers. Of an advanced one, the easiest.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    /// The position, in which each of the steps holds by itself.
    pub marks: CandidateGrid,
    /// By digit, then by box. There is at least one.
    pub steps: Vec<Step>,
}

impl Round {
    /// The moves of the first of `techniques` that has any.
    fn find(
        grid: &CandidateGrid,
        techniques: impl IntoIterator<Item = Technique>,
        solution: Option<&Board>,
    ) -> Option<Self> {
        let finder = StepFinder::new(grid, solution);
        let (mut steps, mut rank_ends_at) = (Vec::new(), Technique::Guess);
        for technique in techniques {
            if technique > rank_ends_at {
                break;
            }
            steps.extend(finder.find(technique));
            if !steps.is_empty() {
                rank_ends_at = technique.last_of_same_rank();
            }
        }
        if steps.first()?.technique.is_advanced() {
            keep_easiest(&mut steps, grid);
        }
        steps.sort_by_cached_key(|step| {
            let subject = step.subject();
            (subject.digit, grid.shape().box_of(subject.cell))
        });

        // Two instances often prove the same thing, which is one move.
        let mut after = *grid;
        steps.retain_mut(|step| {
            step.remove = step.remove & after.candidates;
            let is_new = match step.place {
                Some(place) => after.candidates.contains(place),
                None => !step.remove.is_empty(),
            };
            if is_new {
                step.apply_to(&mut after);
            }
            is_new
        });
        Some(Self {
            marks: *grid,
            steps,
        })
    }

    /// The position that the round leaves.
    fn outcome(&self) -> CandidateGrid {
        let mut grid = self.marks;
        for step in &self.steps {
            step.apply_to(&mut grid);
        }
        grid
    }
}

/// Keeps the one shortest step that leaves a single. If that is much longer than some that leave
/// none, keeps the shortest of those instead.
fn keep_easiest(steps: &mut Vec<Step>, grid: &CandidateGrid) {
    let cost = |step: &Step| {
        let mut after = *grid;
        step.apply_to(&mut after);
        let leaves_no_single = after.tight_constraints().next().is_none();
        let penalty = if leaves_no_single {
            NO_PLACEMENT_PENALTY
        } else {
            0
        };
        (step.effort().1 + penalty, leaves_no_single, step.technique)
    };
    let mut costed: Vec<_> = steps.drain(..).map(|step| (cost(&step), step)).collect();
    costed.sort_by_cached_key(|(cost, step)| (*cost, Reverse(step.remove.len())));
    let least @ (_, leaves_no_single, _) = costed[0].0;
    let easiest = costed.into_iter().take_while(|(cost, _)| *cost == least);
    steps.extend(
        easiest
            .map(|(_, step)| step)
            .take(if leaves_no_single { usize::MAX } else { 1 }),
    );
}

/// The rounds from `marks` to `solution`, which must be the only one, as far as `repertoire` goes.
pub(crate) fn rounds(
    mut grid: CandidateGrid,
    solution: Board,
    repertoire: Repertoire,
) -> impl Iterator<Item = Round> {
    std::iter::from_fn(move || {
        if grid.empty.is_empty() {
            return None;
        }
        let round = Round::find(&grid, repertoire.techniques(), Some(&solution))?;
        grid = round.outcome();
        Some(round)
    })
}

/// Makes the two routine moves, a digit's only place in a box and a cell's only digit, until
/// neither is left.
pub(crate) fn fill_routine(mut grid: CandidateGrid) -> CandidateGrid {
    let routine = [Technique::HiddenSingleBox, Technique::NakedSingle];
    while let Some(round) = Round::find(&grid, routine, None) {
        grid = round.outcome();
    }
    grid
}
