//! Builds the paths that a [`Painter`](super::Painter) fills and strokes.

use tiny_skia::{Path, PathBuilder};

use super::rect::RectF;
use crate::geometry::Point;

/// A shape to fill or stroke. An empty shape has no path, and draws nothing.
pub(in crate::render) struct Outline(pub Option<Path>);

impl Outline {
    pub fn line(from: Point, to: Point) -> Self {
        Self::lines([[from, to]])
    }

    pub fn lines(ends: impl IntoIterator<Item = [Point; 2]>) -> Self {
        let mut path = PathBuilder::new();
        for [from, to] in ends {
            path.move_to(from.x, from.y);
            path.line_to(to.x, to.y);
        }
        Self(path.finish())
    }

    /// An open line through `points`.
    pub fn polyline(points: &[Point]) -> Self {
        let mut path = PathBuilder::new();
        for &point in points {
            line_or_move_to(&mut path, point);
        }
        Self(path.finish())
    }

    pub fn polygon(corners: &[Point]) -> Self {
        let mut path = PathBuilder::new();
        for corner in corners {
            line_or_move_to(&mut path, *corner);
        }
        path.close();
        Self(path.finish())
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        Self(PathBuilder::from_circle(centre.x, centre.y, radius))
    }

    pub fn rounded_rect(rect: RectF, radius: f32) -> Self {
        let radius = radius.min(rect.size.min() / 2.0);
        // The direction of travel along the left, top, right and bottom side.
        let sides = [-Point::y(), Point::x(), Point::y(), -Point::x()];
        let mut path = PathBuilder::new();
        for (index, corner) in rect.corners().into_iter().enumerate() {
            let from = corner - sides[index] * radius;
            let to = corner + sides[(index + 1) % 4] * radius;
            line_or_move_to(&mut path, from);
            path.quad_to(corner.x, corner.y, to.x, to.y);
        }
        path.close();
        Self(path.finish())
    }
}

impl From<RectF> for Outline {
    fn from(rect: RectF) -> Self {
        Self::polygon(&rect.corners())
    }
}

/// Adds a line to `point`, or starts the path there if it is empty.
fn line_or_move_to(path: &mut PathBuilder, point: Point) {
    if path.is_empty() {
        path.move_to(point.x, point.y);
    } else {
        path.line_to(point.x, point.y);
    }
}
