//! Digit readers: from the picture of one cell to what it may hold.

mod builtin;
mod network;
mod reading;
#[cfg(feature = "tesseract")]
mod tesseract;

pub(crate) use reading::{Reading, Symbol};

use crate::vision::Patch;

/// Names what is in a patch.
pub(crate) trait DigitReader: Send + Sync {
    fn read(&self, patch: &Patch) -> Reading;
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
    Box::new(builtin::Builtin)
}
