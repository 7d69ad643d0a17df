//! Backgrounds.

use image::RgbImage;

use super::grid::BoardLayout;
use crate::board::Cell;
use crate::geometry::Point;
use crate::render::paint::Colour;
use crate::render::theme::{DARK, LIGHT, Theme};

/// How far in from a cell's edge its lines may reach, in per cent of the cell.
const SAMPLE_INSET: f32 = 13.0;
/// A cell's ground is judged from this many samples across, and as many down.
const SAMPLES_PER_SIDE: usize = 20;
/// A sample that differs from the ground by this much in some channel is ink.
const MIN_INK_CONTRAST: u8 = 56;
/// From this many samples of ink, a cell holds pencil marks or a digit, and not a speck.
const MIN_INK_SAMPLES: usize = 4;
/// Below this luma, from 0 to 255, a ground takes the dark theme's inks.
const MAX_DARK_LUMA: u8 = 120;

/// What lies in a cell of the picture, under a digit that is to be drawn there.
pub(super) struct CellBackground {
    pub colour: Colour,
    /// The theme whose inks show on it.
    pub theme: &'static Theme,
    pub has_ink: bool,
}

impl CellBackground {
    pub fn sample(pixels: &RgbImage, grid: &BoardLayout, cell: Cell) -> Self {
        let inner = grid.cell_rect().inflated(-SAMPLE_INSET);
        let step = inner.size / (SAMPLES_PER_SIDE - 1) as f32;
        let sample = |index: usize| {
            let steps = Point::new(
                (index % SAMPLES_PER_SIDE) as f32,
                (index / SAMPLES_PER_SIDE) as f32,
            );
            let position = grid.point(cell, inner.top_left + step.component_mul(&steps));
            let x = (position.x as u32).min(pixels.width() - 1);
            pixels[(x, (position.y as u32).min(pixels.height() - 1))]
        };
        let luma = |pixel: &image::Rgb<u8>| image::Pixel::to_luma(pixel)[0];
        let mut samples: Vec<_> = (0..SAMPLES_PER_SIDE.pow(2)).map(sample).collect();
        samples.sort_by_key(luma);
        let median = samples[samples.len() / 2];
        let is_ink = |sample: &&image::Rgb<u8>| {
            (0..3).any(|channel| sample[channel].abs_diff(median[channel]) >= MIN_INK_CONTRAST)
        };
        Self {
            colour: Colour::solid(u32::from_be_bytes([0, median[0], median[1], median[2]])),
            theme: if luma(&median) < MAX_DARK_LUMA {
                &DARK
            } else {
                &LIGHT
            },
            has_ink: samples.iter().filter(is_ink).count() >= MIN_INK_SAMPLES,
        }
    }
}
