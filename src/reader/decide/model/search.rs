//! A best-first search for the solutions that are worth scoring.
//!
//! A node visits the cells of one hypothesis from the most certain clue onwards, and either takes a
//! digit for each or skips it. As soon as the digits taken have a unique solution, that solution is
//! returned. A cell that cannot be read may take any digit.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::hypothesis::{CellObservation, Hypothesis};
use super::setter::CluePattern;
use crate::board::{Board, Cell, Digit, Shape};
use crate::reader::decide::CellContent;
use crate::solve::{Solutions, solve};

/// The number of steps that one search may take. Visiting a node is one step, and solving a board is
/// one step for each empty cell.
const MAX_STEPS: usize = 20_000;
/// The solver is called again once this many of the cells since its last call are expected not to
/// be clues.
const MAX_NON_CLUES_BETWEEN_SOLVES: f64 = 0.9;
/// The confidence by which an unreadable cell is ranked. Such a cell branches on every digit, so it
/// is visited after the readable clues, but before the entries.
const UNREADABLE_CONFIDENCE: f32 = 0.3;
/// Rough odds of a player's first wrong entry and of each later one, which may follow from the
/// first. They only order the search; `player` has the real model.
const MISTAKE_ODDS: [f64; 3] = [0.01, 0.1, 0.3];
/// The odds below which a digit is not tried as a clue against the best solution.
const MIN_FORCED_CLUE_ODDS: f64 = 0.01;

pub(super) struct SolutionSearch<'a> {
    queue: BinaryHeap<SearchNode<'a>>,
    steps: usize,
}

impl<'a> SolutionSearch<'a> {
    pub fn new(plans: &'a [SearchPlan]) -> Self {
        Self {
            queue: plans.iter().map(SearchNode::root).collect(),
            steps: 0,
        }
    }

    /// The next solution whose weight may reach `min_weight`. It can repeat an earlier one.
    pub fn next_solution(&mut self, min_weight: f64) -> Option<Board> {
        while self.steps < MAX_STEPS {
            let mut node = self.queue.pop().filter(|node| node.priority > min_weight)?;
            self.steps += 1;
            if node.should_solve() {
                self.steps += node.digits.shape().cell_count() - node.digit_count;
                match solve(&node.digits) {
                    Solutions::None => continue,
                    Solutions::Unique(solution) => return Some(solution),
                    Solutions::Multiple(..) => node.unsolved_from = None,
                }
            }
            let children = node.children().into_iter();
            self.queue
                .extend(children.filter(|child| child.priority > min_weight));
        }
        None
    }
}

/// The order in which to visit the cells of one hypothesis.
pub(super) struct SearchPlan<'a> {
    hypothesis: &'a Hypothesis<'a>,
    /// The hypothesis's prior, times the odds from the symmetry of its clues.
    weight: f64,
    visits: Vec<Visit<'a>>,
}

struct Visit<'a> {
    cell: &'a CellObservation<'a>,
    /// The probability that this cell or a later one holds a clue.
    clue_remaining: f64,
    /// Whether to call the solver before this cell. That is pointless amid certain clues.
    solve_first: bool,
}

impl<'a> SearchPlan<'a> {
    pub fn new(hypothesis: &'a Hypothesis) -> Self {
        let probabilities = hypothesis.cells.iter().map(|cell| cell.clue_probability());
        let pattern = CluePattern::new(hypothesis.shape, probabilities.collect());
        let mut cells: Vec<_> = hypothesis.cells.iter().zip(pattern.probabilities).collect();
        let certainty = |&(cell, clue): &(&CellObservation, f64)| {
            clue * f64::from(cell.evidence.confidence().max(UNREADABLE_CONFIDENCE))
        };
        cells.sort_by(|a, b| certainty(b).total_cmp(&certainty(a)));

        let mut clues_remaining: f64 = cells.iter().map(|&(_, clue)| clue).sum();
        let mut expected_non_clues = 0.0;
        let mut visits = Vec::new();
        for visit @ (cell, clue) in cells {
            expected_non_clues += 1.0 - certainty(&visit);
            let solve_first = expected_non_clues > MAX_NON_CLUES_BETWEEN_SOLVES;
            if solve_first {
                expected_non_clues = 0.0;
            }
            visits.push(Visit {
                cell,
                clue_remaining: clues_remaining.min(1.0),
                solve_first,
            });
            clues_remaining -= clue;
        }
        Self {
            hypothesis,
            weight: hypothesis.prior * pattern.odds,
            visits,
        }
    }

    fn hidden_cells(&self) -> usize {
        let cells = self.hypothesis.cells.iter();
        cells
            .filter(|cell| cell.evidence.best() == CellContent::Unknown)
            .count()
    }

