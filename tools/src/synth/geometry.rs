//! Points and rectangles, in pixels. The y axis points down.

use tiny_skia::{Path, PathBuilder};

pub type Point = nalgebra::Vector2<f32>;

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    /// The top left corner.
    pub origin: Point,
    pub size: Point,
}

impl Rect {
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self {
            origin: Point::new(left, top),
            size: Point::new(width, height),
        }
    }

    pub fn around(centre: Point, size: Point) -> Self {
        Self {
            origin: centre - size / 2.0,
            size,
        }
    }

    /// The point at these fractions of the width and the height.
    pub fn at(self, across: f32, down: f32) -> Point {
        self.origin + self.size.component_mul(&Point::new(across, down))
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        [
            self.at(0.0, 0.0),
            self.at(1.0, 0.0),
            self.at(1.0, 1.0),
            self.at(0.0, 1.0),
        ]
    }

    pub fn expanded(self, margin: f32) -> Self {
        Self::around(self.centre(), self.size.add_scalar(2.0 * margin))
    }

    /// The fraction of this rectangle's area that overlaps `other`.
    pub fn fraction_inside(self, other: Self) -> f32 {
        let overlap = self.at(1.0, 1.0).inf(&other.at(1.0, 1.0)) - self.origin.sup(&other.origin);
        overlap.x.max(0.0) * overlap.y.max(0.0) / (self.size.x * self.size.y)
    }

    /// The outline, with corners rounded by `radius`.
    pub fn outline(self, radius: f32) -> Option<Path> {
        /// The distance from a corner to its Bézier control points, in radii, for a circular arc.
        const CONTROL_OFFSET: f32 = 0.448;
        let radius = radius.min(self.size.min() / 2.0);
        let corners = self.corners();
        let mut path = PathBuilder::new();
        for (index, &corner) in corners.iter().enumerate() {
            let towards = |step: usize| (corners[(index + step) % 4] - corner).normalize() * radius;
            let start = corner + towards(3);
            let end = corner + towards(1);
            let a = corner + towards(3) * CONTROL_OFFSET;
            let b = corner + towards(1) * CONTROL_OFFSET;
            if index == 0 {
                path.move_to(start.x, start.y);
            }
            path.line_to(start.x, start.y);
            path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
        }
        path.close();
        path.finish()
    }
}
