//! Points, parallelograms and perspective transforms in image coordinates.
//!
//! The x axis points right and the y axis points down. The first pixel spans 0 to 1 on both.

use image::RgbImage;
use nalgebra::{Matrix3, SMatrix, SVector};

/// A position or an offset, in pixels unless its use says otherwise.
pub type Point = nalgebra::Vector2<f32>;

/// Four corners, clockwise from the top left.
pub type Quad = [Point; 4];

/// A parallelogram, given as an affine coordinate frame: a centre and two basis vectors.
///
/// It approximates the shape of one cell well, even in perspective.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub centre: Point,
    /// From the left side to the right side.
    pub across: Point,
    /// From the top to the bottom.
    pub down: Point,
}

impl Frame {
    /// The parallelogram that best approximates a quadrilateral.
    #[inline]
    pub fn of(&[top_left, top_right, bottom_right, bottom_left]: &Quad) -> Self {
        Self {
            centre: (top_left + top_right + bottom_right + bottom_left) / 4.0,
            across: (top_right - top_left + bottom_right - bottom_left) / 2.0,
            down: (bottom_left - top_left + bottom_right - top_right) / 2.0,
        }
    }

    /// The point at `offset` from the centre, in units of the frame's width and height.
    #[inline]
    pub fn at(&self, offset: Point) -> Point {
        self.centre + self.across * offset.x + self.down * offset.y
    }

    /// The inverse of [`Self::at`].
    #[inline]
    pub fn offset_of(&self, point: Point) -> Point {
        let from_centre = point - self.centre;
        Point::new(from_centre.perp(&self.down), self.across.perp(&from_centre)) / self.area()
    }

    /// Scales the frame about its centre.
    pub fn scaled(&self, factor: f32) -> Self {
        Self {
            centre: self.centre,
            across: self.across * factor,
            down: self.down * factor,
        }
    }

    /// The same frame in a copy of the image that is `factor` times as large.
    pub fn zoomed(&self, factor: f32) -> Self {
        Self {
            centre: self.centre * factor,
            ..self.scaled(factor)
        }
    }

    #[inline]
    pub fn area(&self) -> f32 {
        self.across.perp(&self.down)
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.offset_of(point).amax() <= 0.5
    }

    /// Whether the whole frame lies inside `image`.
    pub fn is_within(&self, image: &RgbImage) -> bool {
        let half_extent = (self.across.abs() + self.down.abs()) / 2.0;
        image_contains(image, self.centre - half_extent)
            && image_contains(image, self.centre + half_extent)
    }

    /// The fraction of this frame that lies inside `other`, estimated from 9×9 points.
    pub fn overlap_fraction(&self, other: &Self) -> f32 {
        let offsets = (-4..=4).map(|ninths| ninths as f32 / 9.0);
        let points = offsets
            .clone()
            .flat_map(|y| offsets.clone().map(move |x| self.at(Point::new(x, y))));
        points.filter(|&point| other.contains(point)).count() as f32 / 81.0
    }

    /// Whether two grids overlap so much that they cannot be different boards.
    pub fn overlaps(&self, other: &Self) -> bool {
        /// The largest fraction of its area that a board can share with another. The grids of a
        /// samurai sudoku share a ninth.
        const MAX_SHARED_FRACTION: f32 = 0.15;
        let shared = self
            .overlap_fraction(other)
            .max(other.overlap_fraction(self));
        shared > MAX_SHARED_FRACTION
    }
}

#[inline]
pub(crate) fn image_contains(image: &RgbImage, point: Point) -> bool {
    (0.0..=image.width() as f32).contains(&point.x)
        && (0.0..=image.height() as f32).contains(&point.y)
}

/// A perspective transform from coordinates on a flat board to an image.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Homography(Matrix3<f32>);

impl Homography {
    /// A transform that only scales and translates, as in a screenshot.
    pub fn axis_aligned(origin: Point, scale: Point) -> Self {
        Self(Matrix3::new_nonuniform_scaling(&scale).append_translation(&origin))
    }

    /// Fits a transform to pairs of a point on the board and a point in the image, by linear least
    /// squares. Returns `None` if the pairs do not determine one.
    pub fn fit(pairs: impl Iterator<Item = (Point, Point)>) -> Option<Self> {
        // The normal equations for the first eight entries of the matrix. The ninth is 1.
        let mut lhs = SMatrix::<f64, 8, 8>::zeros();
        let mut rhs = SVector::<f64, 8>::zeros();
        for (source, target) in pairs {
            let [x, y] = source.cast::<f64>().into();
            let [u, v] = target.cast::<f64>().into();
            let equations = [
                ([x, y, 1., 0., 0., 0., -u * x, -u * y], u),
                ([0., 0., 0., x, y, 1., -v * x, -v * y], v),
            ];
            for (coefficients, value) in equations {
                let coefficients = SVector::from(coefficients);
                lhs += coefficients * coefficients.transpose();
                rhs += coefficients * value;
            }
        }
        let entries = lhs.cholesky()?.solve(&rhs);
        Some(Self(Matrix3::from_row_iterator(
            entries.iter().map(|&entry| entry as f32).chain([1.0]),
        )))
    }

    /// The same transform for board coordinates that start at `origin` and count in steps of
    /// `unit`.
    pub fn rebased(&self, origin: Point, unit: Point) -> Self {
        Self(self.0 * Self::axis_aligned(origin, unit).0)
    }

    pub fn is_axis_aligned(&self) -> bool {
        let Self(matrix) = self;
        [matrix.m12, matrix.m21, matrix.m31, matrix.m32] == [0.0; 4]
    }

    /// Maps a point on the board to the image.
    #[inline]
    pub fn project(&self, point: Point) -> Point {
        let homogeneous = self.0 * point.push(1.0);
        homogeneous.xy() / homogeneous.z
    }
}
