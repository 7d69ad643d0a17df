//! The built-in digit reader.

use super::network::{Features, Weights, sigmoid, softmax};
use crate::vision::Patch;

static WEIGHTS: &Weights<[u8]> = &Weights(*include_bytes!("weights/glyph.bin"));

/// The probabilities of what a patch shows. The first three add up to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Glyph {
    /// Nothing, or only pencil marks.
    pub blank: f32,
    pub digits: [f32; 9],
    /// Something of a digit's size that is no upright digit, such as a letter.
    pub other: f32,
    pub handwritten: f32,
}

pub fn read_glyphs(patches: &[Patch]) -> Vec<Glyph> {
    let scores = run(patches
        .iter()
        .flat_map(|patch| &patch.levels)
        .copied()
        .collect());
    let glyph = |scores: &[f32]| {
        let [blank, digits @ .., other] = softmax::<11>(scores);
        Glyph {
            blank,
            digits,
            other,
            handwritten: sigmoid(scores[11]),
        }
    };
    scores.pixels().map(glyph).collect()
}

pub(super) fn run(levels: Vec<f32>) -> Features {
    let mut layers = WEIGHTS.layers();
    let convolutions = [(4, 2, 1), (4, 2, 1), (3, 1, 0), (4, 1, 0)].into_iter();
    let patches = Features::new(levels, 1, Patch::SIDE);
    let features = convolutions.fold(patches, |features, (kernel, stride, padding)| {
        layers.convolve(&features, kernel, stride, padding)
    });
    layers.score(&features)
}
