//! The notes network, which detects the pencil marks of one cell wherever they are in it.
//!
//! The input is a [`CellCrop`]: `[1, 48, 48, 3]`. The output is a heatmap, `[1, 12, 12, 11]`. Each
//! of its pixels has logits for what is centred there: nothing, the digits 1 to 9, or something
//! unreadable.

use super::nn::{Conv2d, Tensor, WeightFile, softmax};
use crate::reader::sample::CellCrop;

static WEIGHTS: &WeightFile<[u8]> = &WeightFile(*include_bytes!("weights/notes.bin"));

/// The width and height of a heatmap, in pixels.
pub const HEATMAP_SIDE: usize = 12;
/// The number of classes for each pixel: no mark, the digits 1 to 9, and any other mark.
const CLASSES: usize = 11;

/// The probabilities that a pencil mark is centred on one pixel. The remainder is for no mark.
#[derive(Clone, Copy, Debug, Default)]
pub struct HeatmapPixel {
    pub digits: [f32; 9],
    /// A handwritten or illegible mark, or something that covers the cell.
    pub other: f32,
}

/// Returns the heatmap of `cell` in row-major order.
pub fn note_heatmap(cell: &CellCrop) -> Vec<HeatmapPixel> {
    forward(cell.samples.as_flattened().to_vec())
        .pixels()
        .map(|logits| {
            let [_nothing, digits @ .., other] = softmax::<CLASSES>(logits);
            HeatmapPixel { digits, other }
        })
        .collect()
}

pub(super) fn forward(samples: Vec<f32>) -> Tensor {
    let mut layers = WEIGHTS.layers();
    let mut features = Tensor::new(samples, CellCrop::SIDE, 3);
    for conv in [Conv2d::DOWNSAMPLE, Conv2d::DOWNSAMPLE, Conv2d::same(3)] {
        features = layers.conv2d(&features, conv).relu();
    }
    let hidden = layers.linear(&features).relu();
    layers.head(&hidden)
}
