//! Where a grid lies in a picture.

use crate::board::Cell;
use crate::geometry::{Frame, Point, Quad};

/// A gap of this share of a cell could be one.
const ROOM_FOR_A_CELL: f32 = 0.7;

/// The four corners of each cell. A photo's cells need not be square, upright or in line.
#[derive(Clone, Debug)]
pub struct GridLocation {
    size: usize,
    cells: Vec<Quad>,
}

impl GridLocation {
    /// `cells` go by rows, each as [`Self::corners`] returns it.
    pub fn new(size: usize, cells: Vec<Quad>) -> Self {
        Self { size, cells }
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Clockwise from the corner that is top left when the cell's digit is upright.
    pub fn corners(&self, cell: Cell) -> Quad {
        self.cells[cell.row() * self.size + cell.column()]
    }

    /// Every cell's frame, by rows.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        self.cells.iter().map(Frame::of)
    }

    /// Every cell, grown to the middle of any gap beside it, so that no wall is left out.
    pub fn tiles(&self) -> Vec<Frame> {
        let meeting = |row: usize, column: usize| {
            let around = [(0, 0), (0, 1), (1, 1), (1, 0)].into_iter().enumerate();
            let corners = around.filter_map(|(corner, (up, left))| {
                let (row, column) = (row.checked_sub(up)?, column.checked_sub(left)?);
                (row.max(column) < self.size).then(|| self.cells[row * self.size + column][corner])
            });
            corners.clone().sum::<Point>() / corners.count() as f32
        };
        let tile = |index: usize| {
            let (row, column) = (index / self.size, index % self.size);
            Frame::of(
                &[(0, 0), (0, 1), (1, 1), (1, 0)]
                    .map(|(down, across)| meeting(row + down, column + across)),
            )
        };
        (0..self.cells.len()).map(tile).collect()
    }

    /// The places between boxes that have room for a cell, as in a terminal.
    pub fn gaps(&self) -> Vec<Frame> {
        let frames: Vec<_> = self.frames().collect();
        let across = frames
            .chunks(self.size)
            .flat_map(|row| row.iter().zip(&row[1..]));
        let down = frames.iter().zip(&frames[self.size..]);
        (across.chain(down))
            .filter(|(cell, next)| cell.offset_of(next.centre).amax() > 1.0 + ROOM_FOR_A_CELL)
            .map(|(cell, next)| Frame {
                centre: (cell.centre + next.centre) / 2.0,
                ..*cell
            })
            .collect()
    }

    /// The corners of the whole grid.
    pub fn outline(&self) -> Quad {
        let last = self.size - 1;
        let ends = [(0, 0), (0, last), (last, last), (last, 0)];
        std::array::from_fn(|nth| self.corners(Cell::new(ends[nth].0, ends[nth].1))[nth])
    }

    pub fn frame(&self) -> Frame {
        Frame::of(&self.outline())
    }

    /// The same grid, moved by whole cells.
    pub fn shifted(&self, across: isize, down: isize) -> Self {
        self.continued(across, down, self.size)
    }

    /// The same grid with one more cell all round.
    pub fn padded(&self) -> Self {
        self.grown_to(self.size + 2)
    }

    /// The grid of `size` that has this one in its middle.
    pub fn grown_to(&self, size: usize) -> Self {
        let margin = (size - self.size) as isize / 2;
        self.continued(-margin, -margin, size)
    }

    /// The grid of `size` that starts this many cells across and down, and goes on past the edges.
    fn continued(&self, across: isize, down: isize, size: usize) -> Self {
        let cells = (0..size * size).map(|index| {
            let wanted = [
                (index / size) as isize + down,
                (index % size) as isize + across,
            ];
            let [row, column] = wanted.map(|nth| nth.clamp(0, self.size as isize - 1));
            let nearest = self.corners(Cell::new(row as usize, column as usize));
            let frame = Frame::of(&nearest);
            let beyond =
                frame.down * (wanted[0] - row) as f32 + frame.across * (wanted[1] - column) as f32;
            nearest.map(|corner| corner + beyond)
        });
        Self::new(size, cells.collect())
    }

    /// Whether each cell of `other` is within `tolerance` of this grid's, as a share of a cell.
    pub fn matches(&self, other: &Self, tolerance: f32) -> bool {
        let mut cells = self.frames().zip(other.frames());
        self.size == other.size
            && cells.all(|(own, other)| own.offset_of(other.centre).amax() < tolerance)
    }

    /// The same grid, for a picture that must be turned a quarter turn anticlockwise to be read.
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
