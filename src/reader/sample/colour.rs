//! Arithmetic on colours.

use crate::reader::statistics::median;

/// Red, green and blue levels from 0 to 255, or a difference between two such colours.
pub type ColourVector = nalgebra::Vector3<f32>;

/// The contribution of red, green and blue to luma.
pub(super) const LUMA_WEIGHTS: ColourVector = ColourVector::new(0.3, 0.59, 0.11);
/// The luma, in levels, that separates a dark background from a light one.
pub(super) const DARK_LUMA: f32 = 110.0;

/// Converts RGB to luma, red chroma and blue chroma. Lossy formats blur chroma far more than luma.
#[inline]
pub fn luma_chroma(colour: ColourVector) -> ColourVector {
    let luma = colour.dot(&LUMA_WEIGHTS);
    ColourVector::new(luma, (colour.x - luma) / 2.0, (colour.z - luma) / 2.0)
}

/// The median of each channel.
pub fn median_colour(colours: impl Iterator<Item = ColourVector> + Clone) -> ColourVector {
    ColourVector::from_fn(|channel, _| median(colours.clone().map(|colour| colour[channel])))
}

/// Converts a difference from the background into a network's input: luma and chroma, times `gain`.
///
/// A square root then compresses the range, so that a faint line still shows beside a strong one.
/// It is nearly linear below 1, and maps 8 to 1.
#[inline]
pub(super) fn normalise(difference: ColourVector, gain: f32) -> [f32; 3] {
    let compress = |level: f32| (((1.0 + level.abs()).sqrt() - 1.0) / 2.0).copysign(level);
    let scaled = luma_chroma(difference) * gain;
    [compress(scaled.x), compress(scaled.y), compress(scaled.z)]
}
