//! Symmetric patterns of clues.

use crate::board::{Cell, Shape};

/// How the places of the clues mirror each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Not at all.
    #[default]
    None,
    /// The same when turned upside down, as in most newspapers.
    HalfTurn,
    /// The same when turned on its side.
    QuarterTurn,
    /// Left and right.
    Mirror,
    /// About the diagonal from the top left.
    Diagonal,
}

impl Symmetry {
    pub(super) fn map_cell(self, cell: Cell, shape: Shape) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), shape.size() - 1);
        match self {
            Self::None => cell,
            Self::HalfTurn => Cell::new(last - row, last - column),
            Self::QuarterTurn => Cell::new(column, last - row),
            Self::Mirror => Cell::new(row, last - column),
            Self::Diagonal => Cell::new(column, row),
        }
    }

    /// The groups of cells that are all clues or all empty.
    pub(super) fn orbits(self, shape: Shape) -> Vec<Vec<Cell>> {
        let orbit = |first: Cell| -> Vec<Cell> {
            let next =
                |&cell: &Cell| Some(self.map_cell(cell, shape)).filter(|&next| next != first);
            std::iter::successors(Some(first), next).collect()
        };
        shape
            .cells()
            .map(orbit)
            .filter(|orbit| orbit.iter().min() == orbit.first())
            .collect()
    }
}
