//! Finds and reads the sudokus in an image.
//!
//! The stages, in order:
//!
//! 1. [`decode`] turns a file into pixels.
//! 2. [`locate`] proposes grids.
//! 3. `classified_grid` checks that a grid lies on a board, and `grid_reading` reads its digits. Both
//!    cut their inputs from the image with [`sample`], and run the networks in [`ocr`].
//! 4. `decide` applies the rules of sudoku, and alone says whether there is an answer.
//! 5. `notes` adds the pencil marks.
//!
//! `search` drives stages 2 to 4, and stops as soon as more work would not change the result. For a
//! screenshot, that is usually after the first proposal. `docs/development/reader.md` has the details.

mod classified_grid;
mod debug_images;
mod decide;
pub(crate) mod decode;
mod detection;
mod finding;
mod grid_reading;
pub(crate) mod locate;
mod notes;
pub(crate) mod ocr;
mod orientation;
pub(crate) mod sample;
mod search;
mod statistics;

pub(crate) use debug_images::DebugImage;
use debug_images::DebugImages;
pub use decide::Unsupported;
pub use decode::{DecodeError, Picture};
pub(crate) use finding::{Finding, ScannedBoard};
pub(crate) use locate::GridLocation;
use ocr::DigitRecogniser;
pub(crate) use ocr::{Ocr, OcrError};
use search::BoardSearch;
pub(crate) use search::MAX_BOARDS;

use crate::board::Shape;

/// Reads images. One scanner can be shared by many threads.
pub(crate) struct Scanner {
    recogniser: Box<dyn DigitRecogniser>,
    /// The shape to assume when a board draws no boxes.
    default_shape: Option<Shape>,
}

impl Default for Scanner {
    fn default() -> Self {
        Self {
            recogniser: ocr::builtin(),
            default_shape: None,
        }
    }
}

impl Scanner {
    pub fn new(ocr: Ocr, default_shape: Option<Shape>) -> Result<Self, OcrError> {
        Ok(Self {
            recogniser: ocr.start()?,
            default_shape,
        })
    }

    /// Every sudoku in `picture`, in reading order.
    pub fn scan(&self, picture: &Picture) -> Vec<Finding> {
        self.run(picture, None)
    }

    /// Like [`Self::scan`], but also draws each stage.
    pub fn scan_with_debug_images(&self, picture: &Picture) -> (Vec<Finding>, Vec<DebugImage>) {
        let mut images = DebugImages::new(picture.pixels());
        let findings = self.run(picture, Some(&mut images));
        (findings, images.finish())
    }

    fn run(&self, picture: &Picture, mut debug: Option<&mut DebugImages>) -> Vec<Finding> {
        let image = picture.pixels();
        let mut search = BoardSearch::new(image, self.recogniser.as_ref(), self.default_shape);
        for mut pass in locate::passes(image) {
            let already_tried = search.tried.len();
            search.run(&mut pass);
            if let Some(debug) = &mut debug {
                debug.add_pass(&pass, &search.tried[already_tried..]);
            }
            if search.is_finished(&pass) {
                break;
            }
        }
        if let Some(debug) = debug {
            for detection in &search.detections {
                debug.add_reading(&detection.reading);
            }
        }
        let is_incomplete = search.is_incomplete();
        let mut findings = finding::collect(image, search.detections);
        findings.extend(is_incomplete.then_some(Finding::Unsupported(Unsupported::TooManyBoards)));
        findings
    }
}
