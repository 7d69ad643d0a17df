//! The built-in digit reader.

use nalgebra::DVector;

use super::nn::{Features, Weights, sigmoid, softmax};
use crate::reader::sample::Patch;

static WEIGHTS: &Weights<[u8]> = &Weights(*include_bytes!("weights/glyph.bin"));

/// The probabilities of what a patch shows. The first three add up to 1.
#[derive(Clone, Debug, Default)]
pub struct GlyphPrediction {
    /// Nothing, or only pencil marks.
    pub blank: f32,
    pub digits: [f32; 9],
    /// Something of a digit's size that is no upright digit, such as a letter.
    pub other: f32,
    pub handwritten: f32,
    /// The same for any digit of its board.
    pub board_handwritten: f32,
    /// What the network saw of its shape, as a vector of length 1.
    pub shape: Vec<f32>,
}

impl GlyphPrediction {
    /// Of their shapes, from 0 to 1.
    pub fn likeness(&self, other: &Self) -> f32 {
        std::iter::zip(&self.shape, &other.shape)
            .map(|(a, b)| a * b)
            .sum()
    }
}

pub fn classify_glyphs(patches: &[Patch]) -> Vec<GlyphPrediction> {
    let (shapes, scores) = run(patches
        .iter()
        .flat_map(|patch| &patch.samples)
        .copied()
        .collect());
    let glyph = |(shape, scores): (&[f32], &[f32])| {
        let [blank, digits @ .., other] = softmax::<11>(scores);
        let shape = DVector::from_column_slice(shape)
            .add_scalar(f32::EPSILON)
            .normalize()
            .data
            .into();
        GlyphPrediction {
            blank,
            digits,
            other,
            handwritten: sigmoid(scores[11]),
            board_handwritten: 0.0,
            shape,
        }
    };
    shapes.pixels().zip(scores.pixels()).map(glyph).collect()
}

/// The last features, and the scores.
pub(super) fn run(levels: Vec<f32>) -> (Features, Features) {
    let mut layers = WEIGHTS.layers();
    let convolutions = [(4, 2, 1), (4, 2, 1), (3, 1, 0), (4, 1, 0)].into_iter();
    let patches = Features::new(levels, 1, Patch::SIDE);
    let features = convolutions.fold(patches, |features, (kernel, stride, padding)| {
        layers.convolve(&features, kernel, stride, padding)
    });
    let scores = layers.score(&features);
    (features, scores)
}
