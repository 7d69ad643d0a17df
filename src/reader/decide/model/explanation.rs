//! Scores one solution under one hypothesis.

use std::iter::zip;

use super::hypothesis::{CellObservation, Hypothesis};
use super::player::Entries;
use super::priors::PRIORS;
use super::setter::{self, CluePattern};
use crate::board::{Board, Cell, Digit};
use crate::reader::decide::cell_verdict::judge_cell;
use crate::solve::solve;

/// The odds of a typical wrong entry against a right one. They only choose between the two readings
/// of an unclear cell; the player model then gives the real odds.
const TYPICAL_MISTAKE_ODDS: f64 = 0.02;
/// A digit counts as a certain clue if its probability of being one is above this.
const MIN_CERTAIN_CLUE: f64 = 0.9;
/// The roles are unclear if more than this many digits are expected to have the wrong one.
const MAX_ROLE_ERRORS: f64 = 2.0;
/// Hidden clues are ignored if they could add less than this share to an explanation's weight.
const MIN_HIDDEN_SHARE: f64 = 0.01;

/// A puzzle and a player that together could have produced the evidence.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Explanation {
    pub solution: Board,
    /// The readable clues, if they can make the solution unique.
    pub clues: Option<Board>,
    /// How well it fits the pixels alone. It is about 1 if every cell holds what it most likely
    /// appears to hold.
    pub likelihood: f64,
    /// The likelihood times the setter's odds, for puzzles whose readable clues are enough.
    pub(super) visible_odds: f64,
    /// The same, for puzzles that need a clue in a cell that cannot be read.
    pub(super) hidden_odds: f64,
    /// The odds of the player's entries, against entries without a mistake.
    pub(super) player_odds: f64,
    pub has_mistakes: bool,
    /// It has wrong digits, but the digits that make them wrong may themselves be entries.
    pub(super) has_unproven_mistakes: bool,
}

/// Lets scoring stop early, and save calls to the solver, once an explanation cannot matter.
#[derive(Clone, Copy)]
pub(super) struct Cutoff {
    pub min_weight: f64,
    /// The player's odds in the best explanation so far.
    pub best_player_odds: f64,
}

impl Explanation {
    pub(super) fn new(hypothesis: &Hypothesis, solution: Board, cutoff: Cutoff) -> Option<Self> {
        let fits: Vec<_> = zip(&hypothesis.cells, solution.filled())
            .map(|(observation, (_, correct))| CellFit::new(observation, correct))
            .collect();
        let likelihood = hypothesis.prior * fits.iter().map(|fit| fit.likelihood).product::<f64>();
        let pattern = CluePattern::new(hypothesis.shape, fits.iter().map(|fit| fit.clue).collect());
        let visible: Vec<_> = zip(&pattern.probabilities, &fits)
            .map(|(clue, fit)| clue * fit.visible_share)
            .collect();
        let clue_count: f64 = pattern.probabilities.iter().sum();
        let count_odds = |count: f64| setter::clue_count_odds(count, hypothesis.shape);
        let legibility: f64 = fits.iter().map(|fit| fit.legibility).product();
        let max_odds = likelihood * legibility * pattern.odds * count_odds(clue_count);
        if max_odds < cutoff.min_weight {
            return None;
        }

        let entries = entries(&solution, &fits, &visible);
        let player_odds = entries.odds();
        let misled_odds = PRIORS.misled_by_cover * cutoff.best_player_odds;
        let min_share = cutoff.min_weight / (max_odds * player_odds.max(misled_odds));
        // The clues that make the solution unique, and the share of `max_odds` that they keep.
        let unique_clues = |probabilities: &[f64]| {
            let (clues, probability) = setter::unique_clues(&solution, probabilities, min_share)?;
            let count = clue_count.max(clues.filled().count() as f64);
            Some((
                clues,
                probability * count_odds(count) / count_odds(clue_count),
            ))
        };
        let (clues, visible_share) = unique_clues(&visible).unzip();
        let visible_share = visible_share.unwrap_or(0.0);
        let hidden_clues = clue_count - visible.iter().sum::<f64>();
        let mut share = visible_share;
        if hidden_clues.min(1.0 - share) > MIN_HIDDEN_SHARE * share
            && let Some((_, with_hidden)) = unique_clues(&pattern.probabilities)
        {
            share = share.max(with_hidden);
        }

        let has_mistakes = !entries.wrong.is_empty();
        // Such an entry shows that the role network cannot be trusted on this board.
        let looks_like_a_clue = |&(cell, _): &(Cell, Digit)| {
            hypothesis.cells[hypothesis.shape.index_of(cell)].clue_probability() > MIN_CERTAIN_CLUE
        };
        (share > 0.0).then(|| Self {
            solution,
            clues,
            likelihood: likelihood * share,
            visible_odds: max_odds * visible_share,
            hidden_odds: max_odds * (share - visible_share),
            player_odds,
            has_mistakes,
            has_unproven_mistakes: has_mistakes
                && (entries.wrong.iter().any(looks_like_a_clue)
                    || rests_on_unclear_roles(&solution, &visible)),
        })
    }

