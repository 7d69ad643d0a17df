//! Finds the grids in an image.
//!
//! A [`Pass`] traces the contours of a downscaled, binarised copy of the image. Three kinds of
//! contour each propose where a board may be: a large outline (`outlines`), a group of equal cells
//! (`cell_groups`) and a group of equal digits (`digit_groups`). `fit` then adjusts every proposal
//! to evenly spaced lines, and scores it. `sheet` finds the separate boards on a page of many.

mod blob;
mod cell_groups;
mod digit_groups;
mod fit;
mod location;
mod mask;
mod outlines;
mod proposal;
mod pyramid;
mod sheet;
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

/// The most pixels in the first copy that is searched. Most boards are large enough in it.
const MAX_COARSE_PIXELS: f32 = 250_000.0;
/// The most pixels in the second copy, which shows small boards and faint lines.
const MAX_FINE_PIXELS: f32 = 2_400_000.0;
/// The number of proposals that one pass may fit, plus as many again for each board that is found.
const MAX_PROPOSALS: usize = 48;
/// The score below which a fitted grid is not worth reading.
const MIN_GRID_SCORE: f32 = 0.25;
/// Added to a grid's score for each row, because a part of a board fits as well as the whole.
const SIZE_BONUS: f32 = 0.08;

/// One search of the image. Its proposals are fitted only when they are asked for.
pub struct Pass {
    /// The binary image whose contours were traced.
    pub mask: Rc<GrayImage>,
    /// Whether no later pass uses a larger copy of the image.
    pub is_full_scale: bool,
    pyramid: Rc<Pyramid>,
    blobs: Vec<Blob>,
    /// The most promising first.
    batches: VecDeque<Batch>,
    fitted: Vec<Proposal>,
}

/// Rival proposals for one board. Most are made only when their turn comes, since by then their
/// blobs may belong to a board that has been read.
enum Batch {
    /// A placeholder, which expands into one `Cells` batch for each group of cells when its turn
    /// comes.
    CellGroups,
    Cells(Vec<Proposal>),
    Outlines,
    Digits,
}

/// Searches from the quickest to the most thorough. Each is prepared only when it is asked for.
pub fn passes(image: &RgbImage) -> impl Iterator<Item = Pass> {
    let pixels = image.width() as f32 * image.height() as f32;
    let [coarse, fine] =
        [MAX_COARSE_PIXELS, MAX_FINE_PIXELS].map(|max| (pixels / max).sqrt().ceil() as usize);
    let mut downscales = vec![coarse, fine];
    downscales.dedup();
    downscales
        .into_iter()
        .filter_map(|downscale| Pyramid::new(image, downscale))
        .map(Rc::new)
        .flat_map(move |pyramid| {
            Binarisation::ALL.into_iter().map(move |binarisation| {
                let mask = binarisation.apply(pyramid.base());
                Pass {
                    blobs: blob::trace(&mask, binarisation.offset()),
                    mask: Rc::new(mask),
                    is_full_scale: pyramid.downscale == fine as f32,
                    pyramid: Rc::clone(&pyramid),
                    batches: VecDeque::from([Batch::CellGroups]),
                    fitted: Vec::new(),
                }
            })
        })
}

impl Pass {
    /// The outline of each board that has one, in the image's coordinates.
    pub fn board_outlines(&self) -> Vec<Frame> {
        let outlines = sheet::board_outlines(&self.blobs).into_iter();
        outlines
            .map(|outline| outline.zoomed(self.pyramid.downscale))
            .collect()
    }

    /// Whether there is an outline of the same size as `board`, somewhere else in the image.
    pub fn has_outline_like(&self, board: &Frame) -> bool {
        sheet::has_outline_like(&self.blobs, &board.zoomed(1.0 / self.pyramid.downscale))
    }

    /// A new search of only the contours inside `area`.
    pub fn within(&self, area: &Frame) -> Self {
        let area = area.zoomed(1.0 / self.pyramid.downscale);
        let blobs = self.blobs.iter().filter(|blob| area.contains(blob.centre));
        Self {
            mask: Rc::clone(&self.mask),
            is_full_scale: self.is_full_scale,
            pyramid: Rc::clone(&self.pyramid),
            blobs: blobs.cloned().collect(),
            batches: VecDeque::from([Batch::CellGroups]),
            fitted: Vec::new(),
        }
    }

    /// Fits the next batch of proposals, and returns the best first. None overlaps a board in
    /// `found`.
    pub fn next_batch(&mut self, found: &[Frame]) -> Option<Vec<FittedGrid>> {
        let scale = 1.0 / self.pyramid.downscale;
        let found: Vec<_> = found.iter().map(|board| board.zoomed(scale)).collect();
        self.blobs
            .retain(|blob| !found.iter().any(|board| board.contains(blob.centre)));
        let mut grids = Vec::new();
        for proposal in self.next_proposals()? {
            // A proposal with exact spacing is only scored, which is cheap.
            let is_affordable =
                self.fitted.len() < MAX_PROPOSALS * (1 + found.len()) || proposal.spacing.is_some();
            let frame = Frame::of(&proposal.corners());
            if is_affordable
                && !self.fitted.iter().any(|other| other.duplicates(&proposal))
                && proposal.is_plausible(self.pyramid.size())
                && !found.iter().any(|board| board.overlaps(&frame))
            {
                let grid = fit::fit(&self.pyramid, &proposal);
                grids.extend(grid.filter(|grid| grid.score >= MIN_GRID_SCORE));
                self.fitted.push(proposal);
            }
        }
        let rank = |grid: &FittedGrid| grid.score + SIZE_BONUS * grid.location.size() as f32;
        grids.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        Some(grids)
    }

    fn next_proposals(&mut self) -> Option<Vec<Proposal>> {
        match self.batches.pop_front()? {
            Batch::CellGroups => {
                let groups = cell_groups::propose(&self.blobs).into_iter();
                self.batches.extend(groups.map(Batch::Cells));
                // Try outlines and digits after the first two groups of cells, because later groups
                // are mostly keypads and tables.
                for batch in [Batch::Digits, Batch::Outlines] {
                    self.batches.insert(self.batches.len().min(2), batch);
                }
                self.next_proposals()
            }
            Batch::Cells(proposals) => Some(proposals),
            Batch::Outlines => Some(outlines::propose(&self.blobs, self.pyramid.size())),
            Batch::Digits => Some(digit_groups::propose(&self.blobs)),
        }
    }
}
