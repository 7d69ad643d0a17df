//! The picture of one digit's place, as the readers see it.

use image::RgbImage;

use super::resample::sample;
use super::{ColourVector, luma_chroma, median_colour};
use crate::geometry::Frame;
use crate::reader::statistics::quantile;

/// A patch is this many times as high as the digit in it.
const PATCH_PER_DIGIT: f32 = 1.6;
/// Lines at a patch's edge may be far stronger than its digit. They are clipped to this.
const STRONGEST: f32 = 1.5;
/// A contrast of fewer levels than this is noise, and is not magnified further.
const FAINTEST_INK: f32 = 6.0;

/// GlyphStyle against its own background, whatever their colours: about 0 for ground, up to 1 for ink.
#[derive(Clone, Debug)]
pub struct Patch {
    /// By rows.
    pub samples: Vec<f32>,
    pub style: GlyphStyle,
}

/// What tells one kind of digit from another, such as clues from entries.
#[derive(Clone, Copy, Debug, Default)]
pub struct GlyphStyle {
    pub colour: ColourVector,
    pub ground: ColourVector,
    /// Between the two, in samples.
    pub contrast: f32,
    /// The width of its strokes, in pixels.
    pub stroke: f32,
    /// How far it spreads from its middle, down and across, in pixels.
    pub spread: [f32; 2],
}

impl Patch {
    /// Samples each way. A digit is 15 of them high.
    pub const SIDE: usize = 24;

    /// Cuts out the places of one board's digits. Each frame is as high as a digit, and as wide.
    pub fn extract_all(picture: &RgbImage, places: &[Frame]) -> Vec<Self> {
        let mut patches: Vec<_> = places
            .iter()
            .map(|place| Self::cut(picture, place))
            .collect();
        let usual = quantile(patches.iter().map(|patch| patch.style.contrast), 0.75);
        for Self {
            samples,
            style: ink,
        } in &mut patches
        {
            // Faint ink is only partly restored, so that a reader can still tell show-through from print.
            let full_scale = ink.contrast.max((ink.contrast * usual).sqrt());
            samples
                .iter_mut()
                .for_each(|level| *level = (*level / full_scale).clamp(-STRONGEST, STRONGEST));
        }
        patches
    }

    /// The same patch, for a picture that must be turned a quarter turn anticlockwise to be read.
    pub fn rotated_ccw(&self) -> Self {
        let level = |at: usize| {
            self.samples[at % Self::SIDE * Self::SIDE + Self::SIDE - 1 - at / Self::SIDE]
        };
        let [down, across] = self.style.spread;
        Self {
            samples: (0..self.samples.len()).map(level).collect(),
            style: GlyphStyle {
                spread: [across, down],
                ..self.style
            },
        }
    }

    /// The same patch, with left and right exchanged.
    pub fn mirrored(&self) -> Self {
        let rows = self.samples.chunks_exact(Self::SIDE);
        Self {
            samples: rows.flat_map(|row| row.iter().rev()).copied().collect(),
            ..*self
        }
    }

    fn cut(picture: &RgbImage, place: &Frame) -> Self {
        let frame = place.scaled(PATCH_PER_DIGIT);
        let colours = sample::<{ Self::SIDE }>(picture, &frame);
        let ground = median_colour(within(4, 2).step_by(5).map(|at| colours[at]));
        let axis = ink_axis(within(6, 5).map(|at| colours[at] - ground));
        let samples: Vec<_> = colours
            .iter()
            .map(|colour| (colour - ground).dot(&axis))
            .collect();
        let strongest = quantile(within(6, 5).map(|at| samples[at]), 0.97);
        let contrast = strongest.max(FAINTEST_INK);
        let core = within(6, 5).filter(|&at| samples[at] >= strongest - 0.1 * contrast);
        let (stroke, spread) = measure(&samples, contrast);
        let pixels = frame.down.norm() / Self::SIDE as f32;
        let ink = GlyphStyle {
            colour: median_colour(core.map(|at| colours[at])),
            ground,
            contrast,
            stroke: stroke * pixels,
            spread: spread.map(|samples| samples * pixels),
        };
        Self {
            samples,
            style: ink,
        }
    }
}

