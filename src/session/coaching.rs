//! The moves that snapdoku makes for the player.

use super::game::{Game, Overlay};
use crate::board::{Cell, Digit};
use crate::coach::{Advice, Coach, DigitMap, Level, Repertoire, Step};
use crate::english::{all_of, capitalised, counted};
use crate::solve::Answer;

impl Game {
    /// The coach, with the answer put out of its way. Without one, the status says why.
    fn coach(&mut self) -> Option<Coach> {
        self.overlay = Overlay::None;
        let coach = Coach::of(self.answer())?.using(self.repertoire);
        self.answer_shown = false;
        Some(coach)
    }

    pub(super) fn advance_hint(&mut self) {
        if let Overlay::Hint(pages, shown) = &mut self.overlay {
            pages[*shown].stage = None;
            // After the move its steps come round again, since a long argument needs rereading.
            *shown = match *shown + 1 {
                next if next < pages.len() => next,
                _ => (*shown).min(Level::Move as usize),
            };
        } else {
            self.start_hint(None, Level::ALL[0]);
        }
    }

    /// A game that hides its answer and shows a hint, as `snapdoku hint` gives it.
    pub fn with_hint(
        answer: Answer,
        repertoire: Repertoire,
        cell: Option<Cell>,
        level: Level,
    ) -> Self {
        let mut game = Self {
            repertoire,
            ..Self::play(answer)
        };
        game.start_hint(cell, level);
        game
    }

    fn start_hint(&mut self, cell: Option<Cell>, level: Level) {
        let Some(coach) = self.coach() else { return };
        let hint = coach.hint(cell);
        let mut pages: Vec<_> = Level::ALL
            .into_iter()
            .flat_map(|level| hint.pages(level))
            .collect();
        pages.dedup();
        let first = hint.pages(level).into_iter().next();
        let shown = pages.iter().position(|page| Some(page) == first.as_ref());
        (self.overlay, self.hint_target) = (Overlay::Hint(pages, shown.unwrap_or(0)), cell);
    }

    pub(super) fn check(&mut self) {
        if let Some(coach) = self.coach() {
            self.overlay = Overlay::Highlight(Box::new(coach.check().highlight()));
        }
    }

    pub(super) fn show_map(&mut self, digit: Digit) {
        self.answer_shown = false;
        self.overlay = Overlay::Map(DigitMap::new(self.answer().position.digits(), digit));
    }

    /// The digit in the selected cell, or else the lowest that is not all placed.
    pub(super) fn default_map_digit(&self) -> Digit {
        let (shape, board) = (self.shape(), self.answer().position.digits());
        let is_done = |&digit: &Digit| {
            board.filled().filter(|&(_, held)| held == digit).count() >= shape.size()
        };
        let selected = self.selected.and_then(|cell| board[cell]);
        let digit = selected.or_else(|| shape.digits().min_by_key(is_done));
        digit.expect("a shape has digits")
    }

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
        self.edit(|snapshot| {
            for &(cell, digit) in &moves {
                snapshot.enter(cell, Some(digit));
            }
        });
        if !self.answer().position.digits().is_full() {
            let hint = self.worded("Press H for a hint.", "Try a hint.");
            self.show_notice(match moves.len() {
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
        self.edit(|snapshot| snapshot.fill_notes());
        if had_notes {
            let undo = self.worded("U", "Undo");
            self.show_notice(format!(
                "Every cell has all its candidates again. Press {undo} to get your notes back."
            ));
        }
    }

    /// Does what the hint says: one step with complete notes, and otherwise the placement.
    pub(super) fn take_step(&mut self) {
        let cell = self.hint_progress().and(self.hint_target);
        let Some(coach) = self.coach() else { return };
        let Advice::Move(next) = coach.hint(cell).0 else {
            return self.check();
        };
        let (step, _) = next.steps().last().expect("a move has a step");
        let shape = self.shape();
        // A cell that a step writes in is in doubt no longer, or the step would come up again.
        self.edit(|snapshot| match step.place {
            Some(place) => {
                snapshot.enter(place.cell, Some(place.digit));
                snapshot.answer.doubtful.retain(|&cell| cell != place.cell);
            }
            None => {
                for cell in shape.cells() {
                    let eliminated = step.remove.digits_at(cell);
                    if !eliminated.is_empty() {
                        snapshot.eliminate(cell, eliminated);
                        snapshot.answer.doubtful.retain(|&doubt| doubt != cell);
                    }
                }
            }
        });
        if !self.answer().position.digits().is_full() {
            self.show_notice(describe_step(step));
        }
    }
}

/// As in "Pointing: struck 4 from r6c1 and r6c2."
fn describe_step(step: &Step) -> String {
    let technique = capitalised(step.technique);
    if let Some(place) = step.place {
        return format!("{technique}: put {} in {}.", place.digit, place.cell);
    }
    let mut eliminated: Vec<_> = step.remove.iter().collect();
    eliminated.sort_by_key(|candidate| (candidate.digit, candidate.cell));
    let by_digit = eliminated.chunk_by(|a, b| a.digit == b.digit).map(|same| {
        let cells = all_of(same.iter().map(|candidate| candidate.cell));
        format!("{} from {cells}", same[0].digit)
    });
    let parts: Vec<_> = by_digit.collect();
    format!("{technique}: struck {}.", parts.join("; "))
}
