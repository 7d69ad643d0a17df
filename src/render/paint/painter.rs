//! Fills and strokes anti-aliased shapes on a pixmap.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, StrokeDash, Transform};

use super::colour::Colour;
use super::outline::Outline;
use crate::geometry::Point;

/// A pixmap, and a transform from the caller's coordinates to its pixels.
pub(in crate::render) struct Painter<'a> {
    pixmap: &'a mut Pixmap,
    transform: Transform,
}

impl<'a> Painter<'a> {
    /// A painter whose coordinates are pixels.
    pub fn new(pixmap: &'a mut Pixmap) -> Self {
        Self::with_transform(pixmap, Transform::identity())
    }

    pub fn with_transform(pixmap: &'a mut Pixmap, transform: Transform) -> Self {
        Self { pixmap, transform }
    }

    pub fn fill(&mut self, outline: impl Into<Outline>, colour: Colour) {
        self.fill_with(outline, &paint(colour));
    }

    pub fn fill_with(&mut self, outline: impl Into<Outline>, paint: &Paint) {
        if let Some(path) = outline.into().0 {
            self.pixmap
                .fill_path(&path, paint, FillRule::Winding, self.transform, None);
        }
    }

    pub fn stroke(&mut self, outline: Outline, width: f32, colour: Colour) {
        self.stroke_with_dash(outline, width, None, colour);
    }

    pub fn stroke_dashed(&mut self, outline: Outline, width: f32, colour: Colour) {
        let dash = StrokeDash::new(vec![2.0 * width, 2.5 * width], 0.0);
        self.stroke_with_dash(outline, width, dash, colour);
    }

    /// Draws an X that extends `half_size` to each side of `centre`.
    pub fn cross(&mut self, centre: Point, half_size: f32, width: f32, colour: Colour) {
        for diagonal in [
            Point::new(half_size, half_size),
            Point::new(half_size, -half_size),
        ] {
            self.stroke(
                Outline::line(centre - diagonal, centre + diagonal),
                width,
                colour,
            );
        }
    }

    fn stroke_with_dash(
        &mut self,
        outline: Outline,
        width: f32,
        dash: Option<StrokeDash>,
        colour: Colour,
    ) {
        let stroke = Stroke {
            width,
            dash,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = outline.0 {
            self.pixmap
                .stroke_path(&path, &paint(colour), &stroke, self.transform, None);
        }
    }
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour.into());
    paint
}

/// Applies `transform` to `point`.
pub(in crate::render) fn map_point(transform: Transform, point: Point) -> Point {
    let mut point = tiny_skia::Point::from_xy(point.x, point.y);
    transform.map_point(&mut point);
    Point::new(point.x, point.y)
}
