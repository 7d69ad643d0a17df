//! The actions that use the coach: hints, checks, digit maps and automatic filling.

use super::game::{Game, Overlay, StatusText};
use crate::board::{Cell, Digit};
use crate::coach::{Advice, Coach, DigitMap, Level, TechniqueSet};
use crate::messages::{applied_step, tr};
use crate::solve::Answer;

impl Game {
    /// Clears the overlay, hides the answer and returns a coach. A puzzle without a unique, trusted
    /// solution has no coach, and its status line already says why.
    fn start_coaching(&mut self) -> Option<Coach> {
        self.overlay = Overlay::None;
        let coach = Coach::of(self.answer())?.using(self.techniques);
        self.answer_shown = false;
        Some(coach)
    }

    pub(super) fn advance_hint(&mut self) {
        if let Overlay::Hint { pages, current } = &mut self.overlay {
            pages[*current].stage = None;
            // The last page loops back to the first page of the full explanation, so that a long
            // argument can be read again.
            *current = if *current + 1 < pages.len() {
                *current + 1
            } else {
                (*current).min(Level::Move as usize)
            };
        } else {
            self.start_hint(None, Level::ALL[0]);
        }
    }

    /// Opens a puzzle for play, showing the hint that `snapdoku hint` prints.
    pub fn with_hint(
        answer: Answer,
        techniques: TechniqueSet,
        cell: Option<Cell>,
        level: Level,
    ) -> Self {
        let mut game = Self {
            techniques,
            ..Self::play(answer)
        };
        game.start_hint(cell, level);
        game
    }

    /// Builds every page of the hint, and shows the first one at `level`.
    fn start_hint(&mut self, cell: Option<Cell>, level: Level) {
        let Some(coach) = self.start_coaching() else {
            return;
        };
        let hint = coach.hint(cell);
        let mut pages: Vec<_> = Level::ALL
            .into_iter()
            .flat_map(|level| hint.pages(level))
            .collect();
        // Some hints, such as "the board is finished", are the same at every level.
        pages.dedup();
        let first = hint.pages(level).into_iter().next();
        let current = pages
            .iter()
            .position(|page| Some(page) == first.as_ref())
            .unwrap_or(0);
        self.overlay = Overlay::Hint { pages, current };
        self.hint_target = cell;
    }

    pub(super) fn check(&mut self) {
        if let Some(coach) = self.start_coaching() {
            self.overlay = Overlay::Highlight(Box::new(coach.check().highlight()));
        }
    }

    pub(super) fn show_map(&mut self, digit: Digit) {
        self.answer_shown = false;
        self.overlay = Overlay::Map(DigitMap::new(self.answer().position.digits(), digit));
    }

    /// The digit in the selected cell, or else the lowest digit that is still missing somewhere.
    pub(super) fn default_map_digit(&self) -> Digit {
        let (shape, board) = (self.shape(), self.answer().position.digits());
        let is_complete = |&digit: &Digit| {
            board
                .filled()
                .filter(|&(_, placed)| placed == digit)
                .count()
                >= shape.size()
        };
        let selected = self.selected.and_then(|cell| board[cell]);
        let digit = selected.or_else(|| shape.digits().min_by_key(is_complete));
        digit.expect("a shape has digits")
    }

    /// Makes the routine moves. If the board has a mistake, shows the check instead.
    pub(super) fn fill(&mut self) {
        let Some(coach) = self.start_coaching() else {
            return;
        };
        if !coach.check().cells_with_mistakes().is_empty() {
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
            let (summary, advice) = match moves.len() {
                0 => (
                    tr!("game-nothing-to-fill"),
                    tr!("game-nothing-to-fill-advice", controls = self.controls),
                ),
                count => (tr!("game-filled", count), tr!("game-filled-advice")),
            };
            self.show_notice(StatusText::with_advice(summary, advice));
        }
    }

    pub(super) fn fill_notes(&mut self) {
        let had_notes = !self.answer().position.notes().is_empty();
        self.answer_shown = false;
        self.edit(|snapshot| snapshot.fill_notes());
        if had_notes {
            let advice = tr!("game-notes-replaced-advice", controls = self.controls);
            self.show_notice(StatusText::with_advice(tr!("game-notes-replaced"), advice));
        }
    }

    /// Applies the hint. With complete notes that is a single step, which may be an elimination.
    /// Otherwise it is the placement that the hint leads to.
    pub(super) fn take_step(&mut self) {
        let cell = self.hint_progress().and(self.hint_target);
        let Some(coach) = self.start_coaching() else {
            return;
        };
        let Advice::Move(next) = coach.hint(cell).0 else {
            return self.check();
        };
        let (step, _) = next.steps().last().expect("a move has a step");
        let shape = self.shape();
        // Each edited cell stops being doubtful. Otherwise the coach would ignore the edit and
        // suggest the same step again.
        self.edit(|snapshot| match step.placement {
            Some(placement) => {
                snapshot.enter(placement.cell, Some(placement.digit));
                snapshot
                    .answer
                    .doubtful
                    .retain(|&cell| cell != placement.cell);
            }
            None => {
                for cell in shape.cells() {
                    let eliminated = step.eliminations.digits_at(cell);
                    if !eliminated.is_empty() {
                        snapshot.eliminate(cell, eliminated);
                        snapshot.answer.doubtful.retain(|&other| other != cell);
                    }
                }
            }
        });
        if !self.answer().position.digits().is_full() {
            self.show_notice(applied_step(step));
        }
    }
}
