//! The input of the glyph network: a single-channel image of one digit, and measurements of its
//! style.

use image::RgbImage;

use super::colour::{ColourVector, LUMA_WEIGHTS, median_colour};
use super::resample::resample;
use crate::geometry::{Frame, Point};
use crate::reader::statistics::quantile;

const SIDE: usize = Patch::SIDE;
/// The height of a patch, in digit heights.
const PATCH_SCALE: f32 = 1.6;
/// The magnitude at which samples are clipped. A grid line at the edge of a patch may be far
/// stronger than the digit.
const MAX_SAMPLE: f32 = 1.5;
/// The contrast, in levels, that separates ink from noise. Anything fainter is not amplified
/// further.
const MIN_CONTRAST: f32 = 6.0;
/// The weight of chroma relative to luma. It is low because lossy formats blur chroma far more.
const CHROMA_WEIGHT: f32 = 0.35;

/// The region around one digit, with the colours of its ink and background removed.
#[derive(Clone, Debug)]
pub struct Patch {
    /// About 0 for background and 1 for ink, in row-major order.
    pub samples: Vec<f32>,
    pub style: GlyphStyle,
}

/// How a glyph is drawn. Games vary this to tell clues from entries.
#[derive(Clone, Copy, Debug, Default)]
pub struct GlyphStyle {
    pub foreground: ColourVector,
    pub background: ColourVector,
    /// The difference between the two, in levels.
    pub contrast: f32,
    /// In pixels.
    pub stroke_width: f32,
    /// The standard deviation of the ink's position along each axis, in pixels.
    pub spread: Point,
}

impl Patch {
    /// The width and height in samples. A digit is 15 samples high.
    pub const SIDE: usize = 24;

    /// Extracts a patch around each of `digits`, which are the bounds of one board's digits.
    pub fn extract_all(image: &RgbImage, digits: &[Frame]) -> Vec<Self> {
        let mut patches: Vec<_> = digits
            .iter()
            .map(|digit| Self::extract(image, digit))
            .collect();
        let typical_contrast = quantile(patches.iter().map(|patch| patch.style.contrast), 0.75);
        for Self { samples, style } in &mut patches {
            // Faint ink is amplified only partly, so that print on the back of a page still looks
            // fainter than print on the front.
            let geometric_mean = (style.contrast * typical_contrast).sqrt();
            let full_scale = style.contrast.max(geometric_mean);
            for sample in samples {
                *sample = (*sample / full_scale).clamp(-MAX_SAMPLE, MAX_SAMPLE);
            }
        }
        patches
    }

    /// Rotates the patch a quarter turn anticlockwise.
    pub fn rotated_ccw(&self) -> Self {
        let sample = |index: usize| {
            let (y, x) = (index / SIDE, index % SIDE);
            self.samples[x * SIDE + SIDE - 1 - y]
        };
        Self {
            samples: (0..self.samples.len()).map(sample).collect(),
            style: GlyphStyle {
                spread: self.style.spread.yx(),
                ..self.style
            },
        }
    }

    /// Flips the patch from left to right.
    pub fn mirrored(&self) -> Self {
        let rows = self.samples.chunks_exact(SIDE);
        Self {
            samples: rows.flat_map(|row| row.iter().rev()).copied().collect(),
            ..*self
        }
    }

    /// Extracts one patch. Its samples are in levels from 0 to 255, and are not normalised yet.
    fn extract(image: &RgbImage, digit: &Frame) -> Self {
        let frame = digit.scaled(PATCH_SCALE);
        let colours = resample::<SIDE>(image, &frame);
        let background = median_colour(outer_region().step_by(5).map(|index| colours[index]));
        let axis = ink_axis(inner_region().map(|index| colours[index] - background));
        let samples: Vec<_> = colours
            .iter()
            .map(|colour| (colour - background).dot(&axis))
            .collect();
        let peak = quantile(inner_region().map(|index| samples[index]), 0.97);
        let contrast = peak.max(MIN_CONTRAST);
        let solid_ink = inner_region().filter(|&index| samples[index] >= peak - 0.1 * contrast);
        let (stroke_width, spread) = measure_strokes(&samples, contrast);
        let pixels_per_sample = frame.down.norm() / SIDE as f32;
        let style = GlyphStyle {
            foreground: median_colour(solid_ink.map(|index| colours[index])),
            background,
            contrast,
            stroke_width: stroke_width * pixels_per_sample,
            spread: spread * pixels_per_sample,
        };
        Self { samples, style }
    }
}

