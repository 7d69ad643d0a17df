//! The parameters of a simulated person's handwriting.

use super::colour::Colour;
use super::digit_shapes::DigitShapes;
use crate::synth::rng::Rng;

/// One person's pen and style. Each digit still gets a random form, for more varied training data.
pub struct Handwriting<'a> {
    pub digit_shapes: &'a DigitShapes,
    pub ink: Colour,
    /// In pixels.
    pub height: f32,
    pub width: f32,
    pub slant: f32,
    /// As a fraction of the height.
    pub stroke_width: f32,
    /// How far a stroke deviates from its form, as a fraction of the height.
    pub tremor: f32,
    /// The opacity of the lightest strokes.
    pub min_opacity: f32,
}

impl<'a> Handwriting<'a> {
    pub fn new(rng: &mut Rng, digit_shapes: &'a DigitShapes, ink: Colour, height: f32) -> Self {
        Self {
            digit_shapes,
            ink,
            height,
            width: rng.between(0.52, 1.0),
            slant: rng.between(-0.12, 0.4),
            stroke_width: rng.between(0.19, 0.42).powi(2),
            tremor: rng.between(0.02, 0.075),
            min_opacity: rng.between(0.45, 1.0),
        }
    }
}
