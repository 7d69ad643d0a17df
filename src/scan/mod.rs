//! From a picture to puzzles: choose among grids, repair, and decide what to trust.

mod candidate;
mod clues;
mod finding;
mod inks;
mod placing;
mod search;
mod sheet;
mod stages;
mod trust;
mod twins;
mod variants;

use candidate::Candidate;
pub use finding::Unsupported;
pub(crate) use finding::{Finding, Scan};
use search::Search;
use sheet::SheetReader;
pub(crate) use stages::Stage;

use crate::board::Shape;
use crate::ocr::{self, DigitReader, Ocr, OcrError};
use crate::vision::{self, Grid, Pass, Picture};

/// Reads pictures. One can serve many threads.
pub(crate) struct Scanner {
    reader: Box<dyn DigitReader>,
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
        finding::conclude(self.search(picture, |_, _| ()))
    }

    /// As [`Self::scan`], with a picture of each stage.
    pub fn scan_with_stages(&self, picture: &Picture) -> (Vec<Finding>, Vec<Stage>) {
        let mut stages = stages::Stages::new(picture.pixels());
        let candidates = self.search(picture, |pass, grids| stages.add_pass(pass, grids));
        candidates
            .iter()
            .for_each(|candidate| stages.add_candidate(candidate));
        (finding::conclude(candidates), stages.finish())
    }

    /// Searches ever harder, until all that was found is settled. `watch` sees what each pass read.
    fn search(&self, picture: &Picture, mut watch: impl FnMut(&Pass, &[Grid])) -> Vec<Candidate> {
        let mut search = Search::new(
            SheetReader::new(picture.pixels(), self.reader.as_ref()),
            self.boxes,
        );
        for mut pass in vision::passes(picture.pixels()) {
            let tried_before = search.tried.len();
            search.follow(&mut pass);
            watch(&pass, &search.tried[tried_before..]);
            if search.is_over() {
                break;
            }
        }
        search.kept
    }
}
