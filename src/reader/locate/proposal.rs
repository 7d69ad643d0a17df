//! A rough idea of where a board is.

use crate::geometry::Homography;
use crate::geometry::Quad;
use crate::geometry::{Frame, Point};

/// The sizes that are read.
pub(super) const SIZES: [usize; 2] = [9, 6];
/// A cell of fewer pixels than this shows no lines.
const SMALLEST_CELL: f32 = 6.0;

/// How the cells along an axis are grouped into boxes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spacing {
    pub cells_per_box: usize,
    /// Between boxes, as a share of a cell.
    pub gap: f32,
}

impl Spacing {
    /// How many cell widths the `nth` cell lies from the first.
    pub fn offset(self, nth: usize) -> f32 {
        nth as f32 + (nth / self.cells_per_box) as f32 * self.gap
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Proposal {
    /// Takes cell counts from the board's top left corner to pixels of the small copy.
    pub homography: Homography,
    pub size: usize,
    /// The boxes across and down, if the contours have already shown exactly where each cell is.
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

    pub fn axis_aligned(corner: Point, extent: Point, size: usize) -> Self {
        Self::new(Homography::axis_aligned(corner, extent / size as f32), size)
    }

    pub fn with_corners(corners: Quad, size: usize) -> Option<Self> {
        Some(Self::new(
            Homography::fit(square(size).into_iter().zip(corners))?,
            size,
        ))
    }

    pub fn corners(&self) -> Quad {
        square(self.size).map(|corner| self.homography.project(corner))
    }

    /// The length of a cell's sides, in pixels.
    pub fn cell_size(&self) -> Point {
        let frame = Frame::of(&self.corners());
        Point::new(frame.across.norm(), frame.down.norm()) / self.size as f32
    }

    /// Whether it could be a board that a crop has cost no more than a row or so.
    pub fn is_plausible(&self, picture: Point) -> bool {
        let (cell, corners) = (self.cell_size(), self.corners());
        let slack = cell * 1.4;
        let turns_right = |nth: usize| {
            let [a, b, c] = [0, 1, 2].map(|step| corners[(nth + step) % 4]);
            (b - a).perp(&(c - b)) > 0.5 * (b - a).norm() * (c - b).norm()
        };
        cell.min() >= SMALLEST_CELL
            && (0.4..5.0).contains(&(cell.x / cell.y))
            && (0..4).all(turns_right)
            && corners
                .iter()
                .all(|&corner| corner >= -slack && corner <= picture + slack)
    }

    /// Whether fitting `other` would find nothing that fitting this one does not.
    pub fn duplicates(&self, other: &Self) -> bool {
        let both_upright = self.homography.is_axis_aligned() && other.homography.is_axis_aligned();
        let near = self.cell_size().min() * if both_upright { 0.35 } else { 0.15 };
        self.size == other.size
            && self.spacing.is_some() == other.spacing.is_some()
            && std::iter::zip(self.corners(), other.corners()).all(|(a, b)| (a - b).amax() < near)
    }
}

fn square(size: usize) -> Quad {
    [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| Point::new(x, y) * size as f32)
}
