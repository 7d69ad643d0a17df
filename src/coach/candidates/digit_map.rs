//! Where one digit can still go.

use super::grid::{CandidateGrid, Constraint};
use super::sets::CellSet;
use crate::board::{Board, Cell, Digit, House};

/// How a cell relates to the digit of a [`DigitMap`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DigitStatus {
    /// The cell holds the digit.
    Holds,
    /// The cell can hold the digit.
    Open,
    /// The cell is the digit's only place in some house.
    OnlyPlace,
    /// The cell holds another digit, or one of its peers holds this one.
    Closed,
}

/// The cells that can hold one digit, judging only by the digits on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DigitMap {
    pub digit: Digit,
    /// The houses that lack the digit and have no place for it.
    pub blocked_houses: Vec<House>,
    placed: CellSet,
    open: CellSet,
    only_places: CellSet,
}

impl DigitMap {
    pub fn new(board: &Board, digit: Digit) -> Self {
        let grid = CandidateGrid::new(board);
        let mut map = Self {
            digit,
            blocked_houses: Vec::new(),
            placed: grid.placed[digit],
            open: grid.candidates[digit],
            only_places: CellSet::EMPTY,
        };
        // Visit each house that has one place left for the digit, or none.
        for (constraint, only_option) in grid.tight_house_constraints(digit, grid.topology.houses())
        {
            match (constraint, only_option) {
                (_, Some(only_option)) => map.only_places |= CellSet::only(only_option.cell),
                (Constraint::House(house, _), None) => map.blocked_houses.push(house),
                (Constraint::Cell(_), None) => {}
            }
        }
        map
    }

    /// Whether `cell` holds the digit, or could hold it.
    pub fn status(&self, cell: Cell) -> DigitStatus {
        if self.placed.contains(cell) {
            DigitStatus::Holds
        } else if self.only_places.contains(cell) {
            DigitStatus::OnlyPlace
        } else if self.open.contains(cell) {
            DigitStatus::Open
        } else {
            DigitStatus::Closed
        }
    }

    /// The number of empty cells that can hold the digit.
    pub fn place_count(&self) -> usize {
        self.open.len()
    }
}
