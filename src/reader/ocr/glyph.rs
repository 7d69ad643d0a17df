//! The glyph network, which classifies the symbol in a [`Patch`].
//!
//! The input is a batch of `n` patches: `[n, 24, 24, 1]`. The last hidden layer, `[n, 1, 1, 96]`,
//! serves as an embedding of each shape. The output is `[n, 1, 1, 12]`:
//!
//! | Channels | Meaning |
//! | --- | --- |
//! | 0..11 | Logits of blank, the digits 1 to 9, and any other symbol |
//! | 11 | Logit that the symbol is handwritten |

use nalgebra::DVector;

use super::nn::{Conv2d, Tensor, WeightFile, sigmoid, softmax};
use crate::reader::sample::Patch;

static WEIGHTS: &WeightFile<[u8]> = &WeightFile(*include_bytes!("weights/glyph.bin"));

/// The number of output classes: blank, the digits 1 to 9, and any other symbol.
const CLASSES: usize = 11;
const HANDWRITTEN_CHANNEL: usize = 11;

/// The probabilities of what a patch shows. `blank`, `digits` and `other` add up to 1.
#[derive(Clone, Debug, Default)]
pub struct GlyphPrediction {
    /// Nothing, or only pencil marks.
    pub blank: f32,
    pub digits: [f32; 9],
    /// Something of a digit's size that is not an upright digit, such as a letter.
    pub other: f32,
    /// The probability that this glyph is handwritten.
    pub handwritten: f32,
    /// The probability that its board is filled in by hand. It is 0 until
    /// [`rescore_by_similarity`](super::rescore_by_similarity) sets it.
    pub board_handwritten: f32,
    /// A unit vector that describes the glyph's shape.
    pub embedding: Vec<f32>,
}

impl GlyphPrediction {
    fn new(features: &[f32], logits: &[f32]) -> Self {
        let [blank, digits @ .., other] = softmax::<CLASSES>(logits);
        // The epsilon keeps a vector of zeros from normalising to NaN.
        let embedding = DVector::from_column_slice(features).add_scalar(f32::EPSILON);
        Self {
            blank,
            digits,
            other,
            handwritten: sigmoid(logits[HANDWRITTEN_CHANNEL]),
            board_handwritten: 0.0,
            embedding: embedding.normalize().data.into(),
        }
    }

    /// The cosine similarity of two shapes. It lies from 0 to 1, since embeddings follow a ReLU.
    pub fn similarity(&self, other: &Self) -> f32 {
        std::iter::zip(&self.embedding, &other.embedding)
            .map(|(a, b)| a * b)
            .sum()
    }
}

/// Returns a prediction for each patch.
pub fn classify_glyphs(patches: &[Patch]) -> Vec<GlyphPrediction> {
    let samples = patches.iter().flat_map(|patch| &patch.samples);
    let (features, logits) = forward(samples.copied().collect());
    std::iter::zip(features.pixels(), logits.pixels())
        .map(|(features, logits)| GlyphPrediction::new(features, logits))
        .collect()
}

/// Returns the last hidden layer and the logits.
pub(super) fn forward(samples: Vec<f32>) -> (Tensor, Tensor) {
    let mut layers = WEIGHTS.layers();
    let mut features = Tensor::new(samples, Patch::SIDE, 1);
    for conv in [
        Conv2d::DOWNSAMPLE, // 12×12
        Conv2d::DOWNSAMPLE, // 6×6
        Conv2d::valid(3),   // 4×4
        Conv2d::valid(4),   // 1×1
    ] {
        features = layers.conv2d(&features, conv).relu();
    }
    let logits = layers.head(&features);
    (features, logits)
}
