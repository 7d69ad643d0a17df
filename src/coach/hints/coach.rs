//! Turns the player's position into the candidate grid that hints and checks start from.

use super::rounds;
use super::rounds::Round;
use crate::board::{Board, Cell, Position};
use crate::coach::candidates::{CandidateGrid, CandidateSet, CellSet};
use crate::coach::techniques::TechniqueSet;
use crate::solve::Answer;

/// Gives help with one position of a puzzle that has exactly one solution.
#[derive(Clone, Debug)]
pub(crate) struct Coach {
    pub position: Position,
    pub solution: Board,
    /// The cells that the reader may have misread.
    pub doubtful: Vec<Cell>,
    /// The techniques that hints may use.
    pub techniques: TechniqueSet,
}

impl Coach {
    /// A coach for `answer`, or `None` if it is not solved.
    pub fn of(answer: &Answer) -> Option<Self> {
        Some(Self {
            position: answer.position,
            solution: *answer.solution()?,
            doubtful: answer.doubtful.clone(),
            techniques: TechniqueSet::full(),
        })
    }

    /// The same coach, restricted to the given techniques.
    pub fn using(self, techniques: TechniqueSet) -> Self {
        Self { techniques, ..self }
    }

    /// The rounds that lead from the position to the solution.
    pub fn rounds(&self) -> impl Iterator<Item = Round> + use<> {
        rounds::rounds(self.grid(), self.solution, self.techniques)
    }

    /// Whether every empty cell has notes, so that a missing pencil mark counts as an elimination.
    ///
    /// Uncertain cells are exempt, because the reader may have missed their notes.
    pub fn has_complete_notes(&self) -> bool {
        let notes = self.position.notes();
        let mut empty = self.position.digits().empty_cells();
        !notes.is_empty() && empty.all(|cell| notes.has_any(cell) || self.doubtful.contains(&cell))
    }

    /// The cells whose notes are missing the correct digit, in reading order.
    pub fn note_mistakes(&self) -> Vec<Cell> {
        self.cells_with_reliable_notes()
            .filter(|&cell| !self.notes_have_solution(cell))
            .collect()
    }

    /// The grid to reason from. It leaves out wrong entries, and notes that are missing the correct
    /// digit, because any conclusion would follow from those.
    pub fn grid(&self) -> CandidateGrid {
        let mut grid =
            CandidateGrid::new(&self.correct_digits()).with_clues(self.position.givens());
        let all_digits = self.position.shape().all_digits();
        for cell in self.cells_with_reliable_notes() {
            if self.notes_have_solution(cell) {
                let eliminated = all_digits - self.position.notes().at(cell);
                grid.eliminate(CandidateSet::new(CellSet::only(cell), eliminated));
            }
        }
        grid
    }

    /// The grid from which to solve `cell`. If the cell has an entry, that is left out, and so are
    /// all the notes, because the player updated them to match the entry.
    pub fn grid_without(&self, cell: Cell) -> CandidateGrid {
        let mut board = self.correct_digits();
        if board[cell].is_none() {
            return self.grid();
        }
        board.set(cell, None);
        CandidateGrid::new(&board).with_clues(self.position.givens())
    }

    fn correct_digits(&self) -> Board {
        let digits = self.position.digits();
        let correct = |cell| digits[cell].filter(|_| digits[cell] == self.solution[cell]);
        Board::from_fn(digits.shape(), correct)
    }

    /// The cells whose notes can be trusted to list every remaining candidate.
    fn cells_with_reliable_notes(&self) -> impl Iterator<Item = Cell> {
        let (notes, are_complete) = (self.position.notes(), self.has_complete_notes());
        let is_clear = |cell| !notes.is_unsure(cell) && !self.doubtful.contains(&cell);
        self.position
            .digits()
            .empty_cells()
            .filter(move |&cell| are_complete && is_clear(cell))
    }

    fn notes_have_solution(&self, cell: Cell) -> bool {
        self.solution[cell].is_some_and(|digit| self.position.notes().at(cell).contains(digit))
    }
}
