//! Proposes that a large contour, or the whole image, is the outline of a board.

use super::blob::Blob;
use super::proposal::{Proposal, SIZES};
use crate::geometry::Point;

/// The shortest side of an outline, in pixels.
const MIN_OUTLINE_SIDE: f32 = 54.0;
/// The number of digit-sized blobs that an outline must contain.
const MIN_GLYPHS: usize = 4;
/// The number of outlines that are proposed, starting from the largest.
const MAX_OUTLINES: usize = 6;

pub(super) fn propose(blobs: &[Blob], image_size: Point) -> Vec<Proposal> {
    let mut outlines: Vec<_> = blobs
        .iter()
        .filter(|blob| has_board_shape(blob, image_size) && contains_enough_glyphs(blob, blobs))
        .collect();
    outlines.sort_by(|a, b| b.size.min().total_cmp(&a.size.min()));
    outlines.truncate(MAX_OUTLINES);
    let mut proposals = Vec::new();
    for size in SIZES {
        for blob in &outlines {
            // A board without an outer border has no corners, so its bounding box is tried too.
            let top_left = blob.centre - blob.size / 2.0;
            proposals.push(Proposal::axis_aligned(top_left, blob.size, size));
            proposals.extend(Proposal::from_corners(blob.corners(), size));
        }
        if is_roughly_square(image_size) {
            proposals.push(Proposal::axis_aligned(Point::zeros(), image_size, size));
        }
    }
    proposals
}

fn has_board_shape(blob: &Blob, image_size: Point) -> bool {
    // A hole is usually just a cell or a box, unless it spans much of the image.
    let is_large = || blob.contains_glyph && blob.size.max() > image_size.min() / 2.2;
    blob.size.min() >= MIN_OUTLINE_SIDE
        && is_roughly_square(blob.size)
        && (!blob.is_hole || is_large())
}

fn is_roughly_square(size: Point) -> bool {
    (0.6..2.2).contains(&(size.x / size.y))
}

fn contains_enough_glyphs(outline: &Blob, blobs: &[Blob]) -> bool {
    let glyphs = blobs.iter().filter(|blob| {
        let is_inside = (blob.centre - outline.centre).abs() * 2.0 < outline.size;
        is_inside && !blob.is_hole && (0.015..0.15).contains(&(blob.size.y / outline.size.y))
    });
    glyphs.take(MIN_GLYPHS).count() == MIN_GLYPHS
}
