//! Marks the pixels whose contours may outline a board, a cell or a digit.

use image::GrayImage;
use imageproc::contrast::adaptive_threshold;

/// A step in brightness, in levels, that the faintest drawn lines exceed and flat colour does not.
const FAINT_STEP: u8 = 4;
/// One that texture and compression noise do not exceed.
const STRONG_STEP: u8 = 22;
/// Ink is this many levels darker than its surroundings; a camera's noise is not.
const INK_DEPTH: i32 = 4;
/// The reach of those surroundings in pixels: more than a line's width, less than a cell's.
const INK_RADIUS: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub(super) enum Binarisation {
    /// Edges, so that dark themes, tiles and faint lines need no special case.
    Edges { step: u8 },
    /// What is darker than its surroundings. Blur widens edges until cells close up, but not this.
    Ink,
}

impl Binarisation {
    pub const ALL: [Self; 3] = [
        Self::Edges { step: FAINT_STEP },
        Self::Ink,
        Self::Edges { step: STRONG_STEP },
    ];

    /// The mask has a clear border, without which `find_contours` loses a tightly cropped grid.
    pub fn apply(self, grey: &GrayImage) -> GrayImage {
        let width = grey.width() as usize;
        let mut mask = GrayImage::new(grey.width() + 2, grey.height() + 2);
        let inner_rows = mask
            .chunks_exact_mut(width + 2)
            .skip(1)
            .map(|row| &mut row[1..]);
        match self {
            Self::Edges { step } => {
                let rows = grey.chunks_exact(width);
                for (marks, (upper, lower)) in inner_rows.zip(rows.clone().zip(rows.skip(1))) {
                    let blocks = upper
                        .iter()
                        .zip(&upper[1..])
                        .zip(lower.iter().zip(&lower[1..]));
                    for (mark, ((&a, &b), (&c, &d))) in marks.iter_mut().zip(blocks) {
                        let range = a.max(b).max(c.max(d)) - a.min(b).min(c.min(d));
                        *mark = u8::from(range > step) * u8::MAX;
                    }
                }
            }
            Self::Ink => {
                let paper = adaptive_threshold(grey, INK_RADIUS, INK_DEPTH);
                for (marks, paper) in inner_rows.zip(paper.chunks_exact(width)) {
                    for (mark, paper) in marks.iter_mut().zip(paper) {
                        *mark = !paper;
                    }
                }
            }
        }
        mask
    }

    /// What to add to the index of a mask's pixel to reach its centre in the grey copy.
    pub fn offset(self) -> f32 {
        match self {
            Self::Edges { .. } => 0.0,
            Self::Ink => -0.5,
        }
    }
}
