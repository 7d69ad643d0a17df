//! Digit readers: from the picture of one cell to what it may hold.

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
    #[error(
        "this snapdoku was built without Tesseract; install Tesseract's development files, then \
         install snapdoku again with `--features tesseract`"
    )]
    NotBuiltIn,
}
