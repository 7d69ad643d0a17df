//! Solving as a person would: techniques, steps, their wording, and ratings.

mod check;
mod digit_map;
mod highlight;
mod hint;
mod layout;
mod marks;
mod needed;
mod next_move;
mod path;
mod rating;
mod sets;
mod step;
mod survey;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use check::{Check, Mistake};
pub(crate) use digit_map::{DigitMap, Spot};
pub(crate) use highlight::{Highlight, Link, LinkKind};
pub(crate) use hint::Advice;
pub use hint::{Hint, Level};
pub(crate) use marks::{Marks, Need};
pub(crate) use path::Round;
pub(crate) use rating::{Difficulty, Grade, Rating};
pub(crate) use sets::Candidate;
pub(crate) use step::Step;
pub(crate) use survey::Survey;
pub(crate) use technique::Technique;

use crate::answer::Answer;
use crate::board::{Board, Cell, Position};

impl Answer {
    /// What to tell a player who is stuck in this position. Only a solved puzzle has a hint.
    pub fn hint(&self) -> Option<Hint> {
        Some(Coach::of(self)?.hint(None))
    }
}

/// Help with one position of a puzzle that has exactly one solution.
#[derive(Clone, Debug)]
pub(crate) struct Coach {
    position: Position,
    solution: Board,
    doubtful: Vec<Cell>,
}

impl Coach {
    /// A coach for `answer`, if it is solved.
    pub fn of(answer: &Answer) -> Option<Self> {
        Some(Self {
            position: answer.position,
            solution: *answer.solution()?,
            doubtful: answer.doubtful.clone(),
        })
    }

    /// The way from the position to the solution.
    pub fn rounds(&self) -> impl Iterator<Item = Round> + use<> {
        path::rounds(self.marks(), self.solution)
    }

    /// The position with the routine moves made. A mistake comes first: with one, none is made.
    ///
    /// A doubtful cell stays as it was read.
    pub fn fill(&self) -> Position {
        let mut position = self.position;
        if self.mistakes().next().is_none() {
            for (cell, digit) in path::fill_routine(self.marks()).board().filled() {
                if position.digits()[cell].is_none() && !self.doubtful.contains(&cell) {
                    position.set_entry(cell, Some(digit));
                }
            }
        }
        position
    }

    /// The position to reason from. Wrong entries are left out, since anything follows from them.
    fn marks(&self) -> Marks {
        let digits = self.position.digits();
        let right = |cell| digits[cell].filter(|_| digits[cell] == self.solution[cell]);
        Marks::new(&Board::from_fn(digits.shape(), right))
    }
}
