//! From a picture to puzzles: choose among grids, repair, and decide what to trust.

use image::RgbImage;

use crate::answer::Answer;
use crate::board::Shape;
use crate::ocr::{Ocr, OcrError};
use crate::vision::{GridLocation, Picture};

/// One sudoku in a picture.
#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Board(Box<Scan>),
    Unsupported(Unsupported),
}

/// A sudoku that snapdoku does not handle. It displays as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsupported {
    /// The grid has this many rows.
    #[error("this grid is {0}×{0}, and snapdoku reads only 6×6 and 9×9 from pictures")]
    Size(usize),
}

/// A board as it was read, and where.
#[derive(Clone, Debug)]
pub(crate) struct Scan {
    pub answer: Answer,
    pub location: GridLocation,
    /// Whether most of its cells are dark.
    pub dark: bool,
    /// How high its digits are, as a share of a cell's height.
    pub digit_height: f32,
}

/// A picture of one stage of a reading, and a name for its file.
pub(crate) type Stage = (String, RgbImage);

/// Reads pictures. One can serve many threads.
#[derive(Default)]
pub(crate) struct Scanner {
    /// The boxes to assume when the picture draws none.
    pub boxes: Option<Shape>,
}

impl Scanner {
    pub fn new(ocr: Ocr, boxes: Option<Shape>) -> Result<Self, OcrError> {
        match ocr {
            Ocr::Builtin => Ok(Self { boxes }),
            Ocr::Tesseract => Err(OcrError::NotBuiltIn),
        }
    }

    /// Every sudoku in `picture`, in reading order.
    pub fn scan(&self, picture: &Picture) -> Vec<Finding> {
        let _ = picture;
        Vec::new()
    }

    /// As [`Self::scan`], with a picture of each stage.
    pub fn scan_with_stages(&self, picture: &Picture) -> (Vec<Finding>, Vec<Stage>) {
        (self.scan(picture), Vec::new())
    }
}
