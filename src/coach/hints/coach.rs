//! The player's position, which hints, checks and steps all start from.

use super::rounds;
use super::rounds::Round;
use crate::board::{Board, Cell, Position};
use crate::coach::candidates::{CandidateGrid, CandidateSet, CellSet};
use crate::coach::techniques::Repertoire;
use crate::solve::Answer;

/// Help with one position of a puzzle that has exactly one solution.
#[derive(Clone, Debug)]
pub(crate) struct Coach {
    pub position: Position,
    pub solution: Board,
    pub uncertain: Vec<Cell>,
    pub repertoire: Repertoire,
}

impl Coach {
    /// A coach for `answer`, if it is solved.
    pub fn of(answer: &Answer) -> Option<Self> {
        Some(Self {
            position: answer.position,
            solution: *answer.solution()?,
            uncertain: answer.doubtful.clone(),
            repertoire: Repertoire::full(),
        })
    }

    /// The same coach, keeping to `repertoire`.
    pub fn using(self, repertoire: Repertoire) -> Self {
        Self { repertoire, ..self }
    }

    /// The way from the position to the solution.
    pub fn rounds(&self) -> impl Iterator<Item = Round> + use<> {
        rounds::rounds(self.grid(), self.solution, self.repertoire)
    }

    /// Whether the notes are complete, so that a missing mark is an elimination.
    ///
    /// A doubtful cell may hide its notes, so it need show none.
    pub fn follows_notes(&self) -> bool {
        let notes = self.position.notes();
        let mut empty = self.position.digits().empty_cells();
        !notes.is_empty() && empty.all(|cell| notes.has_any(cell) || self.uncertain.contains(&cell))
    }

    /// The cells whose notes have lost their true digit, by rows.
    pub fn note_mistakes(&self) -> Vec<Cell> {
        (self.cells_with_reliable_notes())
            .filter(|&cell| !self.notes_have_solution(cell))
            .collect()
    }

    /// The position to reason from. Anything follows from a wrong entry or from notes that have
    /// lost their true digit, so those are left out.
    pub fn grid(&self) -> CandidateGrid {
        let mut grid =
            CandidateGrid::new(&self.correct_digits()).with_clues(self.position.givens());
        let all_digits = self.position.shape().all_digits();
        for cell in self.cells_with_reliable_notes() {
            if self.notes_have_solution(cell) {
                let gone = all_digits - self.position.notes().at(cell);
                grid.eliminate(CandidateSet::new(CellSet::only(cell), gone));
            }
        }
        grid
    }

    /// The position from which to work out `cell`. An entry in it is set aside, and then the notes
    /// are too, since they were cleared by that entry.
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
        let right = |cell| digits[cell].filter(|_| digits[cell] == self.solution[cell]);
        Board::from_fn(digits.shape(), right)
    }

    /// The cells from whose notes something may be concluded.
    fn cells_with_reliable_notes(&self) -> impl Iterator<Item = Cell> {
        let (notes, are_complete) = (self.position.notes(), self.follows_notes());
        let is_clear = |cell| !notes.is_unsure(cell) && !self.uncertain.contains(&cell);
        (self.position.digits().empty_cells()).filter(move |&cell| are_complete && is_clear(cell))
    }

    fn notes_have_solution(&self, cell: Cell) -> bool {
        self.solution[cell].is_some_and(|digit| self.position.notes().at(cell).contains(digit))
    }
}
