//! Draws handwritten digits by distorting a form and tracing it with varying pressure.

use std::f32::consts::TAU;

use super::canvas::Canvas;
use crate::synth::geometry::{Point, Rect};
use crate::synth::rng::Rng;
use crate::synth::style::{Curve, Handwriting, TextStyle};

/// The number of line segments between two control points of a spline.
const SPLINE_STEPS: usize = 5;

impl Handwriting<'_> {
    /// Writes `digit`, scaled to the height of `bounds`.
    pub fn write(&self, canvas: &mut Canvas, rng: &mut Rng, digit: u8, bounds: Rect) {
        let width = self.width * rng.between(0.7, 1.35);
        let slant = self.slant + rng.around_zero(0.2);
        if let Some(font) = self.digit_shapes.font(rng) {
            let text_style = TextStyle {
                stretch: rng.between(0.8, 1.25),
                weight: (self.stroke_width - 0.1).max(0.0),
                degrees: 40.0 * slant,
                ..TextStyle::new(font, self.ink, bounds.size.y)
            };
            return canvas.character(char::from(b'0' + digit), bounds.centre(), text_style);
        }
        let tilt = rng.between(-0.28, 0.15);
        let waist = rng.around_zero(0.5);
        let taper = rng.around_zero(0.55);
        let sway = rng.offset(1.5 * self.tremor);
        let frequency = rng.offset(TAU);
        let phase = rng.offset(TAU);
        // `waist` moves the middle up or down, and `taper` makes one end wider than the other.
        let distort = |point: Point| {
            let shaped = Point::new(
                point.x * (1.0 + taper * point.y),
                point.y + waist * (0.25 - point.y * point.y),
            );
            let bent = shaped
                + sway
                    .component_mul(&(shaped.yx().component_mul(&frequency) + phase).map(f32::sin));
            Point::new(bent.x * width - bent.y * slant, bent.y + bent.x * tilt)
        };
        let mut curves = self.digit_shapes.form(rng, digit, self.tremor);
        curves
            .iter_mut()
            .flatten()
            .for_each(|point| *point = distort(*point));
        let points = || curves.iter().flatten();
        let near = points().fold(Point::repeat(9.0), |near, point| near.inf(point));
        let far = points().fold(Point::repeat(-9.0), |far, point| far.sup(point));
        let scale = bounds.size.y / (far.y - near.y).max(0.85 * (far.x - near.x));
        let stroke_width =
            self.stroke_width * self.height.min(1.5 * bounds.size.y) * rng.between(0.75, 1.3);
        let pressure = canvas.opacity;
        for curve in &curves {
            let points: Curve = catmull_rom(curve)
                .iter()
                .map(|point| bounds.centre() + (point - (near + far) / 2.0) * scale)
                .collect();
            // The pen is pressed harder along one part.
            let from = rng.below(points.len() / 2);
            let to = points.len() - rng.below(points.len() / 2);
            for (part, stroke_width) in [
                (&points[..], 0.8 * stroke_width),
                (&points[from..to], stroke_width),
            ] {
                canvas.opacity = pressure * rng.between(self.min_opacity, 1.0);
                canvas.trace(part, self.ink, stroke_width);
            }
        }
        canvas.opacity = pressure;
    }

    pub fn cross_out(&self, canvas: &mut Canvas, rng: &mut Rng, bounds: Rect) {
        let zigzag: Curve = (0..3 + rng.below(8))
            .map(|_| rng.point_in(bounds))
            .collect();
        canvas.trace(&zigzag, self.ink, self.stroke_width * self.height);
    }
}

/// The Catmull-Rom spline through `points`.
fn catmull_rom(points: &[Point]) -> Curve {
    let at = |index: usize| points[index.saturating_sub(1).min(points.len() - 1)];
    let along = (0..=(points.len() - 1) * SPLINE_STEPS).map(|step| {
        let index = step / SPLINE_STEPS;
        let t = (step % SPLINE_STEPS) as f32 / SPLINE_STEPS as f32;
        let [a, b, c, d] = [0, 1, 2, 3].map(|offset| at(index + offset));
        b + ((c - a) + (a * 2.0 - b * 5.0 + c * 4.0 - d + ((b - c) * 3.0 + d - a) * t) * t) * t
            / 2.0
    });
    along.collect()
}
