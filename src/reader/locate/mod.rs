//! Finds the grids in a picture.
//!
//! Contours propose and the lattice decides. Three kinds of contour each suggest where a board may
//! be: a large outline, a group of equal cells, a group of equal digits. Every such guess is then
//! straightened, fitted with evenly spaced lines and scored in the same way.

mod blob;
mod cell_groups;
mod digit_groups;
mod fit;
mod location;
mod mask;
mod outlines;
mod proposal;
mod pyramid;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::rc::Rc;

use image::{GrayImage, RgbImage};

use crate::geometry::Frame;
use blob::Blob;
pub use fit::FittedGrid;
pub use location::GridLocation;
use mask::Binarisation;
use proposal::Proposal;
use pyramid::Pyramid;

/// The first copy searched has at most this many pixels. Most boards are large enough in it.
const COARSE_PIXELS: f32 = 250_000.0;
/// The second, for small boards and faint lines.
const FINE_PIXELS: f32 = 2_400_000.0;
/// Guesses that are fitted in one pass. Only a page full of grids has more.
const MOST_GUESSES: usize = 48;
/// A grid that scores less is not worth reading.
const WEAKEST_GRID: f32 = 0.25;
/// A part of a board fits as well as the whole, so a larger grid goes first by this much a row.
const SIZE_BONUS: f32 = 0.08;

/// One search of the picture. Its guesses are fitted only as they are asked for.
pub struct Pass {
    /// The pixels whose contours were followed.
    pub mask: GrayImage,
    copy: Rc<Pyramid>,
    blobs: Vec<Blob>,
    /// The most promising comes first.
    batches: VecDeque<Batch>,
    tried: Vec<Proposal>,
}

/// Rival guesses for one place. Some are made only when their turn comes, since by then most of the
/// blobs may belong to a board that has been read.
enum Batch {
    Cells(Vec<Proposal>),
    Outlines,
    Digits,
}

/// Ever more thorough searches, each made only when it is asked for.
pub fn passes(picture: &RgbImage) -> impl Iterator<Item = Pass> {
    let pixels = picture.width() as f32 * picture.height() as f32;
    let mut shrinks = [COARSE_PIXELS, FINE_PIXELS]
        .map(|most| (pixels / most).sqrt().ceil() as usize)
        .to_vec();
    shrinks.dedup();
    shrinks
        .into_iter()
        .filter_map(|shrink| Pyramid::new(picture, shrink))
        .map(Rc::new)
        .flat_map(|copy| {
            Binarisation::ALL
                .into_iter()
                .map(move |marking| Pass::new(Rc::clone(&copy), marking))
        })
}

impl Pass {
    fn new(copy: Rc<Pyramid>, marking: Binarisation) -> Self {
        let mask = marking.apply(copy.base());
        let blobs = blob::trace(&mask, marking.offset());
        let mut batches: VecDeque<_> = cell_groups::propose(&blobs)
            .into_iter()
            .map(Batch::Cells)
            .collect();
        // Beyond the first two, groups of cells are mostly keypads and tables, so they wait their turn.
        for batch in [Batch::Digits, Batch::Outlines] {
            batches.insert(batches.len().min(2), batch);
        }
        Self {
            mask,
            copy,
            blobs,
            batches,
            tried: Vec::new(),
        }
    }

    /// The lattices of the next batch, best first. None is a rival of a place that is `taken`.
    pub fn next_lattices(&mut self, taken: &[Frame]) -> Option<Vec<FittedGrid>> {
        let shrink = self.copy.downscale;
        self.blobs.retain(|blob| {
            !taken
                .iter()
                .any(|place| place.contains(blob.centre * shrink))
        });
        let guesses = match self.batches.pop_front()? {
            Batch::Cells(guesses) => guesses,
            Batch::Outlines => outlines::propose(&self.blobs, self.copy.size()),
            Batch::Digits => digit_groups::propose(&self.blobs),
        };
        let mut lattices = Vec::new();
        for guess in guesses {
            let place = Frame::of(&guess.corners().map(|corner| corner * shrink));
            let is_new = (self.tried.len() < MOST_GUESSES || guess.spacing.is_some())
                && !self.tried.iter().any(|tried| tried.duplicates(&guess));
            if is_new
                && guess.is_plausible(self.copy.size())
                && !taken.iter().any(|taken| taken.overlaps(&place))
            {
                lattices.extend(
                    fit::fit(&self.copy, &guess).filter(|lattice| lattice.score >= WEAKEST_GRID),
                );
                self.tried.push(guess);
            }
        }
        let promise =
            |lattice: &FittedGrid| lattice.score + SIZE_BONUS * lattice.location.size() as f32;
        lattices.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
        Some(lattices)
    }
}
