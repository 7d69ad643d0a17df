//! Rectangles with floating-point coordinates.

use crate::geometry::Point;

/// An axis-aligned rectangle. Unlike tiny-skia's, it may be empty, as it is in a tiny window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::render) struct RectF {
    pub top_left: Point,
    pub size: Point,
}

impl RectF {
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self {
            top_left: Point::new(left, top),
            size: Point::new(width.max(0.0), height.max(0.0)),
        }
    }

    pub fn from_centre(centre: Point, size: Point) -> Self {
        let top_left = centre - size / 2.0;
        Self::new(top_left.x, top_left.y, size.x, size.y)
    }

    /// The bounding box of `points`.
    pub fn bounding(points: impl Iterator<Item = Point> + Clone) -> Self {
        let min = points.clone().reduce(|a, b| a.inf(&b)).unwrap_or_default();
        let max = points.reduce(|a, b| a.sup(&b)).unwrap_or_default();
        Self::from_centre((min + max) / 2.0, max - min)
    }

    pub fn centre(self) -> Point {
        self.top_left + self.size / 2.0
    }

    pub fn contains(self, point: Point) -> bool {
        self.top_left <= point && point < self.bottom_right()
    }

    pub fn bottom_right(self) -> Point {
        self.top_left + self.size
    }

    /// Grows the rectangle by `margin` on each side. A negative margin shrinks it.
    pub fn inflated(self, margin: f32) -> Self {
        Self::from_centre(self.centre(), self.size.add_scalar(2.0 * margin))
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let (min, max) = (self.top_left, self.bottom_right());
        [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
    }
}
