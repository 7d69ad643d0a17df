//! The picture of one digit's place, as the readers see it.

use image::RgbImage;
use nalgebra::DVector;

use super::glyph::FAINTEST_INK;
use super::location::Frame;
use super::sample::{Colour, median_colour, quantile, sample};

/// A patch is this many times as high as the board's digits.
pub(super) const PATCH_PER_DIGIT: f32 = 1.6;
/// Ink weaker than this share of the board's digits is no digit.
const FAINTEST_SHARE: f32 = 0.06;
/// Lines at a patch's edge may be far stronger than its digit. They are clipped to this.
const STRONGEST: f32 = 1.5;

/// Ink against its own background, whatever their colours: about 0 for ground, up to 1 for ink.
#[derive(Clone, Debug)]
pub struct Patch {
    /// By rows.
    pub ink: Vec<f32>,
}

impl Patch {
    /// Samples each way. A digit is 15 of them high.
    pub const SIDE: usize = 24;

    /// The digit's place, with no mean and unit length. The dot product of two is their likeness.
    pub fn outline(&self) -> DVector<f32> {
        let ink = DVector::from_vec(within(6, 4).map(|at| self.ink[at]).collect());
        let centred = ink.add_scalar(-ink.mean());
        &centred / centred.norm().max(f32::EPSILON)
    }
}

/// What tells one kind of digit from another, such as clues from entries.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub ink: Colour,
    pub ground: Colour,
    /// The width of its strokes, in samples.
    pub stroke: f32,
    /// Against the board's typical digit.
    pub height: f32,
}

/// The samples of a patch that lie at least this far in from its sides, and from its top and bottom.
fn within(sides: usize, ends: usize) -> impl Iterator<Item = usize> + Clone {
    (ends..Patch::SIDE - ends)
        .flat_map(move |y| (sides..Patch::SIDE - sides).map(move |x| y * Patch::SIDE + x))
}

/// Cuts `frame` out, unless it is blank. `usual_contrast` is that of the board's digits, and
/// `own_height` that of the mark in this cell against theirs, if it has one.
pub(super) fn cut(
    picture: &RgbImage,
    frame: &Frame,
    usual_contrast: f32,
    own_height: Option<f32>,
) -> Option<(Patch, Look)> {
    let colours = sample(picture, frame, Patch::SIDE, Patch::SIDE);
    let ground = median_colour(within(4, 2).step_by(3).map(|at| colours[at]));
    let digit_place = within(6, 5);
    let axis = ink_axis(digit_place.clone().map(|at| colours[at] - ground))?;
    let mut ink: Vec<_> = colours
        .iter()
        .map(|colour| (colour - ground).dot(&axis))
        .collect();
    let contrast = quantile(digit_place.clone().map(|at| ink[at]), 0.97);
    if contrast < FAINTEST_INK.max(FAINTEST_SHARE * usual_contrast) {
        return None;
    }
    let core = digit_place.clone().filter(|&at| ink[at] >= 0.9 * contrast);
    let look = Look {
        ink: median_colour(core.map(|at| colours[at])),
        ground,
        stroke: stroke_width(&ink, contrast),
        height: own_height.unwrap_or(1.0),
    };
    // Faint ink is only partly restored, so that a reader can still tell show-through from print.
    let full_scale = contrast.max((contrast * usual_contrast).sqrt());
    for level in &mut ink {
        *level = (*level / full_scale).clamp(-STRONGEST, STRONGEST);
    }
    Some((Patch { ink }, look))
}

/// Twice the ink's area over the length of its outline, which is the same for every digit.
fn stroke_width(ink: &[f32], contrast: f32) -> f32 {
    let level = |at: usize| (ink[at] - 0.1 * contrast).max(0.0);
    let (mut area, mut outline) = (0.0, f32::MIN_POSITIVE);
    for at in within(5, 3) {
        let (across, down) = (
            level(at + 1) - level(at),
            level(at + Patch::SIDE) - level(at),
        );
        area += level(at);
        outline += (across * across + down * down).sqrt();
    }
    2.0 * area / outline
}

/// The weights that turn a difference from the background into levels of ink.
fn ink_axis(differences: impl Iterator<Item = Colour>) -> Option<Colour> {
    /// Compression smears hue far more than brightness, so hue counts for this much.
    const HUE_WEIGHT: f32 = 0.35;
    let luma = Colour::new(0.3, 0.59, 0.11);
    let (mut bright, mut hue) = (0.0, Colour::zeros());
    // Weighting by the square lets a few strong samples outvote many weak ones.
    for difference in differences {
        let brightness = difference.dot(&luma);
        let weight = difference.norm_squared();
        bright += brightness * weight;
        hue += difference.add_scalar(-brightness) * weight;
    }
    let direction = hue.add_scalar(bright);
    let axis = luma * bright + (hue - luma * hue.sum()) * (HUE_WEIGHT / 3.0);
    let scale = direction.amax() / direction.dot(&axis);
    scale.is_finite().then(|| axis * scale)
}
