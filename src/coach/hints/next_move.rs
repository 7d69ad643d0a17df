//! Chooses the placement to hint at, and the eliminations that it needs.

use super::coach::Coach;
use super::{prune, rounds};
use crate::board::Cell;
use crate::coach::candidates::{Candidate, CandidateGrid};
use crate::coach::techniques::{Step, StepFinder, Technique, TechniqueSet};

/// A placement, together with the eliminations that lead to it.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    start: CandidateGrid,
    /// The eliminations, in order.
    before: Vec<Step>,
    /// The placement.
    pub step: Step,
    /// Whether the player keeps complete notes, and is therefore given one step at a time.
    is_stepwise: bool,
}

/// How to solve a particular cell.
pub(crate) enum CellPlan {
    /// The cell can be filled next.
    Ready(Box<Move>),
    /// These cells must be filled first, in this order.
    After(Vec<Cell>),
}

impl Move {
    pub fn placement(&self) -> Candidate {
        self.step.subject()
    }

    /// The steps to show now: all of them, or only the first if the player keeps complete notes.
    pub fn steps(&self) -> impl Iterator<Item = (&Step, CandidateGrid)> {
        let count = if self.is_stepwise { 1 } else { usize::MAX };
        self.all_steps().take(count)
    }

    /// The eliminations and then the placement, each with the grid that it starts from.
    pub fn all_steps(&self) -> impl Iterator<Item = (&Step, CandidateGrid)> {
        let steps = self.before.iter().chain([&self.step]);
        steps.scan(self.start, |grid, step| {
            let before = *grid;
            step.apply_to(grid);
            Some((step, before))
        })
    }

    /// Makes the move show one step at a time. That step then includes everything that its pattern
    /// eliminates, because otherwise the same pattern would come up again.
    fn stepwise(mut self) -> Self {
        if let Some(first) = self.before.first_mut() {
            first.eliminations = first.targets(self.start.topology) & self.start.candidates;
        }
        self.is_stepwise = true;
        self
    }

    /// A sort key that puts easier moves first.
    fn effort(&self) -> impl Ord + use<> {
        let hardest = self.before.iter().map(Step::effort).max();
        (hardest, self.before.len())
    }
}

impl Coach {
    /// The easiest move, or `None` on a full board.
    pub fn next_move(&self) -> Option<Move> {
        let start = self.grid();
        let mut eliminations = Vec::new();
        for round in self.rounds() {
            if round.steps[0].placement.is_none() {
                eliminations.extend(round.steps);
                continue;
            }
            let to_move = |step| {
                let before = prune::required_steps(&step, &start, &eliminations);
                Move {
                    start,
                    before,
                    step,
                    is_stepwise: false,
                }
            };
            let mut moves: Vec<_> = round.steps.into_iter().map(to_move).collect();
            let min_effort = moves.iter().map(Move::effort).min()?;
            moves.retain(|next| next.effort() == min_effort);
            let first = self.earliest_from_clues(&moves)?;
            let next = moves.swap_remove(first);
            return Some(if self.has_complete_notes() {
                next.stepwise()
            } else {
                next
            });
        }
        None
    }

    /// The index of the move that comes first when the puzzle is solved from its clues.
    ///
    /// This breaks ties so that successive hints finish one round before they start the next.
    fn earliest_from_clues(&self, moves: &[Move]) -> Option<usize> {
        if moves.len() == 1 {
            return Some(0);
        }
        // Solve with guesses in place of the advanced techniques. That is much faster, and does not
        // change the rounds before the first guess.
        let clues = CandidateGrid::new(self.position.givens());
        rounds::rounds(clues, self.solution, self.techniques.without_advanced())
            .flat_map(|round| round.steps)
            .filter_map(|step| step.placement)
            .find_map(|placement| moves.iter().position(|next| next.placement() == placement))
    }

    /// How to solve `cell`, which must not be a clue. Any entry in it is ignored.
    pub fn plan_for(&self, cell: Cell) -> Option<CellPlan> {
        let start = self.grid_without(cell);
        let mut steps = Vec::new();
        for round in rounds::rounds(start, self.solution, self.techniques) {
            let guessed = || round.steps.iter().find(|step| step.fills(cell)).cloned();
            let Some(goal) = placement_in(cell, &round.grid, self.techniques).or_else(guessed)
            else {
                steps.extend(round.steps);
                continue;
            };
            let before = prune::required_steps(&goal, &start, &steps);
            let first: Vec<_> = before
                .iter()
                .filter_map(|step| Some(step.placement?.cell))
                .collect();
            if !first.is_empty() {
                return Some(CellPlan::After(first));
            }
            // After pruning, a different technique may be the easiest one that fills the cell.
            let mut grid = start;
            before.iter().for_each(|step| step.apply_to(&mut grid));
            let step = placement_in(cell, &grid, self.techniques).unwrap_or(goal);
            let before = prune::required_steps(&step, &start, &before);
            return Some(CellPlan::Ready(Box::new(Move {
                start,
                before,
                step,
                is_stepwise: false,
            })));
        }
        None
    }
}

/// The easiest step that fills `cell` without any prior elimination.
fn placement_in(cell: Cell, grid: &CandidateGrid, techniques: TechniqueSet) -> Option<Step> {
    let finder = StepFinder::new(grid, None);
    techniques
        .techniques()
        .take_while(|&technique| technique <= Technique::LAST_PLACING)
        .flat_map(|technique| finder.find(technique))
        .find(|step| step.fills(cell))
}
