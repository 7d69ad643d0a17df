//! Simulates a phone photo of a page: perspective, uneven light, blur, noise and compression.

use std::f32::consts::TAU;

use image::{RgbImage, imageops};
use nalgebra::Rotation2;

use super::degrade;
use crate::synth::drawing::Drawing;
use crate::synth::geometry::Point;
use crate::synth::rng::Rng;

const TABLE_COLOUR: image::Rgb<u8> = image::Rgb([170, 160, 150]);
/// The period of the noise in pixels. It is prime, so that the noise does not line up in rows.
const NOISE_PERIOD: usize = 20_011;

/// The position of the page relative to the camera.
struct Pose {
    centre: Point,
    tilt: Rotation2<f32>,
    /// How fast the page recedes, per pixel across and down.
    perspective: Point,
    /// The amplitude, frequency and phase of the waves in the paper.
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
        self.centre + self.tilt * offset * 1.1 / (1.0 + offset.dot(&self.perspective)) + wave
    }

    /// Inverts `page_point` by fixed-point iteration.
    fn photo_point(&self, page: Point) -> Point {
        (0..20).fold(page, |estimate, _| {
            estimate + self.tilt.inverse() * (page - self.page_point(estimate)) * 0.7
        })
    }
}

pub struct CameraSettings {
    /// The maximum tilt.
    pub degrees: f32,
    /// The radius of the blur, as a fraction of a cell.
    pub softness: f32,
    pub is_screen: bool,
}

pub fn photograph(
    drawing: &mut Drawing,
    rng: &mut Rng,
    CameraSettings {
        degrees,
        softness,
        is_screen,
    }: CameraSettings,
) {
    let (size, cell) = (drawing.size(), drawing.cell_height());
    let mut pair = |extent: f32| Point::new(rng.around_zero(extent), rng.around_zero(extent));
    let perspective = pair(0.2 / size.max());
    let frequency = pair(TAU / cell / 11.0);
    let phase = pair(TAU);
    let fade = pair(0.35 / size.max());
    let shadow_normal = pair(1.0 / cell);
    let shadow_edge = pair(size.min() / 2.0);
    let pose = Pose {
        centre: size / 2.0,
        tilt: Rotation2::new(rng.around_zero(degrees).to_radians()),
        perspective,
        bend: (cell * rng.between(0.0, 0.13), frequency, phase),
    };
    let shadow = rng.between(-0.3, 0.65).max(0.0);
    let exposure = rng.between(0.5, 0.95);
    let cast = [(); 3].map(|()| exposure * rng.between(0.82, 1.08));
    let haze = rng.between(0.0, 60.0);
    // A screen's pixels interfere with the camera's.
    let moire = rng.maybe(if is_screen { 0.7 } else { 0.03 }, |rng| {
        (rng.offset(2.2), rng.between(0.02, 0.16))
    });
    let image = RgbImage::from_fn(size.x as u32, size.y as u32, |x, y| {
        let photo = Point::new(x as f32 + 0.5, y as f32 + 0.5);
        let page = pose.page_point(photo);
        let offset = photo - pose.centre;
        let ink = imageops::interpolate_bilinear(&drawing.image, page.x - 0.5, page.y - 0.5)
            .unwrap_or(TABLE_COLOUR);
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
    drawing.transform(image, |point| pose.photo_point(point));
    if rng.chance(0.25) {
        motion_blur(drawing, rng, cell * 2.0 * softness);
    }
    degrade::blur(drawing, cell * softness);
    let grain = rng.between(0.0, 7.0);
    let noise: Vec<_> = (0..NOISE_PERIOD).map(|_| rng.around_zero(grain)).collect();
    for (pixel, noise) in drawing.image.pixels_mut().zip(noise.iter().cycle()) {
        pixel.0 = pixel.0.map(|level| (f32::from(level) + noise) as u8);
    }
    if rng.chance(0.15) {
        drawing.image = imageops::unsharpen(&drawing.image, cell * 0.05, 0);
    }
    degrade::jpeg(drawing, rng.between(45.0, 92.0) as u8);
}

/// Smears the image by up to `extent` pixels each way, as a moving hand does.
fn motion_blur(drawing: &mut Drawing, rng: &mut Rng, extent: f32) {
    let path = Point::new(rng.around_zero(extent), rng.around_zero(extent));
    let sharp = &drawing.image;
    let last = drawing.size().add_scalar(-1.0);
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
