//! Lets the player correct or confirm a puzzle read from an image, and updates its verdict.

use super::game::{Game, StatusText};
use super::snapshot::GameSnapshot;
use crate::board::{Board, Cell, Digit, Position};
use crate::messages::tr;
use crate::solve::{Answer, Doubt, Outcome, solve};

impl Game {
    pub(super) fn toggle_clue(&mut self) {
        let position = self.answer().position;
        let with_digit = |cell| Some((cell, position.digits()[cell]?));
        let Some((cell, digit)) = self.selected.and_then(with_digit) else {
            return self.show_notice(tr!("game-select-digit"));
        };
        let was_clue = position.givens()[cell].is_some();
        self.edit(|GameSnapshot { answer, .. }| {
            if was_clue {
                answer.position.set_entry(cell, Some(digit));
            } else {
                answer.position.set_clue(cell, Some(digit));
            }
            correct_cell(answer, cell, Some(digit));
        });
        // Without a solution, the verdict is more important than this notice.
        if self.answer().solution().is_some() {
            self.show_notice(if was_clue {
                tr!("game-now-entry", digit, cell)
            } else {
                tr!("game-now-clue", digit, cell)
            });
        }
    }

    /// Confirms the selected doubtful cell, or the whole grid if no cell is doubtful.
    pub(super) fn confirm(&mut self) {
        let answer = self.answer();
        match self.selected.filter(|cell| answer.doubtful.contains(cell)) {
            Some(cell) => {
                let as_read = answer.position.digits()[cell];
                self.edit(|snapshot| correct_cell(&mut snapshot.answer, cell, as_read));
            }
            None if answer.doubtful.is_empty() => match answer.doubt {
                Some(Doubt::Grid) => self.edit(|snapshot| accept_reading(&mut snapshot.answer)),
                Some(Doubt::Variant) => self.show_notice(StatusText::with_advice(
                    tr!("game-cannot-confirm-variant"),
                    tr!("game-cannot-confirm-variant-advice"),
                )),
                Some(Doubt::Clues) => self.show_notice(StatusText::with_advice(
                    tr!("game-cannot-confirm-clues"),
                    tr!("game-cannot-confirm-clues-advice"),
                )),
                _ => {}
            },
            None => {}
        }
        if let Some(&next) = self.answer().doubtful.first() {
            self.select(next);
        }
    }
}

/// Records that the image shows `digit` in `cell`, and updates the verdict.
pub(super) fn correct_cell(answer: &mut Answer, cell: Cell, digit: Option<Digit>) {
    let position = &mut answer.position;
    if position.entries().any(|(entry, _)| entry == cell) {
        position.set_entry(cell, digit);
    } else {
        position.set_clue(cell, digit);
    }
    answer.doubtful.retain(|&other| other != cell);
    answer.repairs.retain(|repair| repair.cell != cell);
    match answer.doubt {
        // Correcting one cell cannot settle a doubt about where the grid lies or what its rules
        // are.
        Some(Doubt::Grid | Doubt::Variant) => {}
        // Once all the digits agree, it no longer matters which of them are the clues.
        Some(Doubt::Clues) => {
            if let Some(solution) = solve(answer.position.digits()).unique() {
                answer.position = Position::from(*answer.position.digits());
                answer.set_outcome(Outcome::Solved(solution));
                answer.doubtful.clear();
            }
        }
        Some(_) if answer.doubtful.is_empty() => accept_reading(answer),
        Some(_) => {}
        None => match solve(answer.position.givens()).into() {
            // The new solution may depend on cells that are still doubtful.
            outcome @ Outcome::Solved(_)
                if outcome != answer.outcome() && !answer.doubtful.is_empty() =>
            {
                answer.set_outcome(Outcome::Uncertain(Doubt::Unreadable));
            }
            outcome => answer.set_outcome(outcome),
        },
    }
}

/// Solves a position once the player has confirmed all of its digits.
///
/// That does not confirm which digits are the clues. If the entries alone form a puzzle with a
/// different solution, either group could be the clues, so the verdict stays uncertain.
fn accept_reading(answer: &mut Answer) {
    let position = answer.position;
    let entry_at = |cell| position.digits()[cell].filter(|_| position.givens()[cell].is_none());
    let alternative = solve(&Board::from_fn(position.shape(), entry_at)).unique();
    answer.set_outcome(match (solve(position.givens()).into(), alternative) {
        (Outcome::Solved(solution), Some(alternative)) if alternative != solution => {
            Outcome::Uncertain(Doubt::Clues)
        }
        (outcome, _) => outcome,
    });
}
