//! Turns samples of a grid into probabilities. Nothing here applies the rules of sudoku.
//!
//! There are five small networks. Each module documents its network's inputs and outputs.
//!
//! | Network | Input | Predicts |
//! | --- | --- | --- |
//! | [`board`] | A rectified grid | Each tile's content, borders and digit bounds |
//! | [`glyph`] | A patch around one digit | Which digit it is, and whether it is handwritten |
//! | [`roles`] | The colour and weight of every digit | Which digits are clues |
//! | [`rules`] | A rectified grid | Whether the puzzle is a variant |
//! | [`notes`] | A crop of one cell | Its pencil marks |
//!
//! [`nn`] runs them. [`similarity`] and [`outliers`] refine the glyph network's predictions by
//! comparing the digits of one board. Last, a [`DigitRecogniser`] may replace those predictions.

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

/// Makes the final prediction for each digit of a board.
pub(crate) trait DigitRecogniser: Send + Sync {
    /// `patches` are upright, and `glyphs` are the glyph network's predictions for them.
    fn recognise_digits(
        &self,
        patches: &[Patch],
        glyphs: Vec<GlyphPrediction>,
    ) -> Vec<GlyphPrediction>;
}

/// Accepts the glyph network's predictions as they are.
struct BuiltinRecogniser;

impl DigitRecogniser for BuiltinRecogniser {
    fn recognise_digits(&self, _: &[Patch], glyphs: Vec<GlyphPrediction>) -> Vec<GlyphPrediction> {
        glyphs
    }
}

/// The user's choice of [`DigitRecogniser`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Ocr {
    #[default]
    Builtin,
    Tesseract,
}

/// Why a [`DigitRecogniser`] cannot start.
#[derive(Clone, Copy, Debug)]
pub(crate) enum OcrError {
    /// The program was built without the feature `tesseract`.
    #[cfg(not(feature = "tesseract"))]
    NotBuiltIn,
    /// Tesseract cannot load `eng.traineddata`.
    #[cfg(feature = "tesseract")]
    NoLanguageData,
}

impl std::error::Error for OcrError {}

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

/// The default recogniser. It needs nothing installed, so it cannot fail to start.
pub(crate) fn builtin() -> Box<dyn DigitRecogniser> {
    Box::new(BuiltinRecogniser)
}
