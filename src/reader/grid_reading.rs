//! Reads the digits of a surveyed grid, whichever way up it lies.

use image::RgbImage;

use super::decide::evidence::{CellEvidence, Evidence, Symbol};
use super::survey::Survey;
use crate::board::Shape;
use crate::geometry::Frame;
use crate::reader::locate::GridLocation;
use crate::reader::ocr::{self, CellAppearance, DigitBounds, DigitRecogniser, GlyphPrediction};
use crate::reader::sample::Patch;
use crate::reader::statistics::median;

/// A cell is shown to the digit reader if the survey gives a digit in it this probability.
const WORTH_READING: f32 = 0.002;
/// And it is searched for pencil marks if the survey gives those this probability.
const WORTH_A_CLOSE_UP: f32 = 0.03;
/// If less of the marks than this share are digits, the picture may be on its side or upside down.
const UPRIGHT: f32 = 0.9;
/// Another way up must raise that share by this much, since most pictures are upright.
const BETTER_TURN: f32 = 0.08;

pub(super) struct GridReading {
    /// Turned so that its digits are upright.
    pub location: GridLocation,
    pub evidence: Evidence,
    /// By rows: what the digit reader was shown.
    pub patches: Vec<Option<Patch>>,
    pub may_have_notes: Vec<bool>,
    pub is_dark: bool,
    /// As a share of a cell's height.
    pub digit_height: f32,
}

impl GridReading {
    pub fn new(
        picture: &RgbImage,
        survey: Survey,
        reader: &dyn DigitRecogniser,
        assumed: Option<Shape>,
    ) -> Self {
        let Survey {
            mut location,
            grid,
            tiles,
            mut layout,
        } = survey;
        let size = location.size();
        let mut order: Vec<_> = grid.cell_tiles().collect();
        let marked: Vec<_> = grid
            .cell_tiles()
            .filter(|&tile| tiles[tile].content.glyph > WORTH_READING)
            .collect();
        let has_digit = |tile: usize| tiles[tile].content.glyph > 0.5;
        let places: Vec<_> = marked
            .iter()
            .map(|&tile| (grid.tiles[tile], tiles[tile].digit_bounds, has_digit(tile)))
            .collect();
        let frames = ocr::digit_frames(&places);
        let mut patches = Patch::extract_all(picture, &frames);
        let (View { turns, is_mirrored }, glyphs) = read_upright(&mut patches);
        let glyphs = reader.recognise_digits(&patches, ocr::rescore_by_similarity(&glyphs));
        if has_higher_digits(&glyphs, size) || has_digits_in_gaps(picture, &location, &places) {
            layout.lead = 0.0;
        }
        let digit_places: Vec<_> = places.iter().map(|&(_, place, _)| place).collect();
        let is_odd = ocr::find_outliers(&glyphs, &digit_places);
        for _ in 0..turns {
            location = location.rotated_ccw();
            layout.turn(size);
            order = (0..order.len())
                .map(|nth| order[nth % size * size + size - 1 - nth / size])
                .collect();
        }
        let nth_marked = |tile: usize| marked.binary_search(&tile).ok();
        let (mut cells, looks): (Vec<_>, Vec<_>) = (order.iter())
            .map(|&tile| {
                let glyph = nth_marked(tile).map(|nth| &glyphs[nth]);
                let cell = CellEvidence {
                    is_at_picture_edge: !grid.tiles[tile].is_within(picture),
                    is_odd: nth_marked(tile).is_some_and(|nth| is_odd[nth]),
                    ..CellEvidence::new(&tiles[tile], glyph, size)
                };
                let look = CellAppearance {
                    background: grid.backgrounds[tile],
                    is_blank: cell.best() == Symbol::Blank,
                    digit: cell
                        .best()
                        .digit()
                        .zip(nth_marked(tile).map(|nth| patches[nth].style)),
                    handwritten: glyph
                        .filter(|_| cell.is_digit())
                        .map_or(0.0, |glyph| glyph.handwritten),
                };
                (cell, look)
            })
            .unzip();
        let roles = ocr::predict_roles(&looks);
        for (cell, wrong) in cells.iter_mut().zip(roles.wrong) {
            cell.looks_wrong = wrong;
        }
        let may_have_notes = |(&tile, cell): (&usize, &CellEvidence)| {
            cell.best() == Symbol::Blank && 1.0 - tiles[tile].content.blank > WORTH_A_CLOSE_UP
        };
        Self {
            may_have_notes: order.iter().zip(&cells).map(may_have_notes).collect(),
            evidence: Evidence {
                is_mirrored,
                size,
                layout,
                marks: ocr::detect_variants(&grid, &tiles),
                cells,
                splits: roles.splits,
                assumed,
            },
            patches: order
                .iter()
                .map(|&tile| nth_marked(tile).map(|nth| patches[nth].clone()))
                .collect(),
            is_dark: grid.is_dark(),
            digit_height: median(frames.iter().map(|frame| frame.down.norm())) * size as f32
                / location.frame().down.norm(),
            location,
        }
    }
}

