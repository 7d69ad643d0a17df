//! Where one digit can still go.

use super::grid::{CandidateGrid, Constraint};
use super::sets::CellSet;
use crate::board::{Board, Cell, Digit, House};

/// What a cell means for the digit of a [`DigitMap`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    /// It holds the digit.
    Holds,
    /// It can hold the digit.
    Open,
    /// It is the digit's only place in some house.
    OnlyPlace,
    /// It holds another digit, or shares a house with this one.
    Closed,
}

/// The cells that can hold one digit, going by the digits on the board alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DigitMap {
    pub digit: Digit,
    /// The houses that lack the digit and have no place for it.
    pub blocked_houses: Vec<House>,
    holds: CellSet,
    open: CellSet,
    only_places: CellSet,
}

impl DigitMap {
    pub fn new(board: &Board, digit: Digit) -> Self {
        let grid = CandidateGrid::new(board);
        let mut map = Self {
            digit,
            blocked_houses: Vec::new(),
            holds: grid.placed[digit],
            open: grid.candidates[digit],
            only_places: CellSet::EMPTY,
        };
        for (constraint, last) in grid.tight_house_constraints(digit, grid.topology.houses()) {
            match (constraint, last) {
                (_, Some(last)) => map.only_places |= CellSet::only(last.cell),
                (Constraint::House(house, _), None) => map.blocked_houses.push(house),
                (Constraint::Cell(_), None) => {}
            }
        }
        map
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        if self.holds.contains(cell) {
            Spot::Holds
        } else if self.only_places.contains(cell) {
            Spot::OnlyPlace
        } else if self.open.contains(cell) {
            Spot::Open
        } else {
            Spot::Closed
        }
    }

    /// The number of empty cells that can hold the digit.
    pub fn place_count(&self) -> usize {
        self.open.len()
    }
}
