//! From pixels to evidence: what a grid's tiles and walls are, what its digits say, and which of
//! them are clues. All of it is probabilities, and none of it is a verdict.

mod glyph;
mod network;
mod notes;
mod odd_ones;
mod roles;
mod rules;
mod survey;
#[cfg(feature = "tesseract")]
mod tesseract;
#[cfg(test)]
mod tests;
mod twins;

pub use glyph::{Glyph, read_glyphs};
pub use notes::{SPOTS, Spot, read_spots};
pub use odd_ones::odd_ones;
#[cfg(feature = "internals")]
pub use roles::role_inputs;
pub use roles::{CellLook, ClueSplit, roles};
pub use rules::{RuleMarks, rule_marks};
pub use survey::{DigitPlace, Tile, Wall, digit_frames, survey};
pub use twins::beside_one_another;

use crate::reader::sample::Patch;

/// Has the last word on which digits a board's patches show.
pub(crate) trait DigitReader: Send + Sync {
    /// `glyphs` are what the built-in network made of `patches`, which it has turned upright.
    fn reread(&self, patches: &[Patch], glyphs: Vec<Glyph>) -> Vec<Glyph>;
}

struct Builtin;

impl DigitReader for Builtin {
    fn reread(&self, _: &[Patch], glyphs: Vec<Glyph>) -> Vec<Glyph> {
        glyphs
    }
}

/// Which digit reader to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub fn start(self) -> Result<Box<dyn DigitReader>, OcrError> {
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
pub(crate) fn builtin() -> Box<dyn DigitReader> {
    Box::new(Builtin)
}