    /// A solution in which the digit in `cell` is a clue, and which keeps as many of the other likely
    /// clues as a greedy choice can. The best-first search reaches such a solution late or never,
    /// because it makes many entries wrong.
    pub fn solution_with_clue(&self, cell: Cell) -> Option<Board> {
        let shape = self.hypothesis.shape;
        let forced = &self.hypothesis.cells[shape.index_of(cell)];
        if self.hypothesis.prior * forced.clue_probability() < MIN_FORCED_CLUE_ODDS {
            return None;
        }
        let mut digits = Board::empty(shape);
        let mut count = 0;
        for observation in [forced]
            .into_iter()
            .chain(self.visits.iter().map(|visit| visit.cell))
        {
            let (cell, digit) = (observation.cell, observation.evidence.best().digit());
            if digits[cell].is_some()
                || !digit.is_some_and(|digit| digits.candidates(cell).contains(digit))
            {
                continue;
            }
            digits.set(cell, digit);
            count += 1;
            match may_be_unique(count, shape).then(|| solve(&digits)) {
                Some(Solutions::Unique(solution)) => return Some(solution),
                Some(Solutions::None) => digits.set(cell, None),
                Some(Solutions::Multiple(..)) | None => {}
            }
        }
        None
    }
}

/// No 6×6 has fewer than 8 clues, and no 9×9 fewer than 17: a fifth of the cells.
fn may_be_unique(digit_count: usize, shape: Shape) -> bool {
    5 * digit_count >= shape.cell_count()
}

#[derive(Clone, Copy)]
struct SearchNode<'a> {
    plan: &'a SearchPlan<'a>,
    /// The number of cells visited.
    depth: usize,
    /// The digits taken, whether they are clues or correct entries.
    digits: Board,
    digit_count: usize,
    /// The depth of the first digit that the solver has not seen.
    unsolved_from: Option<usize>,
    mistakes: usize,
    /// The plan's weight, times the likelihood of each choice so far.
    weight: f64,
    /// An optimistic estimate of the weight of a solution below this node.
    priority: f64,
}

impl<'a> SearchNode<'a> {
    fn root(plan: &'a SearchPlan) -> Self {
        Self {
            plan,
            depth: 0,
            digits: Board::empty(plan.hypothesis.shape),
            digit_count: 0,
            unsolved_from: None,
            // Any hidden cell may be a clue that the player missed, which makes mistakes more likely.
            mistakes: plan.hidden_cells(),
            weight: plan.weight,
            priority: plan.weight,
        }
    }

    fn should_solve(&self) -> bool {
        let next = self.plan.visits.get(self.depth);
        self.unsolved_from.is_some()
            && may_be_unique(self.digit_count, self.digits.shape())
            && next.is_none_or(|next| next.solve_first)
    }

    fn children(&self) -> Vec<Self> {
        let Some(Visit { cell, .. }) = self.plan.visits.get(self.depth) else {
            return Vec::new();
        };
        let mistake_odds = MISTAKE_ODDS[self.mistakes.min(MISTAKE_ODDS.len() - 1)];
        let mistake = cell.any_entry().min(1.0) * mistake_odds;
        let skipped = Self {
            mistakes: self.mistakes + usize::from(mistake > cell.empty()),
            ..self.child(None, cell.empty() + mistake)
        };
        let taken = self.digits.candidates(cell.cell).iter().map(|digit| {
            let as_clue = cell.clue(digit) + cell.hidden_clue();
            let child = self.child(Some(digit), as_clue + cell.entry(digit));
            // `child` is discounted by the chance that a clue remains, which `as_clue` already includes.
            Self {
                priority: child.priority.max(self.weight * as_clue.min(1.0)),
                ..child
            }
        });
        taken.chain([skipped]).collect()
    }

    fn child(&self, digit: Option<Digit>, likelihood: f64) -> Self {
        let mut digits = self.digits;
        digits.set(self.plan.visits[self.depth].cell.cell, digit);
        let unsolved_from = self.unsolved_from.or(digit.map(|_| self.depth));
        // The digits that the solver has seen were not enough, so one of the others must be a clue.
        let rest = self
            .plan
            .visits
            .get(unsolved_from.unwrap_or(self.depth + 1));
        let weight = self.weight * likelihood.min(1.0);
        Self {
            depth: self.depth + 1,
            digits,
            digit_count: self.digit_count + usize::from(digit.is_some()),
            unsolved_from,
            weight,
            priority: weight * rest.map_or(0.0, |visit| visit.clue_remaining),
            ..*self
        }
    }
}

/// By priority. Among equals the deeper node comes first, so that ties end in a solution sooner.
impl Ord for SearchNode<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_priority = self.priority.total_cmp(&other.priority);
        by_priority.then(self.depth.cmp(&other.depth))
    }
}

impl PartialOrd for SearchNode<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for SearchNode<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for SearchNode<'_> {}
