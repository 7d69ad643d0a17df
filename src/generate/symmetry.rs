//! Symmetric patterns of clues.

use crate::board::{Cell, Shape};

/// The symmetry of a puzzle's pattern of clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry.
    #[default]
    None,
    /// Rotation by 180°, as in most newspapers.
    HalfTurn,
    /// Rotation by 90°.
    QuarterTurn,
    /// Reflection between left and right.
    Mirror,
    /// Reflection in the diagonal from top left to bottom right.
    Diagonal,
}

impl Symmetry {
    /// The cell to which the rotation or reflection moves `cell`.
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

    /// The groups of cells that the symmetry maps onto each other. The cells of a group are either
    /// all clues or all empty.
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
