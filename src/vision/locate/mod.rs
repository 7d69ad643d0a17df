//! Finds the grids in a picture.
//!
//! Contours propose and the lattice decides. Three kinds of contour each suggest where a board may
//! be: a large outline, a group of equal cells, a group of equal digits. Every such guess is then
//! straightened, fitted with evenly spaced lines and scored in the same way.

mod axis;
mod blob;
mod cell_groups;
mod digit_groups;
mod fit;
mod guess;
mod mask;
mod outlines;
mod plane;
mod small_copy;
mod straight;
mod walls;

use std::collections::VecDeque;
use std::rc::Rc;

use image::{GrayImage, RgbImage};

use super::Frame;
pub(crate) use fit::Grid;
use guess::Guess;
use mask::Marking;
use small_copy::SmallCopy;
pub(crate) use walls::Boxes;

/// The first copy searched has at most this many pixels. Most boards are large enough in it.
const COARSE_PIXELS: f32 = 420_000.0;
/// The second, for small boards and faint lines.
const FINE_PIXELS: f32 = 2_400_000.0;
/// Guesses that are fitted in one pass. Only a page full of grids has more.
const MOST_GUESSES: usize = 48;
/// Grids of one size that a batch offers for reading.
const MOST_RIVALS: usize = 3;
/// A grid that scores less is not worth reading.
const WEAKEST_GRID: f32 = 0.25;
/// A part of a board fits as well as the whole, so a larger grid goes first by this much a row.
const SIZE_BONUS: f32 = 0.08;
/// A fit is moved by at most this many cells.
const MOST_SLIDES: usize = 3;
/// It is moved if it scores enough to be on a lattice, but too little to be surely in place.
const SLIDE_FROM: f32 = 0.5;
const SLIDE_UNTIL: f32 = 1.1;

/// One search of the picture. Its guesses are fitted only as they are asked for.
pub(crate) struct Pass {
    /// The pixels whose contours were followed.
    pub mask: GrayImage,
    copy: Rc<SmallCopy>,
    /// Rival guesses for one place are a batch. The most promising batch comes first.
    batches: VecDeque<Vec<Guess>>,
    tried: Vec<Guess>,
}

/// Ever more thorough searches, each made only when it is asked for.
pub(crate) fn passes(picture: &RgbImage) -> impl Iterator<Item = Pass> {
    let pixels = picture.width() as f32 * picture.height() as f32;
    let mut shrinks = [COARSE_PIXELS, FINE_PIXELS]
        .map(|most| (pixels / most).sqrt().ceil() as usize)
        .to_vec();
    shrinks.dedup();
    shrinks
        .into_iter()
        .filter_map(|shrink| SmallCopy::new(picture, shrink))
        .map(Rc::new)
        .flat_map(|copy| {
            Marking::ALL
                .into_iter()
                .map(move |marking| Pass::new(Rc::clone(&copy), marking))
        })
}

impl Pass {
    fn new(copy: Rc<SmallCopy>, marking: Marking) -> Self {
        let mask = marking.apply(copy.grey());
        let blobs = blob::trace(&mask, marking.offset());
        let mut batches = VecDeque::from(cell_groups::propose(&blobs));
        // Beyond the first, groups of cells are mostly keypads and tables, so they wait their turn.
        let others = [
            outlines::propose(&blobs, copy.size()),
            digit_groups::propose(&blobs),
        ];
        for batch in others.into_iter().rev() {
            batches.insert(batches.len().min(1), batch);
        }
        Self {
            mask,
            copy,
            batches,
            tried: Vec::new(),
        }
    }

    /// The grids of the next batch, best first. `is_taken` rules out places in the picture.
    pub fn next_grids(&mut self, is_taken: impl Fn(&Frame) -> bool) -> Option<Vec<Grid>> {
        let batch = self.batches.pop_front()?;
        let mut sizes: Vec<_> = batch.iter().map(|guess| guess.size).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let mut grids = Vec::new();
        for size in sizes.into_iter().rev() {
            let mut fits = self.fit_all(
                batch.iter().copied().filter(|guess| guess.size == size),
                &is_taken,
            );
            // A lattice may be only a part of the board, or go on past it. Slide to where it fits best.
            for _ in 0..MOST_SLIDES {
                let Some((guess, best)) = fits.first() else {
                    break;
                };
                if best.score < SLIDE_FROM || best.score >= SLIDE_UNTIL && best.has_boxes() {
                    break;
                }
                fits.extend(self.fit_all(guess.neighbours(), &is_taken));
                fits.sort_by(|a, b| b.1.score.total_cmp(&a.1.score));
            }
            grids.extend(fits.into_iter().take(MOST_RIVALS).map(|(_, grid)| grid));
        }
        grids.retain(|grid| grid.score >= WEAKEST_GRID);
        let promise = |grid: &Grid| grid.score + SIZE_BONUS * grid.location.size() as f32;
        grids.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
        Some(grids)
    }

    /// Fits the guesses that are new, and sorts them best first.
    fn fit_all(
        &mut self,
        guesses: impl IntoIterator<Item = Guess>,
        is_taken: impl Fn(&Frame) -> bool,
    ) -> Vec<(Guess, Grid)> {
        let mut fits = Vec::new();
        for guess in guesses {
            let place = Frame::of(&guess.corners().map(|corner| corner * self.copy.shrink));
            let is_new = (self.tried.len() < MOST_GUESSES || guess.spacing.is_some())
                && !self.tried.iter().any(|tried| tried.repeats(&guess));
            if is_new && guess.is_within(self.copy.size()) && !is_taken(&place) {
                fits.extend(fit::fit(&self.copy, &guess).map(|grid| (guess, grid)));
                self.tried.push(guess);
            }
        }
        fits.sort_by(|a, b| b.1.score.total_cmp(&a.1.score));
        fits
    }
}
