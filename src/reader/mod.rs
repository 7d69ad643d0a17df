//! From a picture to puzzles, or to named doubts.
//!
//! The [`search`] surveys the locator's lattices. [`layout`] places the board within each, and
//! [`reading`] gathers the [`evidence`] on its cells. [`explain`] lists the puzzles that could have
//! made that evidence, and [`decide`] alone says whether there is an answer. Last, [`notes`]
//! adds the pencil marks.

mod decide;
pub(crate) mod decode;
mod finding;
pub(crate) mod locate;
mod notes;
pub(crate) mod ocr;
mod reading;
pub(crate) mod sample;
mod search;
mod stages;
mod statistics;
mod survey;

pub use decide::Unsupported;
pub use decode::{DecodeError, Picture};
pub(crate) use finding::{Finding, Scan};
pub(crate) use locate::GridLocation;
use locate::Pass;
use ocr::DigitRecogniser;
pub(crate) use ocr::{Ocr, OcrError};
use search::{GridHypothesis, Search};
pub(crate) use stages::Stage;

use crate::board::Shape;

/// Reads pictures. One can serve many threads.
pub(crate) struct Scanner {
    reader: Box<dyn DigitRecogniser>,
    /// The boxes to assume when the picture draws none.
    boxes: Option<Shape>,
}

impl Default for Scanner {
    fn default() -> Self {
        Self {
            reader: ocr::builtin(),
            boxes: None,
        }
    }
}

impl Scanner {
    pub fn new(ocr: Ocr, boxes: Option<Shape>) -> Result<Self, OcrError> {
        Ok(Self {
            reader: ocr.start()?,
            boxes,
        })
    }

    /// Every sudoku in `picture`, in reading order.
    pub fn scan(&self, picture: &Picture) -> Vec<Finding> {
        finding::conclude(picture.pixels(), self.search(picture, |_, _| ()))
    }

    /// As [`Self::scan`], with a picture of each stage.
    pub fn scan_with_stages(&self, picture: &Picture) -> (Vec<Finding>, Vec<Stage>) {
        let mut stages = stages::Stages::new(picture.pixels());
        let kept = self.search(picture, |pass, grids| stages.add_pass(pass, grids));
        kept.iter()
            .for_each(|grid| stages.add_reading(&grid.reading));
        (finding::conclude(picture.pixels(), kept), stages.finish())
    }

    /// Searches ever harder, until all that was found is settled. `watch` sees what each pass surveyed.
    fn search(
        &self,
        picture: &Picture,
        mut watch: impl FnMut(&Pass, &[GridLocation]),
    ) -> Vec<GridHypothesis> {
        let mut search = Search::new(picture.pixels(), self.reader.as_ref(), self.boxes);
        for mut pass in locate::passes(picture.pixels()) {
            let surveyed_before = search.surveyed.len();
            search.follow(&mut pass);
            watch(&pass, &search.surveyed[surveyed_before..]);
            if search.is_over() {
                break;
            }
        }
        search.kept
    }
}
