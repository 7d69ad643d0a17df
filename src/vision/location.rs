//! Where a grid lies in a picture.

use crate::board::Cell;

/// A place in a picture, in pixels. The first pixel covers 0 to 1.
pub(crate) type Point = nalgebra::Vector2<f32>;

/// The four corners of each cell. A photo's cells need not be square, upright or in line.
#[derive(Clone, Debug)]
pub(crate) struct GridLocation {
    size: usize,
    cells: Vec<[Point; 4]>,
}

impl GridLocation {
    /// `cells` go by rows, each as [`Self::corners`] returns it.
    pub fn new(size: usize, cells: Vec<[Point; 4]>) -> Self {
        Self { size, cells }
    }

    /// Clockwise from the corner that is top left when the cell's digit is upright.
    pub fn corners(&self, cell: Cell) -> [Point; 4] {
        self.cells[cell.row() * self.size + cell.column()]
    }
}