    /// The unnormalised posterior probability.
    pub fn weight(&self) -> f64 {
        (self.visible_odds + self.hidden_odds) * self.player_odds
    }

    /// The part of the weight that needs no hidden clue.
    pub(super) fn visible_weight(&self) -> f64 {
        self.visible_odds * self.player_odds
    }
}

/// Sorts the digits into those that agree with `solution` and those that do not.
fn entries(solution: &Board, fits: &[CellFit], clue_probabilities: &[f64]) -> Entries {
    let mut entries = Entries {
        correct_digits: Board::empty(solution.shape()),
        correct_count: 0,
        wrong: Vec::new(),
    };
    for ((cell, correct), (fit, &clue)) in zip(solution.filled(), zip(fits, clue_probabilities)) {
        match fit.digit {
            Some(digit) if digit != correct => entries.wrong.push((cell, digit)),
            Some(digit) => {
                entries.correct_digits.set(cell, Some(digit));
                entries.correct_count += usize::from(clue < 0.5);
            }
            None => {}
        }
    }
    entries
}

/// Whether many roles are unclear, and the certain clues alone leave more than one solution.
fn rests_on_unclear_roles(solution: &Board, clue_probabilities: &[f64]) -> bool {
    let shape = solution.shape();
    let role_errors: f64 = clue_probabilities.iter().map(|p| p.min(1.0 - p)).sum();
    let certain_clues = Board::from_fn(shape, |cell| {
        solution[cell].filter(|_| clue_probabilities[shape.index_of(cell)] > MIN_CERTAIN_CLUE)
    });
    role_errors > MAX_ROLE_ERRORS && solve(&certain_clues).unique().is_none()
}

/// How one cell fits a solution.
struct CellFit {
    /// The digit that the cell is taken to show.
    digit: Option<Digit>,
    likelihood: f64,
    /// Takes the place of `likelihood` for a handwritten entry. Bad handwriting makes a solution
    /// less likely, but does not suggest that the puzzle is invalid.
    legibility: f64,
    /// The probability that the cell holds a clue.
    clue: f64,
    /// The probability that a clue in this cell could be read.
    visible_share: f64,
}

impl CellFit {
    fn new(observation: &CellObservation, correct: Digit) -> Self {
        let evidence = observation.evidence;
        let clue = observation.clue(correct) + observation.hidden_clue();
        let not_wrong = clue + observation.entry(correct) + observation.empty();
        let wrong = observation.any_entry() - observation.entry(correct);
        let read = evidence.best().digit();
        if read.is_some_and(|digit| digit != correct) && wrong * TYPICAL_MISTAKE_ODDS > not_wrong {
            return Self {
                digit: read,
                likelihood: wrong,
                legibility: 1.0,
                clue: 0.0,
                visible_share: 0.0,
            };
        }

        let is_readable = judge_cell(evidence, correct).digit == Some(correct);
        let total = not_wrong + wrong * TYPICAL_MISTAKE_ODDS;
        let is_by_player = evidence.is_handwritten && observation.entry_probability >= 0.5;
        Self {
            digit: is_readable.then_some(correct),
            likelihood: if is_by_player { 1.0 } else { total },
            legibility: if is_by_player { total } else { 1.0 },
            clue: clue / total,
            visible_share: f64::from(is_readable) * observation.clue(correct) / clue,
        }
    }
}