/// The samples of a patch that lie at least this far in from its sides, and from its top and bottom.
fn within(sides: usize, ends: usize) -> impl Iterator<Item = usize> + Clone {
    (ends..Patch::SIDE - ends)
        .flat_map(move |y| (sides..Patch::SIDE - sides).map(move |x| y * Patch::SIDE + x))
}

/// The width of the strokes, which is twice their area over their outline, and their spread.
fn measure(samples: &[f32], contrast: f32) -> (f32, [f32; 2]) {
    let level = |at: usize| (samples[at] / contrast - 0.1).max(0.0);
    let (mut area, mut outline, mut moments) = (1e-3, 1e-3, [[0.0; 2]; 2]);
    for at in within(4, 2) {
        let (across, down) = (
            level(at + 1) - level(at),
            level(at + Patch::SIDE) - level(at),
        );
        area += level(at);
        outline += (across * across + down * down).sqrt();
        for (moments, place) in moments.iter_mut().zip([at / Patch::SIDE, at % Patch::SIDE]) {
            moments[0] += level(at) * place as f32;
            moments[1] += level(at) * (place * place) as f32;
        }
    }
    let deviation =
        |[first, second]: [f32; 2]| (second / area - (first / area).powi(2)).max(1.0).sqrt();
    (2.0 * area / outline, moments.map(deviation))
}

/// The weights that turn a difference from the background into levels of ink.
fn ink_axis(differences: impl Iterator<Item = ColourVector>) -> ColourVector {
    /// Compression smears hue far more than brightness, so hue counts for this much.
    const HUE_WEIGHT: f32 = 0.35;
    let luma = ColourVector::from_fn(|channel, _| luma_chroma(ColourVector::ith(channel, 1.0)).x);
    // Weighting by the square lets a few strong samples outvote many weak ones.
    let direction: ColourVector = differences
        .map(|difference| difference * difference.norm_squared())
        .sum();
    let bright = direction.dot(&luma);
    let hue = direction.add_scalar(-bright);
    let axis = luma * bright + (hue - luma * hue.sum()) * (HUE_WEIGHT / 3.0);
    let scale = direction.amax() / direction.dot(&axis);
    if scale.is_finite() {
        axis * scale
    } else {
        luma
    }
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;
    use crate::geometry::Point;

    /// An upright bar, left of the middle.
    fn bar(width: u32, ink: [u8; 3], ground: [u8; 3]) -> Patch {
        let is_ink = |x, y| (20..20 + width).contains(&x) && (9..39).contains(&y);
        let picture =
            RgbImage::from_fn(48, 48, |x, y| Rgb(if is_ink(x, y) { ink } else { ground }));
        let place = Frame {
            centre: Point::repeat(24.0),
            across: Point::x() * 30.0,
            down: Point::y() * 30.0,
        };
        Patch::extract_all(&picture, &[place]).remove(0)
    }

    #[test]
    fn any_ink_on_any_ground_gives_the_same_levels() {
        let black = bar(4, [0; 3], [255; 3]);
        for (ink, ground) in [
            ([255; 3], [0; 3]),
            ([0, 0, 255], [20; 3]),
            ([150; 3], [170; 3]),
        ] {
            let other = bar(4, ink, ground);
            assert_eq!(other.style.colour, ColourVector::from(ink.map(f32::from)));
            assert!(
                std::iter::zip(&black.samples, &other.samples).all(|(a, b)| (a - b).abs() < 0.01)
            );
        }
    }

    #[test]
    fn a_bold_stroke_measures_wider() {
        let [thin, bold] = [4, 8].map(|width| bar(width, [0; 3], [255; 3]).style.stroke);
        assert!((1.6..2.0).contains(&(bold / thin)), "{thin} and {bold}");
    }

    #[test]
    fn turning_takes_the_left_side_to_the_bottom() {
        let turned = bar(2, [0; 3], [255; 3]).rotated_ccw();
        assert_eq!(turned.samples[13 * Patch::SIDE + 6], 1.0);
        assert_eq!(turned.samples[10 * Patch::SIDE + 6], 0.0);
    }
}
