//! Reads the digits of a classified grid, and gathers the evidence for the decision.

use image::RgbImage;

use super::classified_grid::ClassifiedGrid;
use super::decide::{CellContent, CellEvidence, Evidence};
use super::locate::GridLocation;
use super::ocr::{self, CellAppearance, DigitBounds, DigitRecogniser, GlyphPrediction};
use super::orientation::OrientedGlyphs;
use super::sample::Patch;
use super::statistics::median;
use crate::board::Shape;
use crate::geometry::Frame;

/// A cell goes to the glyph network if its probability of holding a glyph is at least this.
const MIN_GLYPH_PROBABILITY: f32 = 0.002;
/// A cell without a digit is searched for pencil marks if its probability of holding anything is at
/// least this.
const MIN_NOTES_PROBABILITY: f32 = 0.03;
/// A digit that is read with more confidence than this is not an outlier, even if it differs from
/// its other copies. A clue and an entry can differ that much by their ink alone.
const MAX_OUTLIER_CONFIDENCE: f32 = 0.99998;

pub(super) struct GridReading {
    /// Rotated so that its digits are upright.
    pub location: GridLocation,
    pub evidence: Evidence,
    /// For each cell, what the glyph network was shown.
    pub patches: Vec<Option<Patch>>,
    pub may_have_notes: Vec<bool>,
    pub is_dark: bool,
    /// As a share of a cell's height.
    pub digit_height: f32,
}

impl GridReading {
    pub fn new(
        image: &RgbImage,
        grid: ClassifiedGrid,
        recogniser: &dyn DigitRecogniser,
        default_shape: Option<Shape>,
    ) -> Self {
        let ClassifiedGrid {
            mut location,
            rectified,
            tiles,
            mut layout,
        } = grid;
        let size = location.size();

        let glyph_tiles: Vec<_> = rectified
            .cell_tiles()
            .filter(|&tile| tiles[tile].content.glyph > MIN_GLYPH_PROBABILITY)
            .collect();
        let regions: Vec<_> = glyph_tiles
            .iter()
            .map(|&tile| {
                let has_digit = tiles[tile].content.glyph > 0.5;
                (rectified.tiles[tile], tiles[tile].digit_bounds, has_digit)
            })
            .collect();
        let frames = ocr::digit_frames(&regions);
        let OrientedGlyphs {
            orientation,
            patches,
            glyphs,
        } = OrientedGlyphs::upright(&Patch::extract_all(image, &frames));
        let glyphs = recogniser.recognise_digits(&patches, ocr::rescore_by_similarity(&glyphs));
        let bounds: Vec<_> = regions.iter().map(|&(_, bounds, _)| bounds).collect();
        let outliers = ocr::find_outliers(&glyphs, &bounds);
        let is_partial =
            has_digits_above(size, &glyphs) || has_digits_in_gaps(image, &location, &regions);

        // The tile of each cell of the upright board.
        let mut cell_tiles: Vec<_> = rectified.cell_tiles().collect();
        for _ in 0..orientation.turns {
            location = location.rotated_ccw();
            layout.rotate(size);
            cell_tiles = (0..cell_tiles.len())
                .map(|index| cell_tiles[index % size * size + size - 1 - index / size])
                .collect();
        }

        let (mut cells, mut appearances) = (Vec::new(), Vec::new());
        let (mut cell_patches, mut may_have_notes) = (Vec::new(), Vec::new());
        for tile in cell_tiles {
            let index = glyph_tiles.binary_search(&tile).ok();
            let glyph = index.map(|index| &glyphs[index]);
            let patch = index.map(|index| patches[index].clone());
            let mut cell = CellEvidence::new(&tiles[tile], glyph, size);
            cell.is_at_image_edge = !rectified.tiles[tile].is_within(image);
            cell.is_outlier = index.is_some_and(|index| outliers[index])
                && cell.confidence() < MAX_OUTLIER_CONFIDENCE;
            let is_blank = cell.best() == CellContent::Blank;
            appearances.push(CellAppearance {
                background: rectified.backgrounds[tile],
                is_blank,
                digit: cell
                    .best()
                    .digit()
                    .zip(patch.as_ref().map(|patch| patch.style)),
                handwritten: glyph
                    .filter(|_| cell.is_digit())
                    .map_or(0.0, |glyph| glyph.handwritten),
            });
            may_have_notes
                .push(is_blank && 1.0 - tiles[tile].content.blank > MIN_NOTES_PROBABILITY);
            cell_patches.push(patch);
            cells.push(cell);
        }
        let roles = ocr::predict_roles(&appearances);
        for (cell, wrong) in cells.iter_mut().zip(roles.wrong) {
            cell.marked_wrong = wrong;
        }

        let cell_height = location.frame().down.norm() / size as f32;
        Self {
            evidence: Evidence {
                size,
                layout,
                variants: ocr::detect_variants(&rectified, &tiles),
                is_mirrored: orientation.is_mirrored,
                is_partial,
                overlaps_another: false,
                cells,
                splits: roles.splits,
                default_shape,
            },
            patches: cell_patches,
            may_have_notes,
            is_dark: rectified.is_dark(),
            digit_height: median(frames.iter().map(|frame| frame.down.norm())) / cell_height,
            location,
        }
    }
}

/// Whether many digits are too high for the grid, as on a 6×6 that is part of a 9×9.
fn has_digits_above(size: usize, glyphs: &[GlyphPrediction]) -> bool {
    let is_too_high = |glyph: &&GlyphPrediction| glyph.digits.iter().skip(size).sum::<f32>() > 0.5;
    // Allow a few high digits, since they may be text that covers the board.
    glyphs.iter().filter(is_too_high).count() > size / 2
}

/// Whether the grid has skipped a row or a column of cells as if it were a gap between boxes.
fn has_digits_in_gaps(
    image: &RgbImage,
    location: &GridLocation,
    regions: &[(Frame, DigitBounds, bool)],
) -> bool {
    // A tile beside a gap is larger and its digit is off centre, so use the smallest tile's bounds.
    let digits = regions.iter().filter(|(.., has_digit)| *has_digit);
    let smallest = digits.min_by(|a, b| a.0.area().total_cmp(&b.0.area()));
    let gaps = location.gaps();
    let Some(&(_, bounds, _)) = smallest.filter(|_| !gaps.is_empty()) else {
        return false;
    };
    let gaps: Vec<_> = gaps.iter().map(|&gap| (gap, bounds, true)).collect();
    let glyphs = ocr::classify_glyphs(&Patch::extract_all(image, &ocr::digit_frames(&gaps)));
    // The digit 1 is left out, because a terminal draws its gaps with `|`.
    let is_digit = |glyph: &&GlyphPrediction| glyph.digits[1..].iter().any(|&digit| digit > 0.5);
    glyphs.iter().filter(is_digit).count() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_eights_cannot_be_on_a_six_by_six() {
        let mut eight = GlyphPrediction::default();
        eight.digits[7] = 0.9;
        let eights = vec![eight; 8];
        assert!(has_digits_above(6, &eights[..4]));
        assert!(!has_digits_above(6, &eights[..2]));
        assert!(!has_digits_above(9, &eights));
    }
}
