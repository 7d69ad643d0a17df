//! The perspective that takes a flat board into the picture.

use nalgebra::{Matrix3, SMatrix, SVector};

use crate::vision::Point;

#[derive(Clone, Copy, Debug)]
pub(super) struct Homography(Matrix3<f32>);

impl Homography {
    /// A board that squarely faces the viewer, as in any screenshot.
    pub fn upright(origin: Point, unit: Point) -> Self {
        Self(Matrix3::new_nonuniform_scaling(&unit).append_translation(&origin))
    }

    /// The least-squares fit to pairs of a point on the board and its place in the picture.
    pub fn through(pairs: impl Iterator<Item = (Point, Point)>) -> Option<Self> {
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
        Self(self.0 * Self::upright(origin, unit).0)
    }

    pub fn is_upright(&self) -> bool {
        let Self(matrix) = self;
        [matrix.m12, matrix.m21, matrix.m31, matrix.m32] == [0.0; 4]
    }

    pub fn at(&self, flat: Point) -> Point {
        let seen = self.0 * flat.push(1.0);
        seen.xy() / seen.z
    }
}
