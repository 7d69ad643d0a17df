//! Where a grid lies in an image.

use crate::board::Cell;
use crate::geometry::{Frame, Point, Quad};

/// The width of a gap between boxes, in cells, above which it could be a missed row or column.
const MIN_CELL_SIZED_GAP: f32 = 0.7;
/// The row and column of each corner of a cell relative to the cell, clockwise from the top left.
const CORNER_OFFSETS: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 1), (1, 0)];

/// The four corners of every cell of a grid. In a photo, cells need not be square or in line.
#[derive(Clone, Debug)]
pub struct GridLocation {
    size: usize,
    cells: Vec<Quad>,
}

impl GridLocation {
    /// `cells` are in row-major order, with their corners ordered as in [`Self::corners`].
    pub fn new(size: usize, cells: Vec<Quad>) -> Self {
        Self { size, cells }
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The corners of `cell`, clockwise from the one at the top left when its digit is upright.
    pub fn corners(&self, cell: Cell) -> Quad {
        self.cells[cell.row() * self.size + cell.column()]
    }

    /// The frame of each cell, in row-major order.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        self.cells.iter().map(Frame::of)
    }

    /// The corners of the whole grid.
    pub fn outline(&self) -> Quad {
        let last = self.size - 1;
        std::array::from_fn(|corner| {
            let (down, across) = CORNER_OFFSETS[corner];
            self.corners(Cell::new(down * last, across * last))[corner]
        })
    }

    /// The frame of the whole grid.
    pub fn frame(&self) -> Frame {
        Frame::of(&self.outline())
    }

    /// The tile of each cell, in row-major order. A tile is a cell extended to the middle of any
    /// gap beside it, so the tiles cover the whole grid and all its lines.
    pub fn tiles(&self) -> Vec<Frame> {
        let tile = |index: usize| {
            let (row, column) = (index / self.size, index % self.size);
            Frame::of(
                &CORNER_OFFSETS.map(|(down, across)| self.vertex(row + down, column + across)),
            )
        };
        (0..self.cells.len()).map(tile).collect()
    }

    /// The mean of the cell corners that meet at the top left of `row` and `column`.
    fn vertex(&self, row: usize, column: usize) -> Point {
        let corners = (0..4).filter_map(|corner| {
            let (up, left) = CORNER_OFFSETS[corner];
            let (row, column) = (row.checked_sub(up)?, column.checked_sub(left)?);
            (row.max(column) < self.size).then(|| self.cells[row * self.size + column][corner])
        });
        corners.clone().sum::<Point>() / corners.count() as f32
    }

    /// A frame in each gap between two adjacent cells that is wide enough for another cell. A board
    /// printed in a terminal has such gaps between its boxes.
    pub fn gaps(&self) -> Vec<Frame> {
        let frames: Vec<_> = self.frames().collect();
        let horizontal_pairs = frames
            .chunks(self.size)
            .flat_map(|row| row.iter().zip(&row[1..]));
        let vertical_pairs = frames.iter().zip(&frames[self.size..]);
        horizontal_pairs
            .chain(vertical_pairs)
            .filter(|(cell, next)| cell.offset_of(next.centre).amax() > 1.0 + MIN_CELL_SIZED_GAP)
            .map(|(cell, next)| Frame {
                centre: (cell.centre + next.centre) / 2.0,
                ..*cell
            })
            .collect()
    }

    /// Whether each cell of `other` is within `tolerance` of the same cell here, in cell widths.
    pub fn matches(&self, other: &Self, tolerance: f32) -> bool {
        let mut pairs = self.frames().zip(other.frames());
        self.size == other.size
            && pairs.all(|(cell, other)| cell.offset_of(other.centre).amax() < tolerance)
    }

    /// Moves the grid by whole cells.
    pub fn shifted(&self, across: isize, down: isize) -> Self {
        self.extrapolated(across, down, self.size)
    }

    /// Adds one cell on every side.
    pub fn padded(&self) -> Self {
        self.grown_to(self.size + 2)
    }

    /// The grid of `size` that has this one in its middle.
    pub fn grown_to(&self, size: usize) -> Self {
        let margin = (size - self.size) as isize / 2;
        self.extrapolated(-margin, -margin, size)
    }

    /// The grid of `size` whose first cell is this grid's column `left` and row `top`. A cell
    /// beyond this grid is a translated copy of the nearest one inside it.
    fn extrapolated(&self, left: isize, top: isize, size: usize) -> Self {
        let last = self.size as isize - 1;
        let cells = (0..size * size).map(|index| {
            let row = (index / size) as isize + top;
            let column = (index % size) as isize + left;
            let (nearest_row, nearest_column) = (row.clamp(0, last), column.clamp(0, last));
            let nearest = self.corners(Cell::new(nearest_row as usize, nearest_column as usize));
            let frame = Frame::of(&nearest);
            let translation = frame.down * (row - nearest_row) as f32
                + frame.across * (column - nearest_column) as f32;
            nearest.map(|corner| corner + translation)
        });
        Self::new(size, cells.collect())
    }

    /// Renumbers the cells and their corners as if the image were rotated a quarter turn
    /// anticlockwise. The coordinates still refer to the image as it is.
    pub fn rotated_ccw(&self) -> Self {
        let cells = (0..self.cells.len()).map(|index| {
            let (row, column) = (index / self.size, index % self.size);
            let mut corners = self.corners(Cell::new(column, self.size - 1 - row));
            corners.rotate_left(1);
            corners
        });
        Self::new(self.size, cells.collect())
    }
}
