//! Collects the explanations of one board, and measures how far they agree.

use super::explanation::{Cutoff, Explanation};
use super::hypothesis::Hypothesis;
use super::priors::PRIORS;
use super::search::{SearchPlan, SolutionSearch};
use crate::board::Board;
use crate::reader::decide::Evidence;

/// Explanations with less than this share of the best one's weight are ignored.
const MIN_RELATIVE_WEIGHT: f64 = 1e-3;
/// The weight below which nothing is searched, even before there is an explanation.
const MIN_WEIGHT: f64 = 1e-16;
/// The most solutions that are taken from the best-first search for one board.
const MAX_SOLUTIONS: usize = 24;
/// The share of a solution's weight that may rest on unclear roles, if it makes any digit wrong.
/// Unclear roles allow far more rival solutions than the search can list.
const MAX_UNCLEAR_SHARE: f64 = 0.4;

#[derive(Default)]
pub(crate) struct Posterior {
    /// From the highest weight to the lowest.
    pub explanations: Vec<Explanation>,
    /// Every solution that has been scored.
    solutions: Vec<Board>,
}

impl Posterior {
    pub fn new(evidence: &Evidence) -> Self {
        let hypotheses = Hypothesis::all(evidence);
        let plans: Vec<_> = hypotheses.iter().map(SearchPlan::new).collect();
        let mut search = SolutionSearch::new(&plans);
        let mut posterior = Self::default();
        while posterior.solutions.len() < MAX_SOLUTIONS
            && let Some(solution) = search.next_solution(posterior.cutoff().min_weight)
        {
            posterior.add(solution, &hypotheses);
        }

        // Before any digit is called a mistake, try it as a clue that the player overlooked.
        if let Some(&Explanation { solution, .. }) = posterior.explanations.first() {
            let digits = evidence.raw_digits(solution.shape());
            let wrong = digits
                .filled()
                .filter(|&(cell, digit)| solution[cell] != Some(digit));
            for (cell, _) in wrong {
                for rival in plans
                    .iter()
                    .filter_map(|plan| plan.solution_with_clue(cell))
                {
                    posterior.add(rival, &hypotheses);
                }
            }
        }
        posterior
    }

    /// Scores `solution` under each hypothesis, unless it has been scored already.
    fn add(&mut self, solution: Board, hypotheses: &[Hypothesis]) {
        if self.solutions.contains(&solution) {
            return;
        }
        self.solutions.push(solution);
        for hypothesis in hypotheses.iter().filter(|h| h.shape == solution.shape()) {
            if let Some(new) = Explanation::new(hypothesis, solution, self.cutoff()) {
                let rank = self
                    .explanations
                    .partition_point(|other| other.weight() >= new.weight());
                self.explanations.insert(rank, new);
            }
        }
    }

    fn cutoff(&self) -> Cutoff {
        let best = self.explanations.first();
        Cutoff {
            min_weight: best.map_or(MIN_WEIGHT, |best| MIN_RELATIVE_WEIGHT * best.weight()),
            best_player_odds: best.map_or(1.0, |best| best.player_odds),
        }
    }

    /// The odds that the solution of `best` is wrong. They are infinite if every explanation of it
    /// needs a clue that cannot be read.
    pub fn odds_against(&self, best: &Explanation) -> f64 {
        let (mut support, mut unclear, mut dissent) = (0.0, 0.0, 0.0);
        for other in &self.explanations {
            // The entries may agree with `best` only because the player could not see a clue either.
            // So an explanation with a hidden clue takes the player's odds from `best`.
            let with_hidden_clue = other.hidden_odds * best.player_odds;
            if other.solution == best.solution {
                support += other.visible_weight();
                dissent += PRIORS.misled_otherwise * with_hidden_clue;
                unclear += f64::from(other.has_unproven_mistakes) * other.visible_weight();
            } else {
                dissent += other.weight() + PRIORS.misled_by_cover * with_hidden_clue;
            }
        }
        if unclear > MAX_UNCLEAR_SHARE * support {
            dissent += unclear;
        }
        dissent / support
    }

    /// The most likely readable clues of `solution`.
    pub fn clues_of(&self, solution: &Board) -> Option<Board> {
        self.explanations
            .iter()
            .filter(|explanation| explanation.solution == *solution)
            .max_by(|a, b| a.visible_weight().total_cmp(&b.visible_weight()))?
            .clues
    }
}
