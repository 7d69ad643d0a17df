//! Finds which way up a board's digits are.

use super::ocr::{self, GlyphPrediction};
use super::sample::Patch;

/// If at least this share of the glyphs read as digits, no other orientation is tried.
const MIN_UPRIGHT_SHARE: f32 = 0.9;
/// How much another orientation must raise the share of digits to be chosen. Most images are
/// upright, so a small gain is probably chance.
const MIN_IMPROVEMENT: f32 = 0.08;

/// The transformation that makes the digits upright.
#[derive(Clone, Copy, Default)]
pub(super) struct Orientation {
    /// Quarter turns anticlockwise.
    pub turns: usize,
    pub is_mirrored: bool,
}

impl Orientation {
    fn apply(self, patch: &Patch) -> Patch {
        let patch = if self.is_mirrored {
            patch.mirrored()
        } else {
            patch.clone()
        };
        (0..self.turns).fold(patch, |patch, _| patch.rotated_ccw())
    }
}

/// Patches in one orientation, with the glyph network's predictions for them.
pub(super) struct OrientedGlyphs {
    pub orientation: Orientation,
    pub patches: Vec<Patch>,
    pub glyphs: Vec<GlyphPrediction>,
}

impl OrientedGlyphs {
    /// Classifies `patches` in the orientation in which most of them are digits.
    pub fn upright(patches: &[Patch]) -> Self {
        let mut best = Self::new(patches, Orientation::default());
        let mut to_beat = best.digit_share() + MIN_IMPROVEMENT;
        for (turns, is_mirrored) in [(1, false), (3, false), (2, false), (0, true)] {
            if best.digit_share() >= MIN_UPRIGHT_SHARE {
                break;
            }
            let next = Self::new(patches, Orientation { turns, is_mirrored });
            if next.digit_share() > to_beat {
                to_beat = next.digit_share();
                best = next;
            }
        }
        best
    }

    fn new(patches: &[Patch], orientation: Orientation) -> Self {
        let patches: Vec<_> = patches
            .iter()
            .map(|patch| orientation.apply(patch))
            .collect();
        Self {
            orientation,
            glyphs: ocr::classify_glyphs(&patches),
            patches,
        }
    }

    /// The share of the glyphs that are digits. It counts one imaginary digit, so that an empty
    /// board is taken to be upright.
    fn digit_share(&self) -> f32 {
        let others: f32 = self.glyphs.iter().map(|glyph| glyph.other).sum();
        let glyphs: f32 = self.glyphs.iter().map(|glyph| 1.0 - glyph.blank).sum();
        1.0 - others / (1.0 + glyphs)
    }
}
