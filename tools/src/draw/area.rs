//! Rectangles.

use tiny_skia::{Path, PathBuilder};

use super::{Dice, Point};

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub corner: Point,
    pub size: Point,
}

impl Area {
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self {
            corner: Point::new(left, top),
            size: Point::new(width, height),
        }
    }

    pub fn around(centre: Point, size: Point) -> Self {
        Self {
            corner: centre - size / 2.0,
            size,
        }
    }

    /// The point this share of the way across and down.
    pub fn at(self, across: f32, down: f32) -> Point {
        self.corner + self.size.component_mul(&Point::new(across, down))
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn corners(self) -> [Point; 4] {
        [
            self.at(0.0, 0.0),
            self.at(1.0, 0.0),
            self.at(1.0, 1.0),
            self.at(0.0, 1.0),
        ]
    }

    pub fn grown(self, margin: f32) -> Self {
        Self::around(self.centre(), self.size.add_scalar(2.0 * margin))
    }

    pub fn anywhere(self, dice: &mut Dice) -> Point {
        self.at(dice.between(0.0, 1.0), dice.between(0.0, 1.0))
    }

    /// The share of this area that lies inside `other`.
    pub fn share_in(self, other: Self) -> f32 {
        let overlap = self.at(1.0, 1.0).inf(&other.at(1.0, 1.0)) - self.corner.sup(&other.corner);
        overlap.x.max(0.0) * overlap.y.max(0.0) / (self.size.x * self.size.y)
    }

    pub fn outline(self, radius: f32) -> Option<Path> {
        /// How far a cubic's control points lie from the corner that it rounds, for a circle.
        const PULL: f32 = 0.448;
        let radius = radius.min(self.size.min() / 2.0);
        let corners = self.corners();
        let mut path = PathBuilder::new();
        for (index, &corner) in corners.iter().enumerate() {
            let towards = |step: usize| (corners[(index + step) % 4] - corner).normalize() * radius;
            let (start, end) = (corner + towards(3), corner + towards(1));
            let (a, b) = (corner + towards(3) * PULL, corner + towards(1) * PULL);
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
