//! Every cell's candidates, with the singles and contradictions among them.

use super::grid::{CandidateGrid, Constraint};
use super::sets::Candidate;
use crate::board::{Board, Cell, Digit, DigitSet, House};

/// What follows directly from the digits on a board. The board need not have a solution.
#[derive(Clone, Debug)]
pub(crate) struct CandidateSummary {
    pub grid: CandidateGrid,
    /// In reading order.
    pub hidden_singles: Vec<Candidate>,
    /// In reading order.
    pub naked_singles: Vec<Candidate>,
    /// The constraints that have no option left: those of cells, then those of houses.
    pub violated: Vec<Constraint>,
    /// For each hidden single, a house in which it is hidden. A box is preferred to a line.
    hidden_single_houses: Vec<House>,
}

impl CandidateSummary {
    pub fn of(board: &Board) -> Self {
        let grid = CandidateGrid::new(board);
        let (mut naked_singles, mut hidden, mut violated) = (Vec::new(), Vec::new(), Vec::new());
        for tight in grid.tight_constraints() {
            match tight {
                (Constraint::Cell(_), Some(single)) => naked_singles.push(single),
                (Constraint::House(house, _), Some(single)) => hidden.push((single, house)),
                (constraint, None) => violated.push(constraint),
            }
        }
        hidden.sort();
        hidden.dedup_by_key(|(single, _)| *single);
        let (hidden_singles, hidden_single_houses) = hidden.into_iter().unzip();
        Self {
            grid,
            hidden_singles,
            naked_singles,
            violated,
            hidden_single_houses,
        }
    }

    /// The candidates of `cell`. A filled cell has none.
    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        self.grid.digits_at(cell)
    }

    /// The empty cells that can hold `digit`, in reading order.
    pub fn places(&self, digit: Digit) -> impl Iterator<Item = Cell> + use<> {
        self.grid.candidates[digit].iter()
    }

    /// The digits that are hidden singles in `cell`, each with the house that makes it one.
    pub fn hidden_singles_at(&self, cell: Cell) -> impl Iterator<Item = (Digit, House)> {
        self.hidden_singles
            .iter()
            .zip(&self.hidden_single_houses)
            .filter(move |(single, _)| single.cell == cell)
            .map(|(single, &house)| (single.digit, house))
    }
}
