//! Smooth shapes on a pixmap.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, StrokeDash, Transform};

use super::colour::Colour;
use super::outline::Figure;
use crate::geometry::Point;

/// Draws in coordinates of its own.
pub(in crate::render) struct Pen<'a> {
    pixmap: &'a mut Pixmap,
    transform: Transform,
}

impl<'a> Pen<'a> {
    /// A pen that counts in pixels.
    pub fn new(pixmap: &'a mut Pixmap) -> Self {
        Self::within(pixmap, Transform::identity())
    }

    pub fn within(pixmap: &'a mut Pixmap, transform: Transform) -> Self {
        Self { pixmap, transform }
    }

    pub fn fill(&mut self, figure: impl Into<Figure>, colour: Colour) {
        self.fill_with(figure, &paint(colour));
    }

    pub fn fill_with(&mut self, figure: impl Into<Figure>, paint: &Paint) {
        if let Some(path) = figure.into().0 {
            self.pixmap
                .fill_path(&path, paint, FillRule::Winding, self.transform, None);
        }
    }

    pub fn trace(&mut self, figure: Figure, width: f32, colour: Colour) {
        self.stroke(figure, width, None, colour);
    }

    pub fn trace_dashed(&mut self, figure: Figure, width: f32, colour: Colour) {
        let dash = StrokeDash::new(vec![2.0 * width, 2.5 * width], 0.0);
        self.stroke(figure, width, dash, colour);
    }

    /// An X that reaches `arm` to each side of `centre`.
    pub fn cross(&mut self, centre: Point, arm: f32, width: f32, colour: Colour) {
        for reach in [Point::new(arm, arm), Point::new(arm, -arm)] {
            self.trace(Figure::line(centre - reach, centre + reach), width, colour);
        }
    }

    fn stroke(&mut self, figure: Figure, width: f32, dash: Option<StrokeDash>, colour: Colour) {
        let stroke = Stroke {
            width,
            dash,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = figure.0 {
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

/// Where `transform` takes `point`.
pub(in crate::render) fn mapped(transform: Transform, point: Point) -> Point {
    let mut point = tiny_skia::Point::from_xy(point.x, point.y);
    transform.map_point(&mut point);
    Point::new(point.x, point.y)
}
