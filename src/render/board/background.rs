//! Measures a cell's background in the source image, so that a digit drawn there is legible.

use image::RgbImage;

use super::layout::BoardLayout;
use crate::board::Cell;
use crate::geometry::Point;
use crate::render::paint::Colour;
use crate::render::theme::{DARK, LIGHT, Theme};

/// The margin that sampling skips to avoid the grid lines, in cell units.
const SAMPLE_INSET: f32 = 13.0;
/// The number of sample points along each side of a cell.
const SAMPLES_PER_SIDE: usize = 20;
/// A sample is ink if some channel differs from the background by this much, out of 255.
const MIN_INK_CONTRAST: u8 = 56;
/// The number of ink samples that separates notes or a digit from a speck of noise.
const MIN_INK_SAMPLES: usize = 4;
/// A background below this luma, out of 255, is drawn on with the dark theme's colours.
const MAX_DARK_LUMA: u8 = 120;

/// What one cell of the source image looks like before anything is drawn on it.
pub(super) struct CellBackground {
    /// The colour of the sample with the median luma.
    pub colour: Colour,
    /// The theme whose colours contrast with it.
    pub theme: &'static Theme,
    /// Whether anything is written in the cell.
    pub has_ink: bool,
}

impl CellBackground {
    pub fn sample(pixels: &RgbImage, layout: &BoardLayout, cell: Cell) -> Self {
        let inner = layout.cell_rect().inflated(-SAMPLE_INSET);
        let step = inner.size / (SAMPLES_PER_SIDE - 1) as f32;
        let sample = |index: usize| {
            let steps = Point::new(
                (index % SAMPLES_PER_SIDE) as f32,
                (index / SAMPLES_PER_SIDE) as f32,
            );
            let position = layout.point(cell, inner.top_left + step.component_mul(&steps));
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
