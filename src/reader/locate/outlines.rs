//! Proposes large contours as the outline of a board.

use super::blob::Blob;
use super::proposal::{Proposal, SIZES};
use crate::geometry::Point;

/// An outline is at least this many pixels each way.
const SMALLEST_OUTLINE: f32 = 54.0;
/// A board holds at least this many marks of a digit's size that stand free of its lines.
const FEWEST_MARKS: usize = 4;
/// Only the largest are tried.
const MOST_OUTLINES: usize = 6;

pub(super) fn propose(blobs: &[Blob], picture: Point) -> Vec<Proposal> {
    let is_squarish = |size: Point| (0.6..2.2).contains(&(size.x / size.y));
    let mut outlines: Vec<_> = blobs
        .iter()
        .filter(|blob| blob.size.min() >= SMALLEST_OUTLINE && is_squarish(blob.size))
        // A large cell, or a box, is a hole that others outgrow many times over.
        .filter(|blob| {
            !blob.is_hole || blob.contains_glyph && blob.size.max() > picture.min() / 2.2
        })
        .collect();
    outlines.retain(|outline| {
        let inside = |blob: &&Blob| ((blob.centre - outline.centre).abs() * 2.0) < outline.size;
        let digit_sized =
            |blob: &&Blob| !blob.is_hole && (0.015..0.15).contains(&(blob.size.y / outline.size.y));
        blobs
            .iter()
            .filter(inside)
            .filter(digit_sized)
            .nth(FEWEST_MARKS - 1)
            .is_some()
    });
    outlines.sort_by(|a, b| b.size.min().total_cmp(&a.size.min()));
    outlines.truncate(MOST_OUTLINES);
    let mut guesses = Vec::new();
    for size in SIZES {
        for blob in &outlines {
            // A board without a border has no corners, and then only its bounding box is right.
            guesses.push(Proposal::axis_aligned(
                blob.centre - blob.size / 2.0,
                blob.size,
                size,
            ));
            guesses.extend(Proposal::with_corners(blob.corners(), size));
        }
        if is_squarish(picture) {
            guesses.push(Proposal::axis_aligned(Point::zeros(), picture, size));
        }
    }
    guesses
}