/// Whether the grid is part of a larger board, as a 6×6 with 7s, 8s and 9s is.
fn has_higher_digits(glyphs: &[GlyphPrediction], size: usize) -> bool {
    let is_higher = |glyph: &&GlyphPrediction| glyph.digits.iter().skip(size).sum::<f32>() > 0.5;
    // A few may be text that lies over it.
    glyphs.iter().filter(is_higher).count() > size / 2
}

/// Whether the grid has left out a row or column as a gap between boxes. The rules cannot tell.
fn has_digits_in_gaps(
    picture: &RgbImage,
    location: &GridLocation,
    places: &[(Frame, DigitBounds, bool)],
) -> bool {
    // A tile beside a gap is larger, and has its digit off its middle.
    let digits = places.iter().filter(|(.., has_digit)| *has_digit);
    let smallest = digits.min_by(|a, b| a.0.area().total_cmp(&b.0.area()));
    let gaps = location.gaps();
    let Some(&(_, place, _)) = smallest.filter(|_| !gaps.is_empty()) else {
        return false;
    };
    let gaps: Vec<_> = gaps.iter().map(|&gap| (gap, place, true)).collect();
    let glyphs = ocr::classify_glyphs(&Patch::extract_all(picture, &ocr::digit_frames(&gaps)));
    // A terminal's bar may pass for a 1.
    let is_digit = |glyph: &&GlyphPrediction| glyph.digits[1..].iter().any(|&digit| digit > 0.5);
    glyphs.iter().filter(is_digit).count() > 1
}

/// What must be done to a picture for its digits to be read.
#[derive(Clone, Copy, Default)]
struct View {
    /// Quarter turns anticlockwise.
    turns: usize,
    is_mirrored: bool,
}

/// Gives `patches` the view in which most are digits.
fn read_upright(patches: &mut Vec<Patch>) -> (View, Vec<GlyphPrediction>) {
    let digit_share = |glyphs: &[GlyphPrediction]| {
        let (other, marks) = glyphs.iter().fold((0.0, 1.0), |(other, marks), glyph| {
            (other + glyph.other, marks + 1.0 - glyph.blank)
        });
        1.0 - other / marks
    };
    let mut best = (View::default(), ocr::classify_glyphs(patches));
    let (mut to_beat, mut better) = (digit_share(&best.1) + BETTER_TURN, None);
    for (turns, is_mirrored) in [(1, false), (3, false), (2, false), (0, true)] {
        if digit_share(&best.1) >= UPRIGHT {
            break;
        }
        let seen = |patch: &Patch| {
            (0..turns).fold(
                if is_mirrored {
                    patch.mirrored()
                } else {
                    patch.clone()
                },
                |patch, _| patch.rotated_ccw(),
            )
        };
        let next: Vec<_> = patches.iter().map(seen).collect();
        let glyphs = ocr::classify_glyphs(&next);
        if digit_share(&glyphs) > to_beat {
            (to_beat, best, better) = (
                digit_share(&glyphs),
                (View { turns, is_mirrored }, glyphs),
                Some(next),
            );
        }
    }
    if let Some(better) = better {
        *patches = better;
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_eights_cannot_be_on_a_six_by_six() {
        let mut eight = GlyphPrediction::default();
        eight.digits[7] = 0.9;
        let eights = vec![eight; 4];
        assert!(has_higher_digits(&eights, 6));
        assert!(!has_higher_digits(&eights[..2], 6));
        assert!(!has_higher_digits(&[eights.clone(), eights].concat(), 9));
    }
}
