//! Patterns that fill an area.

use super::area::Area;
use super::canvas::{Canvas, Line};
use super::colour::Colour;
use super::{Dice, Point};

/// Streaks and blotches, like wood or parchment, up to `strength` opaque.
pub fn grain(canvas: &mut Canvas, dice: &mut Dice, area: Area, strength: f32) {
    let mut grain =
        Point::new(dice.between(0.01, 0.3), dice.between(0.004, 0.03)) * area.size.min();
    if dice.chance(0.4) {
        grain = grain.yx();
    }
    for _ in 0..250 {
        canvas.opacity = dice.between(0.0, strength);
        let streak = Area::around(area.anywhere(dice), grain * dice.between(0.3, 1.0));
        canvas.fill(
            streak,
            grain.min(),
            *dice.pick(&[Colour::BLACK, Colour::WHITE]),
        );
    }
    canvas.opacity = 1.0;
}

/// Coloured shapes, like a picture that shows through, up to `strength` opaque.
pub fn scenery(canvas: &mut Canvas, dice: &mut Dice, area: Area, strength: f32) {
    let largest = dice.between(0.06, 0.4);
    for _ in 0..(8.0 / largest) as usize {
        canvas.opacity = dice.between(0.2, 1.0) * strength;
        let (centre, reach) = (
            area.anywhere(dice),
            area.size.min() * dice.between(0.02, largest),
        );
        let corners = [(); 5].map(|()| centre + dice.offset(reach));
        let brightness = dice.between(0.0, 255.0);
        canvas.polygon(&corners, Colour::random(dice, brightness, 70.0));
    }
    canvas.opacity = 1.0;
}

/// Rising diagonal stripes, `count` of them across each side.
pub fn stripes(canvas: &mut Canvas, area: Area, count: usize, line: Line) {
    for nth in 1..2 * count {
        let along = nth as f32 / count as f32;
        let (near, far) = ((along - 1.0).max(0.0), along.min(1.0));
        canvas.line(area.at(near, far), area.at(far, near), line);
    }
}
