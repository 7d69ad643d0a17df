//! The moves that snapdoku makes for the player.

use super::state::Game;
use crate::coach::{Advice, Step};
use crate::english::{all_of, capitalised, counted};

impl Game {
    pub(super) fn fill(&mut self) {
        let Some(coach) = self.coach() else { return };
        if !coach.check().faulty_cells().is_empty() {
            return self.check();
        }
        let (before, after) = (*self.answer().position.digits(), coach.fill());
        let moves: Vec<_> = after
            .entries()
            .filter(|&(cell, _)| before[cell].is_none())
            .collect();
        self.edit(|writing| {
            for &(cell, digit) in &moves {
                writing.enter(cell, Some(digit));
            }
        });
        if !self.answer().position.digits().is_full() {
            let hint = self.worded("Press H for a hint.", "Try a hint.");
            self.remark(match moves.len() {
                0 => format!("No routine move is open. {hint}"),
                count => format!(
                    "Made {}. The rest is yours.",
                    counted(count, "routine move")
                ),
            });
        }
    }

    pub(super) fn fill_notes(&mut self) {
        let had_notes = !self.answer().position.notes().is_empty();
        self.answer_shown = false;
        self.edit(|writing| writing.fill_notes());
        if had_notes {
            let undo = self.worded("U", "Undo");
            self.remark(format!(
                "Every cell has all its candidates again. Press {undo} to get your notes back."
            ));
        }
    }

    /// Does what the hint says: one step with complete notes, and otherwise the placement.
    pub(super) fn take_step(&mut self) {
        let cell = self.hint_progress().and(self.asked_about);
        let Some(coach) = self.coach() else { return };
        let Advice::Move(next) = coach.hint(cell).0 else {
            return self.check();
        };
        let (step, _) = next.steps().last().expect("a move has a step");
        let shape = self.shape();
        // A cell that a step writes in is in doubt no longer, or the step would come up again.
        self.edit(|writing| match step.place {
            Some(place) => {
                writing.enter(place.cell, Some(place.digit));
                writing.answer.doubtful.retain(|&cell| cell != place.cell);
            }
            None => {
                for cell in shape.cells() {
                    let struck = step.remove.digits_at(cell);
                    if !struck.is_empty() {
                        writing.eliminate(cell, struck);
                        writing.answer.doubtful.retain(|&doubt| doubt != cell);
                    }
                }
            }
        });
        if !self.answer().position.digits().is_full() {
            self.remark(account_of(step));
        }
    }
}

/// As in "Pointing: struck 4 from r6c1 and r6c2."
fn account_of(step: &Step) -> String {
    let technique = capitalised(step.technique);
    if let Some(place) = step.place {
        return format!("{technique}: put {} in {}.", place.digit, place.cell);
    }
    let mut struck: Vec<_> = step.remove.iter().collect();
    struck.sort_by_key(|candidate| (candidate.digit, candidate.cell));
    let by_digit = struck.chunk_by(|a, b| a.digit == b.digit).map(|same| {
        let cells = all_of(same.iter().map(|candidate| candidate.cell));
        format!("{} from {cells}", same[0].digit)
    });
    let parts: Vec<_> = by_digit.collect();
    format!("{technique}: struck {}.", parts.join("; "))
}
