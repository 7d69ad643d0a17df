//! Points, quadrilaterals and perspective transforms in image coordinates.

use image::RgbImage;
use nalgebra::{Matrix3, SMatrix, SVector};

/// A place in a picture, in pixels. The first pixel covers 0 to 1.
pub type Point = nalgebra::Vector2<f32>;

/// Four corners, clockwise from the top left.
pub type Quad = [Point; 4];

/// A parallelogram: near enough to the shape of one cell, even in perspective.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub centre: Point,
    /// From its left side to its right.
    pub across: Point,
    /// From its top to its bottom.
    pub down: Point,
}

impl Frame {
    pub fn of(&[a, b, c, d]: &Quad) -> Self {
        Self {
            centre: (a + b + c + d) / 4.0,
            across: (b - a + c - d) / 2.0,
            down: (d - a + c - b) / 2.0,
        }
    }

    /// The point at `offset` from the centre, in widths and heights.
    pub fn at(&self, offset: Point) -> Point {
        self.centre + self.across * offset.x + self.down * offset.y
    }

    /// The inverse of [`Self::at`].
    pub fn offset_of(&self, point: Point) -> Point {
        let from_centre = point - self.centre;
        Point::new(from_centre.perp(&self.down), self.across.perp(&from_centre)) / self.area()
    }

    /// Grown or shrunk about its centre.
    pub fn scaled(&self, factor: f32) -> Self {
        Self {
            centre: self.centre,
            across: self.across * factor,
            down: self.down * factor,
        }
    }

    pub fn contains(&self, point: Point) -> bool {
        self.offset_of(point).amax() <= 0.5
    }

    /// Whether `picture` holds all of it.
    pub fn is_within(&self, picture: &RgbImage) -> bool {
        let reach = (self.across.abs() + self.down.abs()) / 2.0;
        holds(picture, self.centre - reach) && holds(picture, self.centre + reach)
    }

    /// Roughly the share of this frame that lies inside `other`.
    pub fn overlap_fraction(&self, other: &Self) -> f32 {
        let ninths = (-4..=4).map(|ninth| ninth as f32 / 9.0);
        let points = ninths
            .clone()
            .flat_map(|y| ninths.clone().map(move |x| self.at(Point::new(x, y))));
        points.filter(|&point| other.contains(point)).count() as f32 / 81.0
    }

    /// Whether the two are different ideas of where one board is.
    pub fn overlaps(&self, other: &Self) -> bool {
        /// A samurai's grids share a ninth of their area.
        const MOST_SHARED: f32 = 0.15;
        self.overlap_fraction(other)
            .max(other.overlap_fraction(self))
            > MOST_SHARED
    }

    pub fn area(&self) -> f32 {
        self.across.perp(&self.down)
    }
}

pub(crate) fn holds(picture: &RgbImage, point: Point) -> bool {
    (0.0..=picture.width() as f32).contains(&point.x)
        && (0.0..=picture.height() as f32).contains(&point.y)
}

/// The perspective that takes a flat board into the picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Homography(Matrix3<f32>);

impl Homography {
    /// A board that squarely faces the viewer, as in any screenshot.
    pub fn axis_aligned(origin: Point, unit: Point) -> Self {
        Self(Matrix3::new_nonuniform_scaling(&unit).append_translation(&origin))
    }

    /// The least-squares fit to pairs of a point on the board and its place in the picture.
    pub fn fit(pairs: impl Iterator<Item = (Point, Point)>) -> Option<Self> {
        let (mut normal, mut target) = (SMatrix::<f64, 8, 8>::zeros(), SVector::<f64, 8>::zeros());
        for (flat, seen) in pairs {
            let ([x, y], [u, v]) = (flat.cast::<f64>().into(), seen.cast::<f64>().into());
            let equations = [
                ([x, y, 1., 0., 0., 0., -u * x, -u * y], u),
                ([0., 0., 0., x, y, 1., -v * x, -v * y], v),
            ];
            for (terms, value) in equations {
                let terms = SVector::from(terms);
                normal += terms * terms.transpose();
                target += terms * value;
            }
        }
        let entries = normal.cholesky()?.solve(&target);
        Some(Self(Matrix3::from_row_iterator(
            entries.iter().map(|&entry| entry as f32).chain([1.0]),
        )))
    }

    /// The same plane, counted from `origin` in steps of `unit`.
    pub fn rebased(&self, origin: Point, unit: Point) -> Self {
        Self(self.0 * Self::axis_aligned(origin, unit).0)
    }

    pub fn is_axis_aligned(&self) -> bool {
        let Self(matrix) = self;
        [matrix.m12, matrix.m21, matrix.m31, matrix.m32] == [0.0; 4]
    }

    pub fn project(&self, flat: Point) -> Point {
        let seen = self.0 * flat.push(1.0);
        seen.xy() / seen.z
    }
}
