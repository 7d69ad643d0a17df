//! A whole cell, large enough to show its pencil marks.

use image::RgbImage;

use super::resample::sample;
use super::{luma_chroma, median_colour};
use crate::geometry::Frame;
use crate::reader::statistics::quantile;

/// Differences of about this many levels are noise, and are not magnified further.
const NOISE: f32 = 12.0;
/// Samples at each side that may belong to a wall.
const RIM: usize = 5;

/// By rows: three differences from the cell's ground, in which ink of any strength is about 1.
pub struct CellCrop(pub Vec<[f32; 3]>);

impl CellCrop {
    /// Samples each way. A pencil mark is 6 to 14 of them high.
    pub const SIDE: usize = 48;

    pub fn new(picture: &RgbImage, cell: &Frame) -> Self {
        const SIDE: usize = CellCrop::SIDE;
        let colours = sample::<SIDE>(picture, cell);
        let inner = (RIM..SIDE - RIM).flat_map(|y| &colours[y * SIDE..][RIM..SIDE - RIM]);
        let ground = median_colour(inner.clone().step_by(23).copied());
        let contrast = quantile(
            inner
                .step_by(3)
                .map(|colour| luma_chroma(colour - ground).amax()),
            0.99,
        );
        // A dark theme then looks like a light one.
        let gain = 8.0_f32.copysign(110.0 - luma_chroma(ground).x) / (NOISE + contrast);
        // Pressed together, so that a faint mark still shows beside a highlighted one.
        let pressed = |level: f32| (((1.0 + level.abs()).sqrt() - 1.0) / 2.0).copysign(level);
        Self(
            colours
                .iter()
                .map(|colour| (luma_chroma(colour - ground) * gain).map(pressed).into())
                .collect(),
        )
    }
}
