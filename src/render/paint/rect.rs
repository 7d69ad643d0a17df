//! A rectangle.

use crate::geometry::Point;

/// An upright rectangle. Unlike tiny-skia's it may be empty, as in a window shrunk to nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::render) struct Area {
    pub corner: Point,
    pub size: Point,
}

impl Area {
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self {
            corner: Point::new(left, top),
            size: Point::new(width.max(0.0), height.max(0.0)),
        }
    }

    pub fn around(centre: Point, size: Point) -> Self {
        let corner = centre - size / 2.0;
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    /// The smallest area that holds `points`.
    pub fn bounding(points: impl Iterator<Item = Point> + Clone) -> Self {
        let least = points.clone().reduce(|a, b| a.inf(&b)).unwrap_or_default();
        let most = points.reduce(|a, b| a.sup(&b)).unwrap_or_default();
        Self::around((least + most) / 2.0, most - least)
    }

    pub fn centre(self) -> Point {
        self.corner + self.size / 2.0
    }

    pub fn contains(self, point: Point) -> bool {
        self.corner <= point && point < self.far_corner()
    }

    pub fn far_corner(self) -> Point {
        self.corner + self.size
    }

    /// Larger by `margin` on each side.
    pub fn grown(self, margin: f32) -> Self {
        Self::around(self.centre(), self.size.add_scalar(2.0 * margin))
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let (near, far) = (self.corner, self.far_corner());
        [
            near,
            Point::new(far.x, near.y),
            far,
            Point::new(near.x, far.y),
        ]
    }
}
