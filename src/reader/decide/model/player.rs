//! How likely a player is to have made a set of wrong entries.
//!
//! A *slip* is a wrong entry that is unrelated to the others, so each slip lowers the probability.
//! A *wrong turn* is a wrong entry that breaks no rule, and from which the player reasons on. Like an
//! overlooked clue, it is one event that explains every entry that follows from it.

use super::priors::PRIORS;
use crate::board::{Board, Cell, Digit};

/// The player's entries, judged against one solution.
pub(super) struct Entries {
    /// The readable digits that agree with the solution, whether they are clues or entries.
    pub correct_digits: Board,
    /// How many of those are entries.
    pub correct_count: usize,
    pub wrong: Vec<(Cell, Digit)>,
}

impl Entries {
    /// The odds of these entries against the same cells filled in without a mistake.
    pub fn odds(&self) -> f64 {
        if self.wrong.is_empty() {
            return 1.0;
        }
        self.odds_of_slips() + self.odds_of_wrong_turn() + self.odds_of_overlooked_clue()
    }

    fn count(&self) -> usize {
        self.correct_count + self.wrong.len()
    }

    fn odds_of_slips(&self) -> f64 {
        // The number of slips is geometric, starting from one.
        let scale = PRIORS.slips * (1.0 - PRIORS.another_slip) / PRIORS.another_slip;
        let slips = (0..self.wrong.len()).map(|earlier| self.odds_of_slip(earlier));
        scale * slips.product::<f64>()
    }

    /// The odds of one more slip, with a given digit in a given cell, after `earlier` others.
    fn odds_of_slip(&self, earlier: usize) -> f64 {
        // These terms multiply to 1 / C(entries, slips).
        let this_cell = (earlier + 1) as f64 / (self.count() - earlier) as f64;
        let wrong_digits = (self.correct_digits.shape().size() - 1) as f64;
        PRIORS.another_slip * this_cell / wrong_digits
    }

    fn odds_of_wrong_turn(&self) -> f64 {
        let began_here = self.wrong.len() as f64 / self.count() as f64;
        PRIORS.wrong_turn * began_here * self.odds_of_following(self.correct_digits, 0.0)
    }

    fn odds_of_overlooked_clue(&self) -> f64 {
        let shape = self.correct_digits.shape();
        let is_contradicted = |&(clue, digit): &(Cell, Digit)| {
            let mut wrong = self.wrong.iter();
            wrong.any(|&(cell, entered)| entered == digit && shape.are_peers(cell, clue))
        };
        let odds_without = |(clue, _)| {
            let mut board = self.correct_digits;
            board.set(clue, None);
            self.odds_of_following(board, PRIORS.alternative_solution)
        };
        // The roles are not known for sure, so any correct digit may be the overlooked clue.
        let digits = self.correct_digits.filled();
        let clue_count = digits.clone().count() - self.correct_count;
        let total: f64 = digits.filter(is_contradicted).map(odds_without).sum();
        PRIORS.overlooked_clue * total / clue_count.max(1) as f64
    }

    /// The odds that a player who sees `board` makes the wrong entries, by always filling the cell
    /// with the fewest candidates. All those choices together have at least `min_choice_odds`. An
    /// entry that breaks a rule counts as a slip.
    fn odds_of_following(&self, mut board: Board, min_choice_odds: f64) -> f64 {
        let mut remaining = self.wrong.clone();
        let (mut slips, mut slip_odds, mut choice_odds) = (0, 1.0, 1.0_f64);
        while let Some(next) =
            (0..remaining.len()).min_by_key(|&index| board.candidates(remaining[index].0).len())
        {
            let (cell, digit) = remaining.swap_remove(next);
            let candidates = board.candidates(cell);
            if candidates.contains(digit) {
                choice_odds /= candidates.len() as f64;
                board.set(cell, Some(digit));
            } else {
                slip_odds *= self.odds_of_slip(slips);
                slips += 1;
            }
        }
        slip_odds * choice_odds.max(min_choice_odds)
    }
}
