//! A region proposal: a rough position for a board, before its lines are fitted.

use crate::geometry::{Frame, Homography, Point, Quad};

/// The sizes of board that are read from images.
pub(super) const SIZES: [usize; 2] = [9, 6];
/// The side of the smallest cell whose lines can be resolved, in pixels.
const MIN_CELL_SIDE: f32 = 6.0;
/// How far a board may extend beyond the edge of the image, in cells.
const MAX_CROPPED_CELLS: f32 = 1.4;

/// How the cells along one axis are grouped into boxes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spacing {
    pub cells_per_box: usize,
    /// The gap between two boxes, in cells.
    pub gap: f32,
}

impl Spacing {
    /// The distance from the first cell to the cell at `index`, in cells.
    #[inline]
    pub fn offset(self, index: usize) -> f32 {
        index as f32 + (index / self.cells_per_box) as f32 * self.gap
    }

    /// The length of a row of `size` cells with its gaps, in cells.
    #[inline]
    pub fn length(self, size: usize) -> f32 {
        self.offset(size - 1) + 1.0
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Proposal {
    /// Maps board coordinates, in cells from the top left corner, to pixels of the downscaled
    /// image.
    pub homography: Homography,
    /// The number of rows and of columns.
    pub size: usize,
    /// The spacing of the columns and of the rows, if the contours already show exactly where every
    /// cell is. Such a proposal is scored but not adjusted.
    pub spacing: Option<[Spacing; 2]>,
}

impl Proposal {
    pub fn new(homography: Homography, size: usize) -> Self {
        Self {
            homography,
            size,
            spacing: None,
        }
    }

    pub fn axis_aligned(top_left: Point, extent: Point, size: usize) -> Self {
        Self::new(
            Homography::axis_aligned(top_left, extent / size as f32),
            size,
        )
    }

    /// Returns `None` if the corners are degenerate.
    pub fn from_corners(corners: Quad, size: usize) -> Option<Self> {
        let homography = Homography::fit(board_corners(size).into_iter().zip(corners))?;
        Some(Self::new(homography, size))
    }

    pub fn corners(&self) -> Quad {
        board_corners(self.size).map(|corner| self.homography.project(corner))
    }

    /// The mean width and height of a cell, in pixels.
    pub fn cell_size(&self) -> Point {
        let frame = Frame::of(&self.corners());
        Point::new(frame.across.norm(), frame.down.norm()) / self.size as f32
    }

    /// Whether this has the size and shape of a board, and lies almost entirely inside the image.
    pub fn is_plausible(&self, image_size: Point) -> bool {
        let (cell, corners) = (self.cell_size(), self.corners());
        let margin = cell * MAX_CROPPED_CELLS;
        // The outline must turn right by 30° to 150° at each corner.
        let is_convex_corner = |index: usize| {
            let [a, b, c] = [0, 1, 2].map(|step| corners[(index + step) % 4]);
            (b - a).perp(&(c - b)) > 0.5 * (b - a).norm() * (c - b).norm()
        };
        cell.min() >= MIN_CELL_SIDE
            && (0.4..5.0).contains(&(cell.x / cell.y))
            && (0..4).all(is_convex_corner)
            && corners
                .iter()
                .all(|&corner| corner >= -margin && corner <= image_size + margin)
    }

    /// Whether `other` is so close to this proposal that fitting it would give the same grid.
    pub fn duplicates(&self, other: &Self) -> bool {
        let both_aligned = self.homography.is_axis_aligned() && other.homography.is_axis_aligned();
        let tolerance = self.cell_size().min() * if both_aligned { 0.35 } else { 0.15 };
        self.size == other.size
            && self.spacing.is_some() == other.spacing.is_some()
            && std::iter::zip(self.corners(), other.corners())
                .all(|(a, b)| (a - b).amax() < tolerance)
    }
}

/// The corners of a board, in board coordinates.
fn board_corners(size: usize) -> Quad {
    [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| Point::new(x, y) * size as f32)
}
