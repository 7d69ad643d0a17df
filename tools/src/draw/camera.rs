//! Turns a drawn page into a phone's photo of it.

use std::f32::consts::TAU;

use image::{RgbImage, imageops};
use nalgebra::Rotation2;

use super::{Dice, Drawing, Point, degrade};

const TABLE: image::Rgb<u8> = image::Rgb([170, 160, 150]);
/// The noise repeats after this many pixels, a prime, so that it lines up with no row.
const GRAINS: usize = 20_011;

/// How the page lies before the lens.
struct Pose {
    centre: Point,
    tilt: Rotation2<f32>,
    /// How fast the page recedes, per pixel across and down.
    recession: Point,
    /// The paper's waves: their height, and their frequency and phase across and down.
    bend: (f32, Point, Point),
}

impl Pose {
    fn page_point(&self, photo: Point) -> Point {
        let offset = photo - self.centre;
        let (height, frequency, phase) = self.bend;
        let wave = (offset.component_mul(&frequency) + phase)
            .map(f32::sin)
            .yx()
            * height;
        self.centre + self.tilt * offset * 1.1 / (1.0 + offset.dot(&self.recession)) + wave
    }

    fn photo_point(&self, page: Point) -> Point {
        (0..20).fold(page, |guess, _| {
            guess + self.tilt.inverse() * (page - self.page_point(guess)) * 0.7
        })
    }
}

pub struct Shot {
    /// The most that it may be tilted.
    pub degrees: f32,
    /// The reach of its blur, as a share of a cell.
    pub softness: f32,
    pub is_screen: bool,
}

pub fn photograph(
    drawing: &mut Drawing,
    dice: &mut Dice,
    Shot {
        degrees,
        softness,
        is_screen,
    }: Shot,
) {
    let (size, cell) = (drawing.size(), drawing.cell_height());
    let mut pair = |reach: f32| Point::new(dice.around_zero(reach), dice.around_zero(reach));
    let (recession, frequency, phase) =
        (pair(0.2 / size.max()), pair(TAU / cell / 11.0), pair(TAU));
    let (fade, shadow_normal, shadow_edge) = (
        pair(0.35 / size.max()),
        pair(1.0 / cell),
        pair(size.min() / 2.0),
    );
    let pose = Pose {
        centre: size / 2.0,
        tilt: Rotation2::new(dice.around_zero(degrees).to_radians()),
        recession,
        bend: (cell * dice.between(0.0, 0.13), frequency, phase),
    };
    let shadow = dice.between(-0.3, 0.65).max(0.0);
    let exposure = dice.between(0.5, 0.95);
    let cast = [(); 3].map(|()| exposure * dice.between(0.82, 1.08));
    let haze = dice.between(0.0, 60.0);
    // A screen's pixels beat against the camera's.
    let moire = dice.maybe(if is_screen { 0.7 } else { 0.03 }, |dice| {
        (dice.offset(2.2), dice.between(0.02, 0.16))
    });
    let image = RgbImage::from_fn(size.x as u32, size.y as u32, |x, y| {
        let photo = Point::new(x as f32 + 0.5, y as f32 + 0.5);
        let (page, offset) = (pose.page_point(photo), photo - pose.centre);
        let ink = imageops::interpolate_bilinear(&drawing.image, page.x - 0.5, page.y - 0.5)
            .unwrap_or(TABLE);
        // The shadow of a phone has a corner.
        let inside = offset - shadow_edge;
        let shade = (inside
            .dot(&shadow_normal)
            .min(inside.perp(&shadow_normal) + 1.0)
            * 3.0)
            .clamp(0.0, 1.0);
        let light = (1.0 + offset.dot(&fade))
            * (1.0 - shadow * shade)
            * moire.map_or(1.0, |(beat, depth)| {
                1.0 + depth * (page.dot(&beat).sin() + page.perp(&beat).sin()) / 2.0
            });
        [0, 1, 2]
            .map(|at| (f32::from(ink[at]) * light * cast[at] + haze) as u8)
            .into()
    });
    drawing.redraw(image, |point| pose.photo_point(point));
    if dice.chance(0.25) {
        shake(drawing, dice, cell * 2.0 * softness);
    }
    degrade::blur(drawing, cell * softness);
    let grain = dice.between(0.0, 7.0);
    let noise: Vec<_> = (0..GRAINS).map(|_| dice.around_zero(grain)).collect();
    for (pixel, noise) in drawing.image.pixels_mut().zip(noise.iter().cycle()) {
        pixel.0 = pixel.0.map(|level| (f32::from(level) + noise) as u8);
    }
    if dice.chance(0.15) {
        drawing.image = imageops::unsharpen(&drawing.image, cell * 0.05, 0);
    }
    degrade::jpeg(drawing, dice.between(45.0, 92.0) as u8);
}

/// Turns the picture a quarter turn clockwise.
pub fn turn(drawing: &mut Drawing) {
    let height = drawing.size().y;
    drawing.redraw(imageops::rotate90(&drawing.image), |point| {
        Point::new(height - point.y, point.x)
    });
}

/// Smears the picture by up to `reach` pixels each way, as a moving hand does.
fn shake(drawing: &mut Drawing, dice: &mut Dice, reach: f32) {
    let path = Point::new(dice.around_zero(reach), dice.around_zero(reach));
    let (sharp, last) = (&drawing.image, drawing.size().add_scalar(-1.0));
    drawing.image = RgbImage::from_fn(sharp.width(), sharp.height(), |x, y| {
        let taps = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|along| {
            let at = (Point::new(x as f32 + 0.5, y as f32 + 0.5) + path * along).inf(&last);
            sharp[(at.x as u32, at.y as u32)]
        });
        [0, 1, 2]
            .map(|at| (taps.iter().map(|tap| u32::from(tap[at])).sum::<u32>() / 5) as u8)
            .into()
    });
}
