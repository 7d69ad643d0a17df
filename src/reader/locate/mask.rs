//! Binarises a greyscale image, so that contours in the mask outline boards, cells and digits.

use image::GrayImage;
use imageproc::contrast::adaptive_threshold;

/// The gradient, in levels, that separates the faintest drawn lines from flat colour.
const FAINT_EDGE_THRESHOLD: u8 = 4;
/// The gradient, in levels, that separates strong lines from texture and compression noise.
const STRONG_EDGE_THRESHOLD: u8 = 22;
/// The darkness relative to the local mean, in levels, that separates ink from a camera's noise.
const ADAPTIVE_OFFSET: i32 = 4;
/// The radius of that local mean, in pixels. It is wider than a line and narrower than a cell.
const ADAPTIVE_RADIUS: u32 = 6;

/// A way to decide which pixels are foreground.
#[derive(Clone, Copy, Debug)]
pub(super) enum Binarisation {
    /// Pixels at a change of brightness. This treats dark themes, tiles and faint lines alike.
    Edges { threshold: u8 },
    /// Pixels that are darker than their surroundings. This suits blurred photos, whose edges are
    /// so wide that they fill the cells.
    AdaptiveThreshold,
}

impl Binarisation {
    /// Every method, in the order in which they are tried.
    pub const ALL: [Self; 3] = [
        Self::Edges {
            threshold: FAINT_EDGE_THRESHOLD,
        },
        Self::AdaptiveThreshold,
        Self::Edges {
            threshold: STRONG_EDGE_THRESHOLD,
        },
    ];

    /// Returns a mask in which the foreground is 255. It has an empty margin of one pixel, without
    /// which `find_contours` would lose a tightly cropped grid.
    pub fn apply(self, grey: &GrayImage) -> GrayImage {
        let width = grey.width() as usize;
        let mut mask = GrayImage::new(grey.width() + 2, grey.height() + 2);
        let mask_rows = mask
            .chunks_exact_mut(width + 2)
            .skip(1)
            .map(|row| &mut row[1..]);
        match self {
            Self::Edges { threshold } => {
                let rows = grey.chunks_exact(width);
                for (mask_row, (upper, lower)) in mask_rows.zip(rows.clone().zip(rows.skip(1))) {
                    find_edges(mask_row, upper, lower, threshold);
                }
            }
            Self::AdaptiveThreshold => {
                let background = adaptive_threshold(grey, ADAPTIVE_RADIUS, ADAPTIVE_OFFSET);
                for (mask_row, row) in mask_rows.zip(background.chunks_exact(width)) {
                    for (pixel, background) in mask_row.iter_mut().zip(row) {
                        *pixel = !background;
                    }
                }
            }
        }
        mask
    }

    /// What to add to the indices of a pixel of the mask to get its centre in the greyscale image.
    pub fn offset(self) -> f32 {
        match self {
            Self::Edges { .. } => 0.0,
            Self::AdaptiveThreshold => -0.5,
        }
    }
}

/// Thresholds the morphological gradient: the range of levels in each 2×2 block of two rows.
fn find_edges(mask_row: &mut [u8], upper: &[u8], lower: &[u8], threshold: u8) {
    let upper_pairs = upper.iter().zip(&upper[1..]);
    let lower_pairs = lower.iter().zip(&lower[1..]);
    for (pixel, ((&a, &b), (&c, &d))) in mask_row.iter_mut().zip(upper_pairs.zip(lower_pairs)) {
        let range = a.max(b).max(c.max(d)) - a.min(b).min(c.min(d));
        *pixel = u8::from(range > threshold) * u8::MAX;
    }
}
