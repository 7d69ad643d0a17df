//! A board with its pencil marks: the state that techniques read and steps change.

use super::sets::{Candidate, CandidateSet, CellSet};
use super::topology::{Region, Topology};
use crate::board::{Board, Cell, Digit, DigitSet, House, Shape};

/// Something that the rules demand. With one way left to meet it, it is a single; with none, a
/// contradiction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// This cell needs a digit.
    Digit(Cell),
    /// This house needs a place for this digit.
    Place(House, Digit),
}

impl Need {
    /// Every way to meet it on an empty board.
    pub fn options(self, topology: &Topology) -> CandidateSet {
        match self {
            Self::Digit(cell) => CandidateSet::of(CellSet::only(cell), topology.shape.all_digits()),
            Self::Place(house, digit) => CandidateSet::of_digit(topology.cells(house), digit),
        }
    }
}

/// The digits on a board, and the candidates of its empty cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Marks {
    pub topology: &'static Topology,
    pub placed: CandidateSet,
    pub candidates: CandidateSet,
    pub empty: CellSet,
    /// The cells whose digits every solution has. Uniqueness says nothing about them.
    pub clues: CellSet,
}

impl Marks {
    /// Gives each empty cell the digits that none of its peers holds. Every digit counts as a clue.
    pub fn new(board: &Board) -> Self {
        let shape = board.shape();
        let topology = Topology::of(shape);
        let empty = topology.rows().iter().map(|&(_, cells)| cells).collect();
        let mut marks = Self {
            topology,
            placed: CandidateSet::EMPTY,
            candidates: CandidateSet::of(empty, shape.all_digits()),
            empty,
            clues: board.filled().map(|(cell, _)| cell).collect(),
        };
        for (cell, digit) in board.filled() {
            marks.place(Candidate::new(cell, digit));
        }
        marks
    }

    /// The same marks, where only the digits of `givens` are clues.
    pub fn with_clues(self, givens: &Board) -> Self {
        let clues = givens.filled().map(|(cell, _)| cell).collect();
        Self { clues, ..self }
    }

    pub fn shape(&self) -> Shape {
        self.topology.shape
    }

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

    /// The ways that are left to meet `need`.
    pub fn options(&self, need: Need) -> CandidateSet {
        need.options(self.topology) & self.candidates
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.placed[digit] |= CellSet::only(cell);
        self.empty -= CellSet::only(cell);
        self.candidates[digit] -= self.topology.peers(cell);
        self.candidates.remove_cell(cell);
    }

    pub fn strike(&mut self, struck: CandidateSet) {
        self.candidates = self.candidates - struck;
    }

    /// Each need of `digit` in `houses` that has one way left to meet it, or none.
    pub fn last_places(
        &self,
        digit: Digit,
        houses: &[Region],
    ) -> impl Iterator<Item = (Need, Option<Candidate>)> {
        let (placed, open) = (self.placed[digit], self.candidates[digit]);
        let is_tight = move |cells: CellSet| !(open & cells).has_several() && !placed.meets(cells);
        let tight = houses.iter().filter(move |&&(_, cells)| is_tight(cells));
        tight.map(move |&(house, cells)| {
            let last = (open & cells).first();
            let last = last.map(|cell| Candidate::new(cell, digit));
            (Need::Place(house, digit), last)
        })
    }

    /// Each empty cell that has one digit left, or none.
    pub fn last_digits(&self) -> impl Iterator<Item = (Need, Option<Candidate>)> {
        let tight = self.empty - self.candidates.cells_with_at_least::<2>();
        tight.iter().map(|cell| {
            let last = self.digits_at(cell).single();
            let last = last.map(|digit| Candidate::new(cell, digit));
            (Need::Digit(cell), last)
        })
    }

    /// Every need with one way left to meet it, or none: those of cells, then those of houses.
    pub fn tight_needs(&self) -> impl Iterator<Item = (Need, Option<Candidate>)> {
        let digits = self.topology.digits.iter();
        let of_houses = digits.flat_map(|&digit| self.last_places(digit, self.topology.houses()));
        self.last_digits().chain(of_houses)
    }
}
