//! From a picture to puzzles: choose among grids, repair, and decide what to trust.

mod candidate;
mod clues;
mod finding;
mod inks;
mod sheet;
mod stages;
mod trust;
mod variants;

use candidate::Candidate;
pub use finding::Unsupported;
pub(crate) use finding::{Finding, Scan};
pub(crate) use stages::Stage;

use crate::board::Shape;
use crate::ocr::{self, DigitReader, Ocr, OcrError};
use crate::vision::{self, Frame, Grid, Pass, Picture};

/// Grids that are read in one pass over the picture, beyond those that prove to be boards.
const MOST_MISSES: usize = 12;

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
        let mut kept: Vec<Candidate> = Vec::new();
        let mut read: Vec<Grid> = Vec::new();
        for mut pass in vision::passes(picture.pixels()) {
            let (read_before, mut misses) = (read.len(), 0);
            while let Some(grids) = pass.next_grids(|place| is_taken(&kept, place)) {
                for grid in grids {
                    let is_new = !read.iter().any(|earlier| earlier.repeats(&grid));
                    if is_new && misses < MOST_MISSES && !is_taken(&kept, &grid.location.frame()) {
                        let candidate = Candidate::read(
                            picture.pixels(),
                            &grid,
                            self.reader.as_ref(),
                            self.boxes,
                        );
                        misses +=
                            usize::from(!candidate.as_ref().is_some_and(Candidate::is_settled));
                        candidate
                            .into_iter()
                            .for_each(|candidate| keep_if_best(&mut kept, candidate));
                        read.push(grid);
                    }
                }
            }
            watch(&pass, &read[read_before..]);
            if !kept.is_empty() && kept.iter().all(Candidate::is_settled) {
                break;
            }
        }
        kept
    }
}

fn is_taken(kept: &[Candidate], place: &Frame) -> bool {
    kept.iter()
        .any(|known| known.is_settled() && known.rivals(place))
}

/// Keeps one candidate for each place in the picture.
fn keep_if_best(kept: &mut Vec<Candidate>, candidate: Candidate) {
    let place = candidate.location.frame();
    if kept
        .iter()
        .all(|known| !known.rivals(&place) || candidate.beats(known))
    {
        kept.retain(|known| !known.rivals(&place));
        kept.push(candidate);
    }
}