/// The samples that cover the digit and a little background, but seldom a grid line.
fn outer_region() -> impl Iterator<Item = usize> + Clone {
    region_within(4, 2)
}

/// The samples that cover the middle of the digit.
fn inner_region() -> impl Iterator<Item = usize> + Clone {
    region_within(6, 5)
}

/// The indices of the samples inside these margins.
fn region_within(margin_x: usize, margin_y: usize) -> impl Iterator<Item = usize> + Clone {
    (margin_y..SIDE - margin_y).flat_map(move |y| y * SIDE + margin_x..(y + 1) * SIDE - margin_x)
}

/// Returns the stroke width and the spread of the ink, in samples. The width of a long stroke is
/// twice its area over its perimeter.
fn measure_strokes(samples: &[f32], contrast: f32) -> (f32, Point) {
    let ink = |index: usize| (samples[index] / contrast - 0.1).max(0.0);
    // These start above zero so that a blank patch can be divided by them.
    let (mut area, mut perimeter) = (1e-3, 1e-3);
    let (mut first_moment, mut second_moment) = (Point::zeros(), Point::zeros());
    for index in outer_region() {
        let weight = ink(index);
        let (dx, dy) = (ink(index + 1) - weight, ink(index + SIDE) - weight);
        let position = Point::new((index % SIDE) as f32, (index / SIDE) as f32);
        area += weight;
        perimeter += (dx * dx + dy * dy).sqrt();
        first_moment += position * weight;
        second_moment += position.component_mul(&position) * weight;
    }
    let spread = first_moment.zip_map(&second_moment, |first, second| {
        let variance = second / area - (first / area).powi(2);
        variance.max(1.0).sqrt()
    });
    (2.0 * area / perimeter, spread)
}

/// Returns the vector whose dot product with a difference from the background gives levels of ink.
/// `differences` are those of the samples in and around the digit.
fn ink_axis(differences: impl Iterator<Item = ColourVector>) -> ColourVector {
    // Weighting by the squared norm lets a few strong samples outweigh many weak ones.
    let direction: ColourVector = differences
        .map(|difference| difference * difference.norm_squared())
        .sum();
    let luma = direction.dot(&LUMA_WEIGHTS);
    let chroma = direction.add_scalar(-luma);
    let axis = LUMA_WEIGHTS * luma + (chroma - LUMA_WEIGHTS * chroma.sum()) * (CHROMA_WEIGHT / 3.0);
    let scale = direction.amax() / direction.dot(&axis);
    if scale.is_finite() {
        axis * scale
    } else {
        LUMA_WEIGHTS
    }
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    /// A patch of a vertical bar that starts left of the centre.
    fn bar(width: u32, foreground: [u8; 3], background: [u8; 3]) -> Patch {
        let image = RgbImage::from_fn(48, 48, |x, y| {
            let is_ink = (20..20 + width).contains(&x) && (9..39).contains(&y);
            Rgb(if is_ink { foreground } else { background })
        });
        let digit = Frame {
            centre: Point::repeat(24.0),
            across: Point::x() * 30.0,
            down: Point::y() * 30.0,
        };
        Patch::extract_all(&image, &[digit]).remove(0)
    }

    #[test]
    fn the_samples_do_not_depend_on_the_colours() {
        let black_on_white = bar(4, [0; 3], [255; 3]);
        for (foreground, background) in [
            ([255; 3], [0; 3]),
            ([0, 0, 255], [20; 3]),
            ([150; 3], [170; 3]),
        ] {
            let patch = bar(4, foreground, background);
            let expected = ColourVector::from(foreground.map(f32::from));
            assert_eq!(patch.style.foreground, expected);
            let mut pairs = std::iter::zip(&black_on_white.samples, &patch.samples);
            assert!(pairs.all(|(a, b)| (a - b).abs() < 0.01));
        }
    }

    #[test]
    fn a_bold_stroke_measures_wider() {
        let [thin, bold] = [4, 8].map(|width| bar(width, [0; 3], [255; 3]).style.stroke_width);
        assert!((1.6..2.0).contains(&(bold / thin)), "{thin} and {bold}");
    }

    #[test]
    fn rotation_moves_the_left_side_to_the_bottom() {
        let rotated = bar(2, [0; 3], [255; 3]).rotated_ccw();
        assert_eq!(rotated.samples[13 * SIDE + 6], 1.0);
        assert_eq!(rotated.samples[10 * SIDE + 6], 0.0);
    }
}
