//! From pixels to evidence: what a grid's tiles and walls are, what its digits say, and which of
//! them are clues. All of it is probabilities, and none of it is a verdict.

mod board;
mod glyph;
mod nn;
mod notes;
mod outliers;
mod roles;
mod rules;
mod similarity;
#[cfg(feature = "tesseract")]
mod tesseract;
#[cfg(test)]
mod tests;

pub use board::{CellBorder, DigitBounds, TilePrediction, classify_tiles, digit_frames};
pub use glyph::{GlyphPrediction, classify_glyphs};
pub use notes::{HEATMAP_SIDE, HeatmapPixel, note_heatmap};
pub use outliers::find_outliers;
#[cfg(feature = "internals")]
pub use roles::role_features;
pub use roles::{CellAppearance, ClueSplit, predict_roles};
pub use rules::{VariantProbabilities, detect_variants};
pub use similarity::rescore_by_similarity;

use crate::reader::sample::Patch;

/// Has the last word on which digits a board's patches show.
pub(crate) trait DigitRecogniser: Send + Sync {
    /// `glyphs` are what the built-in network made of `patches`, which it has turned upright.
    fn recognise_digits(
        &self,
        patches: &[Patch],
        glyphs: Vec<GlyphPrediction>,
    ) -> Vec<GlyphPrediction>;
}

struct Builtin;

impl DigitRecogniser for Builtin {
    fn recognise_digits(&self, _: &[Patch], glyphs: Vec<GlyphPrediction>) -> Vec<GlyphPrediction> {
        glyphs
    }
}

/// Which digit reader to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Ocr {
    #[default]
    Builtin,
    Tesseract,
}

/// Why a digit reader cannot start.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum OcrError {
    #[cfg(not(feature = "tesseract"))]
    #[error(
        "this snapdoku was built without Tesseract; install Tesseract's development files, then \
         install snapdoku again with `--features tesseract`"
    )]
    NotBuiltIn,
    #[cfg(feature = "tesseract")]
    #[error(
        "Tesseract cannot load its English data; install it (tesseract-ocr-eng on Debian and \
         Ubuntu), or set TESSDATA_PREFIX to the folder that holds eng.traineddata"
    )]
    NoLanguageData,
}

impl Ocr {
    pub fn start(self) -> Result<Box<dyn DigitRecogniser>, OcrError> {
        match self {
            Self::Builtin => Ok(builtin()),
            #[cfg(feature = "tesseract")]
            Self::Tesseract => Ok(Box::new(tesseract::Tesseract::start()?)),
            #[cfg(not(feature = "tesseract"))]
            Self::Tesseract => Err(OcrError::NotBuiltIn),
        }
    }
}

/// The reader that needs nothing installed, and so cannot fail to start.
pub(crate) fn builtin() -> Box<dyn DigitRecogniser> {
    Box::new(Builtin)
}
