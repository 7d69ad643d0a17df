//! Patterns that fill a rectangle.

use super::canvas::Canvas;
use crate::synth::geometry::{Point, Rect};
use crate::synth::rng::Rng;
use crate::synth::style::{Colour, LineStyle};

/// Draws streaks like wood or parchment, with an opacity of up to `strength`.
pub fn grain(canvas: &mut Canvas, rng: &mut Rng, area: Rect, strength: f32) {
    let mut grain = Point::new(rng.between(0.01, 0.3), rng.between(0.004, 0.03)) * area.size.min();
    if rng.chance(0.4) {
        grain = grain.yx();
    }
    for _ in 0..250 {
        canvas.opacity = rng.between(0.0, strength);
        let streak = Rect::around(rng.point_in(area), grain * rng.between(0.3, 1.0));
        canvas.fill(
            streak,
            grain.min(),
            *rng.pick(&[Colour::BLACK, Colour::WHITE]),
        );
    }
    canvas.opacity = 1.0;
}

/// Draws coloured shapes like a background image, with an opacity of up to `strength`.
pub fn scenery(canvas: &mut Canvas, rng: &mut Rng, area: Rect, strength: f32) {
    let largest = rng.between(0.06, 0.4);
    for _ in 0..(8.0 / largest) as usize {
        canvas.opacity = rng.between(0.2, 1.0) * strength;
        let centre = rng.point_in(area);
        let extent = area.size.min() * rng.between(0.02, largest);
        let corners = [(); 5].map(|()| centre + rng.offset(extent));
        let brightness = rng.between(0.0, 255.0);
        canvas.polygon(&corners, Colour::random(rng, brightness, 70.0));
    }
    canvas.opacity = 1.0;
}

/// Draws diagonal stripes, `count` along each side.
pub fn stripes(canvas: &mut Canvas, area: Rect, count: usize, line: LineStyle) {
    for index in 1..2 * count {
        let along = index as f32 / count as f32;
        let (near, far) = ((along - 1.0).max(0.0), along.min(1.0));
        canvas.line(area.at(near, far), area.at(far, near), line);
    }
}
