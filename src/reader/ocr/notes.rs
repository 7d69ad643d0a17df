//! Finds and reads the pencil marks of one cell, wherever in it they stand.

use super::nn::{Features, Weights, softmax};
use crate::reader::sample::CellCrop;

static WEIGHTS: &Weights<[u8]> = &Weights(*include_bytes!("weights/notes.bin"));

/// A cell is read at this many spots each way.
pub const HEATMAP_SIDE: usize = 12;

/// The probabilities that a mark has its centre at one spot. What they leave of 1 is for none.
#[derive(Clone, Copy, Debug, Default)]
pub struct HeatmapPixel {
    pub digits: [f32; 9],
    /// A handwritten mark, or something that lies over the cell.
    pub other: f32,
}

/// The spots go by rows.
pub fn note_heatmap(cell: &CellCrop) -> Vec<HeatmapPixel> {
    let spot = |scores: &[f32]| {
        let [_, digits @ .., other] = softmax::<11>(scores);
        HeatmapPixel { digits, other }
    };
    run(cell.0.as_flattened().to_vec())
        .pixels()
        .map(spot)
        .collect()
}

pub(super) fn run(samples: Vec<f32>) -> Features {
    let mut layers = WEIGHTS.layers();
    let convolutions = [(4, 2, 1), (4, 2, 1), (3, 1, 1), (1, 1, 0)].into_iter();
    let cell = Features::new(samples, 3, CellCrop::SIDE);
    let features = convolutions.fold(cell, |features, (kernel, stride, padding)| {
        layers.convolve(&features, kernel, stride, padding)
    });
    layers.score(&features)
}
