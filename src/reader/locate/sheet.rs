//! Finds the outline of each board on a sheet of puzzles.

use std::ops::Range;

use super::blob::Blob;
use crate::geometry::Frame;

/// The side of the smallest outline whose cells can be resolved, in pixels.
const MIN_OUTLINE_SIDE: f32 = 36.0;
/// The side of a cell as a share of its board's, for boards of 6 to 9 rows with their lines.
const CELL_SIDE_SHARE: Range<f32> = 0.075..0.19;
/// The number of cells that a board's outline must contain. One box has at most 9.
const MIN_CELLS: usize = 20;

/// The contours that each enclose the cells of one board, from top to bottom.
pub(super) fn board_outlines(blobs: &[Blob]) -> Vec<Frame> {
    let mut candidates: Vec<_> = blobs.iter().filter(|blob| is_square(blob)).collect();
    // A board's border can give several nested contours. The innermost is the closest fit.
    candidates.sort_by(|a, b| a.size.x.total_cmp(&b.size.x));
    let mut outlines: Vec<Frame> = Vec::new();
    for candidate in candidates {
        let frame = candidate.frame();
        let encloses_another = outlines.iter().any(|other| frame.contains(other.centre));
        if !encloses_another && encloses_cells(candidate, blobs) {
            outlines.push(frame);
        }
    }
    outlines.sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
    outlines
}

/// Whether a contour has the size of `board`, and lies elsewhere.
pub(super) fn has_outline_like(blobs: &[Blob], board: &Frame) -> bool {
    blobs.iter().any(|blob| {
        is_square(blob)
            && (0.8..1.25).contains(&(blob.size.x / board.across.norm()))
            && !board.contains(blob.centre)
    })
}

fn is_square(blob: &Blob) -> bool {
    blob.size.min() >= MIN_OUTLINE_SIDE && (0.8..1.25).contains(&blob.aspect())
}

fn encloses_cells(outline: &Blob, blobs: &[Blob]) -> bool {
    let cells = blobs.iter().filter(|blob| {
        let share = blob.size.component_div(&outline.size);
        blob.is_hole
            && share.iter().all(|share| CELL_SIDE_SHARE.contains(share))
            && (blob.centre - outline.centre).abs() * 2.0 < outline.size
    });
    cells.take(MIN_CELLS).count() == MIN_CELLS
}
