//! The input of the notes network: one cell, at a resolution that shows its pencil marks.

use image::RgbImage;

use super::colour::{DARK_LUMA, luma_chroma, median_colour, normalise};
use super::resample::resample;
use crate::geometry::Frame;
use crate::reader::statistics::quantile;

/// Added to the contrast, in levels, so that the noise in an empty cell is not amplified.
const NOISE_FLOOR: f32 = 12.0;
/// The samples at each edge that may show the cell's border, and are left out of the statistics.
const MARGIN: usize = 5;

pub struct CellCrop {
    /// Luma and chroma relative to the cell's background, in row-major order. The strongest ink has
    /// a magnitude of about 1.
    pub samples: Vec<[f32; 3]>,
}

impl CellCrop {
    /// The width and height in samples. A pencil mark is 6 to 14 samples high.
    pub const SIDE: usize = 48;

    pub fn new(image: &RgbImage, cell: &Frame) -> Self {
        const SIDE: usize = CellCrop::SIDE;
        let colours = resample::<SIDE>(image, cell);
        let interior =
            (MARGIN..SIDE - MARGIN).flat_map(|y| &colours[y * SIDE..][MARGIN..SIDE - MARGIN]);
        // A subset of the samples is enough for these statistics.
        let background = median_colour(interior.clone().step_by(23).copied());
        let differences = interior
            .step_by(3)
            .map(|colour| luma_chroma(colour - background).amax());
        let contrast = quantile(differences, 0.99);
        // The sign makes ink positive in both light and dark themes.
        let gain =
            8.0_f32.copysign(DARK_LUMA - luma_chroma(background).x) / (NOISE_FLOOR + contrast);
        let samples = colours
            .iter()
            .map(|colour| normalise(colour - background, gain))
            .collect();
        Self { samples }
    }
}
