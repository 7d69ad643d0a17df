//! A board with its candidates: the state that techniques read and steps change.

use super::sets::{Candidate, CandidateSet, CellSet};
use super::topology::{HouseCells, Topology};
use crate::board::{Board, Cell, Digit, DigitSet, House, Shape};

/// One requirement of the rules. The candidates that would satisfy it are its *options*.
///
/// A constraint is *tight* if it has at most one option left. With one option it is a single, and
/// with none it is a contradiction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Constraint {
    /// This cell needs a digit.
    Cell(Cell),
    /// This house needs a place for this digit.
    House(House, Digit),
}

impl Constraint {
    /// The constraint's options on an empty board.
    pub fn options(self, topology: &Topology) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::new(CellSet::only(cell), topology.shape.all_digits()),
            Self::House(house, digit) => CandidateSet::from_digit(topology.cells(house), digit),
        }
    }
}

/// The digits on a board, and the candidates of its empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CandidateGrid {
    pub topology: &'static Topology,
    pub placed: CandidateSet,
    pub candidates: CandidateSet,
    pub empty: CellSet,
    /// The cells that hold clues. Uniqueness techniques cannot use these.
    pub clues: CellSet,
}

impl CandidateGrid {
    /// Gives each empty cell the digits that none of its peers holds. Every digit counts as a clue.
    pub fn new(board: &Board) -> Self {
        let shape = board.shape();
        let topology = Topology::for_shape(shape);
        let empty = topology.rows().iter().map(|&(_, cells)| cells).collect();
        let mut grid = Self {
            topology,
            placed: CandidateSet::EMPTY,
            candidates: CandidateSet::new(empty, shape.all_digits()),
            empty,
            clues: board.filled().map(|(cell, _)| cell).collect(),
        };
        for (cell, digit) in board.filled() {
            grid.place(Candidate::new(cell, digit));
        }
        grid
    }

    /// The same grid, with only the digits of `clues` counted as clues.
    pub fn with_clues(self, clues: &Board) -> Self {
        let clues = clues.filled().map(|(cell, _)| cell).collect();
        Self { clues, ..self }
    }

    pub fn shape(&self) -> Shape {
        self.topology.shape
    }

    /// The placed digits, without the candidates.
    pub fn board(&self) -> Board {
        Board::from_fn(self.shape(), |cell| self.placed.digits_at(cell).single())
    }

    /// The candidates of `cell`. A filled cell has none.
    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        self.candidates.digits_at(cell)
    }

    /// The cells that have exactly two candidates.
    pub fn bivalue_cells(&self) -> CellSet {
        self.candidates.cells_with_at_least::<2>() - self.candidates.cells_with_at_least::<3>()
    }

    /// The remaining options of `constraint`.
    pub fn options(&self, constraint: Constraint) -> CandidateSet {
        constraint.options(self.topology) & self.candidates
    }

    /// Places a digit, and removes the candidates that conflict with it.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.placed[digit] |= CellSet::only(cell);
        self.empty -= CellSet::only(cell);
        self.candidates[digit] -= self.topology.peers(cell);
        self.candidates.remove_cell(cell);
    }

    pub fn eliminate(&mut self, eliminated: CandidateSet) {
        self.candidates = self.candidates - eliminated;
    }

    /// The tight constraints for `digit` in `houses`, each with its last option if it has one.
    pub fn tight_house_constraints(
        &self,
        digit: Digit,
        houses: &[HouseCells],
    ) -> impl Iterator<Item = (Constraint, Option<Candidate>)> {
        let (placed, open) = (self.placed[digit], self.candidates[digit]);
        let is_tight =
            move |cells: CellSet| !(open & cells).has_several() && !placed.intersects(cells);
        let tight = houses.iter().filter(move |&&(_, cells)| is_tight(cells));
        tight.map(move |&(house, cells)| {
            let last = (open & cells).first();
            let last = last.map(|cell| Candidate::new(cell, digit));
            (Constraint::House(house, digit), last)
        })
    }

    /// The tight constraints of the empty cells, each with its last option if it has one.
    pub fn tight_cell_constraints(&self) -> impl Iterator<Item = (Constraint, Option<Candidate>)> {
        let tight = self.empty - self.candidates.cells_with_at_least::<2>();
        tight.iter().map(|cell| {
            let last = self.digits_at(cell).single();
            let last = last.map(|digit| Candidate::new(cell, digit));
            (Constraint::Cell(cell), last)
        })
    }

    /// Every tight constraint: those of cells, then those of houses.
    pub fn tight_constraints(&self) -> impl Iterator<Item = (Constraint, Option<Candidate>)> {
        let digits = self.topology.digits.iter();
        let of_houses =
            digits.flat_map(|&digit| self.tight_house_constraints(digit, self.topology.houses()));
        self.tight_cell_constraints().chain(of_houses)
    }
}
