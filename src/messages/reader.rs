//! Why an image cannot be opened, and why a sudoku in it is not supported.

use std::fmt;

use super::catalogue::tr;
use crate::reader::decode::MAX_MEGAPIXELS;
use crate::reader::{DecodeError, MAX_BOARDS, OcrError, Unsupported};

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::NotAPicture => tr!("decode-not-an-image"),
            Self::Format(format) => tr!("decode-unsupported-format", format),
            Self::TooLarge(width, height) => {
                tr!("decode-too-large", width, height, limit = MAX_MEGAPIXELS)
            }
            Self::TooSmall(width, height) => tr!("decode-too-small", width, height),
            Self::Truncated => tr!("decode-truncated"),
            // The decoder's own text is in English, and means nothing to a player.
            Self::Damaged(_) => tr!("decode-damaged"),
            Self::Length(expected, actual) => tr!("decode-wrong-length", expected, actual),
        })
    }
}

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Size(size) => tr!("unsupported-grid-size", size),
            Self::Killer => tr!("unsupported-grid-killer"),
            Self::Jigsaw => tr!("unsupported-grid-jigsaw"),
            Self::Diagonal => tr!("unsupported-grid-diagonal"),
            Self::ExtraRegions => tr!("unsupported-grid-extra-regions"),
            Self::Overlapping => tr!("unsupported-grid-overlapping"),
            Self::Symbols => tr!("unsupported-grid-symbols"),
            Self::ExtraMarks => tr!("unsupported-grid-extra-marks"),
            Self::Mirrored => tr!("unsupported-grid-mirrored"),
            Self::TooManyBoards => tr!("unsupported-too-many-boards", limit = MAX_BOARDS),
        })
    }
}

impl fmt::Display for OcrError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            #[cfg(not(feature = "tesseract"))]
            Self::NotBuiltIn => tr!("tesseract-not-built-in"),
            #[cfg(feature = "tesseract")]
            Self::NoLanguageData => tr!("tesseract-no-language-data"),
        })
    }
}
