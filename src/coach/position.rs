//! The player's position, which hints, checks and steps all start from.

use super::{Repertoire, Round, path};
use crate::board::{Board, Cell, Position};
use crate::solve::Answer;

/// Help with one position of a puzzle that has exactly one solution.
#[derive(Clone, Debug)]
pub(crate) struct Coach {
    pub(super) position: Position,
    pub(super) solution: Board,
    pub(super) doubtful: Vec<Cell>,
    pub(super) repertoire: Repertoire,
}

impl Coach {
    /// A coach for `answer`, if it is solved.
    pub fn of(answer: &Answer) -> Option<Self> {
        Some(Self {
            position: answer.position,
            solution: *answer.solution()?,
            doubtful: answer.doubtful.clone(),
            repertoire: Repertoire::full(),
        })
    }

    /// The same coach, keeping to `repertoire`.
    pub fn using(self, repertoire: Repertoire) -> Self {
        Self { repertoire, ..self }
    }

    /// The way from the position to the solution.
    pub fn rounds(&self) -> impl Iterator<Item = Round> + use<> {
        path::rounds(self.marks(), self.solution, self.repertoire)
    }
}
