//! Corrections.

use super::game::Game;
use super::snapshot::GameSnapshot;
use crate::board::{Board, Cell, Digit, Position};
use crate::solve::{Answer, Doubt, Verdict, solve};

impl Game {
    pub(super) fn toggle_clue(&mut self) {
        let position = self.answer().position;
        let written = |cell| Some((cell, position.digits()[cell]?));
        let Some((cell, digit)) = self.selected.and_then(written) else {
            return self.show_notice("Select a digit first, to make it a clue or your entry.");
        };
        let was_clue = position.givens()[cell].is_some();
        self.edit(|GameSnapshot { answer, .. }| {
            match was_clue {
                true => answer.position.set_entry(cell, Some(digit)),
                false => answer.position.set_clue(cell, Some(digit)),
            }
            correct_cell(answer, cell, Some(digit));
        });
        // Otherwise the status has worse news.
        if self.answer().solution().is_some() {
            let role = if was_clue { "your entry" } else { "a clue" };
            self.show_notice(format!("The {digit} in {cell} is now {role}."));
        }
    }

    pub(super) fn confirm(&mut self) {
        let answer = self.answer();
        match self.selected.filter(|cell| answer.doubtful.contains(cell)) {
            Some(cell) => {
                let as_read = answer.position.digits()[cell];
                self.edit(|snapshot| correct_cell(&mut snapshot.answer, cell, as_read));
            }
            None if answer.doubtful.is_empty() => match answer.doubt {
                Some(Doubt::Grid) => self.edit(|snapshot| accept_reading(&mut snapshot.answer)),
                Some(Doubt::Variant) => self.show_notice("The rules cannot be vouched for here. If the puzzle is classic, copy a sharper \
 picture without highlights."),
                Some(Doubt::Clues) => self.show_notice("Either group of digits could be the clues, and their answers differ. \
 Copy the puzzle again without your entries."),
                _ => {}
            },
            None => {}
        }
        if let Some(&next) = self.answer().doubtful.first() {
            self.select(next);
        }
    }
}

/// Takes the user's word for what the picture shows in `cell`.
pub(super) fn correct_cell(answer: &mut Answer, cell: Cell, digit: Option<Digit>) {
    let position = &mut answer.position;
    if position.entries().any(|(entry, _)| entry == cell) {
        position.set_entry(cell, digit);
    } else {
        position.set_clue(cell, digit);
    }
    answer.doubtful.retain(|&doubt| doubt != cell);
    answer.repairs.retain(|repair| repair.cell != cell);
    match answer.doubt {
        // No cell's digit says where the grid lies or what its rules are.
        Some(Doubt::Grid | Doubt::Variant) => {}
        Some(Doubt::Clues) => {
            if let Some(solution) = solve(answer.position.digits()).unique() {
                answer.position = Position::from(*answer.position.digits());
                (answer.verdict, answer.doubt, answer.doubtful) =
                    (Verdict::Solved(solution), None, Vec::new());
            }
        }
        Some(_) if answer.doubtful.is_empty() => accept_reading(answer),
        Some(_) => {}
        None => match solve(answer.position.givens()).into() {
            // A new solution may rest on the cells that are still in doubt.
            now @ Verdict::Solved(_) if now != answer.verdict && !answer.doubtful.is_empty() => {
                (answer.verdict, answer.doubt) = (Verdict::Uncertain, Some(Doubt::Unreadable));
            }
            now => answer.verdict = now,
        },
    }
}

/// Gives the verdict on a position whose every digit the user has vouched for.
///
/// That does not say which digits are the clues. If the entries make a puzzle of their own with
/// another solution, either could be the true one.
fn accept_reading(answer: &mut Answer) {
    let position = answer.position;
    let entry_at = |cell| position.digits()[cell].filter(|_| position.givens()[cell].is_none());
    let alternative = solve(&Board::from_fn(position.shape(), entry_at)).unique();
    (answer.verdict, answer.doubt) = match (solve(position.givens()).into(), alternative) {
        (Verdict::Solved(solution), Some(alternative)) if alternative != solution => {
            (Verdict::Uncertain, Some(Doubt::Clues))
        }
        (verdict, _) => (verdict, None),
    };
}
