//! Digits written with a pen or a pencil.

use std::f32::consts::TAU;

use super::area::Area;
use super::canvas::{Canvas, Pen};
use super::colour::Colour;
use super::scripts::{Curve, Scripts};
use super::{Dice, Point};

/// Points drawn between two of a curve's.
const STEPS: usize = 5;

/// One person's pen and manner. Each digit takes a form of its own, so that a board teaches more.
pub struct Hand<'a> {
    scripts: &'a Scripts,
    ink: Colour,
    /// In pixels.
    pub height: f32,
    width: f32,
    slant: f32,
    /// The pen's width, as a share of the height.
    nib: f32,
    /// How far a stroke strays from its form, as a share of the height.
    tremor: f32,
    /// The opacity of the lightest strokes.
    lightest: f32,
}

impl<'a> Hand<'a> {
    pub fn new(dice: &mut Dice, scripts: &'a Scripts, ink: Colour, height: f32) -> Self {
        Self {
            scripts,
            ink,
            height,
            width: dice.between(0.52, 1.0),
            slant: dice.between(-0.12, 0.4),
            nib: dice.between(0.19, 0.42).powi(2),
            tremor: dice.between(0.02, 0.075),
            lightest: dice.between(0.45, 1.0),
        }
    }

    /// Writes `digit` in `place`, which may be of any height.
    pub fn write(&self, canvas: &mut Canvas, dice: &mut Dice, digit: u8, place: Area) {
        let (width, slant) = (
            self.width * dice.between(0.7, 1.35),
            self.slant + dice.around_zero(0.2),
        );
        if let Some(font) = self.scripts.font(dice) {
            let pen = Pen {
                stretch: dice.between(0.8, 1.25),
                weight: (self.nib - 0.1).max(0.0),
                degrees: 40.0 * slant,
                ..Pen::new(font, self.ink, place.size.y)
            };
            return canvas.character(char::from(b'0' + digit), place.centre(), pen);
        }
        let (tilt, waist, taper) = (
            dice.between(-0.28, 0.15),
            dice.around_zero(0.5),
            dice.around_zero(0.55),
        );
        let (sway, frequency, phase) = (
            dice.offset(1.5 * self.tremor),
            dice.offset(TAU),
            dice.offset(TAU),
        );
        // The waist moves the middle up or down, and the taper makes one end the wider.
        let placed = |point: Point| {
            let shaped = Point::new(
                point.x * (1.0 + taper * point.y),
                point.y + waist * (0.25 - point.y * point.y),
            );
            let bent = shaped
                + sway
                    .component_mul(&(shaped.yx().component_mul(&frequency) + phase).map(f32::sin));
            Point::new(bent.x * width - bent.y * slant, bent.y + bent.x * tilt)
        };
        let mut curves = self.scripts.form(dice, digit, self.tremor);
        curves
            .iter_mut()
            .flatten()
            .for_each(|point| *point = placed(*point));
        let points = || curves.iter().flatten();
        let (near, far) = (
            points().fold(Point::repeat(9.0), |near, point| near.inf(point)),
            points().fold(Point::repeat(-9.0), |far, point| far.sup(point)),
        );
        let scale = place.size.y / (far.y - near.y).max(0.85 * (far.x - near.x));
        let (nib, pressure) = (
            self.nib * self.height.min(1.5 * place.size.y) * dice.between(0.75, 1.3),
            canvas.opacity,
        );
        for curve in &curves {
            let points: Curve = smoothed(curve)
                .iter()
                .map(|point| place.centre() + (point - (near + far) / 2.0) * scale)
                .collect();
            // The pen is pressed harder along one part.
            let (from, to) = (
                dice.below(points.len() / 2),
                points.len() - dice.below(points.len() / 2),
            );
            for (part, nib) in [(&points[..], 0.8 * nib), (&points[from..to], nib)] {
                canvas.opacity = pressure * dice.between(self.lightest, 1.0);
                canvas.trace(part, self.ink, nib);
            }
        }
        canvas.opacity = pressure;
    }

    pub fn cross_out(&self, canvas: &mut Canvas, dice: &mut Dice, place: Area) {
        let zigzag: Curve = (0..3 + dice.below(8))
            .map(|_| place.anywhere(dice))
            .collect();
        canvas.trace(&zigzag, self.ink, self.nib * self.height);
    }
}

/// The Catmull-Rom spline through `points`.
fn smoothed(points: &[Point]) -> Curve {
    let at = |nth: usize| points[nth.saturating_sub(1).min(points.len() - 1)];
    let along = (0..=(points.len() - 1) * STEPS).map(|step| {
        let (nth, t) = (step / STEPS, (step % STEPS) as f32 / STEPS as f32);
        let [a, b, c, d] = [0, 1, 2, 3].map(|offset| at(nth + offset));
        b + ((c - a) + (a * 2.0 - b * 5.0 + c * 4.0 - d + ((b - c) * 3.0 + d - a) * t) * t) * t
            / 2.0
    });
    along.collect()
}
