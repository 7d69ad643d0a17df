//! Choosing the move to hint at, and the eliminations that it needs.

use super::coach::Coach;
use super::{prune, rounds};
use crate::board::Cell;
use crate::coach::candidates::{Candidate, CandidateGrid};
use crate::coach::techniques::{Repertoire, Step, StepFinder, Technique};

/// A placement with all that leads up to it.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    start: CandidateGrid,
    /// The eliminations, in order.
    before: Vec<Step>,
    pub step: Step,
    /// Whether the player keeps complete notes, and so takes one step at a time.
    is_stepwise: bool,
}

/// What stands between a position and one of its cells.
pub(crate) enum CellPlan {
    Ready(Box<Move>),
    /// These cells must be filled first, in this order.
    After(Vec<Cell>),
}

impl Move {
    pub fn placement(&self) -> Candidate {
        self.step.subject()
    }

    /// The steps that the player is told now: all of them, or the first for one who keeps notes.
    pub fn steps(&self) -> impl Iterator<Item = (&Step, CandidateGrid)> {
        let count = if self.is_stepwise { 1 } else { usize::MAX };
        self.whole_way().take(count)
    }

    /// The eliminations and then the placement, each with the marks that it starts from.
    pub fn whole_way(&self) -> impl Iterator<Item = (&Step, CandidateGrid)> {
        let steps = self.before.iter().chain([&self.step]);
        steps.scan(self.start, |grid, step| {
            let before = *grid;
            step.apply_to(grid);
            Some((step, before))
        })
    }

    /// A player with notes strikes all that a pattern rules out, or it would come up again.
    fn stepwise(mut self) -> Self {
        if let Some(first) = self.before.first_mut() {
            first.remove = first.targets(self.start.topology) & self.start.candidates;
        }
        self.is_stepwise = true;
        self
    }

    /// Smaller for an easier move.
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
            if round.steps[0].place.is_none() {
                eliminations.extend(round.steps);
                continue;
            }
            let with_reasons = |step| {
                let before = prune::required_steps(&step, &start, &eliminations);
                Move {
                    start,
                    before,
                    step,
                    is_stepwise: false,
                }
            };
            let mut moves: Vec<_> = round.steps.into_iter().map(with_reasons).collect();
            let least = moves.iter().map(Move::effort).min()?;
            moves.retain(|next| next.effort() == least);
            let first = self.earliest_from_clues(&moves)?;
            let next = moves.swap_remove(first);
            return Some(match self.follows_notes() {
                true => next.stepwise(),
                false => next,
            });
        }
        None
    }

    /// The index of the move that the path from the clues makes first.
    ///
    /// So a player who follows the hints finishes each round before starting on what it opened.
    fn earliest_from_clues(&self, moves: &[Move]) -> Option<usize> {
        if moves.len() == 1 {
            return Some(0);
        }
        // Guessing past the advanced steps is far quicker, and changes no round before them.
        let clues = CandidateGrid::new(self.position.givens());
        rounds::rounds(clues, self.solution, self.repertoire.without_advanced())
            .flat_map(|round| round.steps)
            .filter_map(|step| step.place)
            .find_map(|place| moves.iter().position(|next| next.placement() == place))
    }

    /// How to work out `cell`, which must not be a clue. An entry in it is set aside.
    pub fn plan_for(&self, cell: Cell) -> Option<CellPlan> {
        let start = self.grid_without(cell);
        let mut steps = Vec::new();
        for round in rounds::rounds(start, self.solution, self.repertoire) {
            let guessed = || round.steps.iter().find(|step| step.fills(cell)).cloned();
            let Some(goal) = placement_in(cell, &round.marks, self.repertoire).or_else(guessed)
            else {
                steps.extend(round.steps);
                continue;
            };
            let before = prune::required_steps(&goal, &start, &steps);
            let first: Vec<_> = before
                .iter()
                .filter_map(|step| Some(step.place?.cell))
                .collect();
            if !first.is_empty() {
                return Some(CellPlan::After(first));
            }
            // Without the other moves of the rounds, the placement may go by another name.
            let mut grid = start;
            before.iter().for_each(|step| step.apply_to(&mut grid));
            let step = placement_in(cell, &grid, self.repertoire).unwrap_or(goal);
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

/// The easiest step that fills `cell` at once.
fn placement_in(cell: Cell, grid: &CandidateGrid, repertoire: Repertoire) -> Option<Step> {
    let finder = StepFinder::new(grid, None);
    (repertoire.techniques())
        .take_while(|&technique| technique <= Technique::LAST_PLACING)
        .flat_map(|technique| finder.find(technique))
        .find(|step| step.fills(cell))
}
