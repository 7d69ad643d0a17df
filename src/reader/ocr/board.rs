//! A first look at a straightened grid: what each tile is, and what walls lie between them.

use super::nn::{Features, Layers, Weights, sigmoid, softmax};
use crate::geometry::{Frame, Point};
use crate::reader::sample::RectifiedGrid;
use crate::reader::statistics::{median, quantile};

static WEIGHTS: &Weights<[u8]> = &Weights(*include_bytes!("weights/board.bin"));

/// Digits whose width against their height is off by more than this are in a stretched picture.
/// Less is the difference between fonts.
const STRETCHED: f32 = 1.3;

/// The probabilities of what a tile is. They add up to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Content {
    /// It is no cell of a board.
    pub outside: f32,
    /// Something lies over its digit's place, or the picture ends there.
    pub occluded: f32,
    pub blank: f32,
    pub notes: f32,
    /// It holds a digit, or a symbol of that size.
    pub glyph: f32,
}

/// The probabilities of what lies between two cells. They add up to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct CellBorder {
    /// A thin line, with or without a cage's outline, or none.
    pub thin: f32,
    /// Whatever parts two boxes: a thick line, a gap or a change of shade.
    pub thick: f32,
    pub hidden: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TilePrediction {
    pub content: Content,
    /// The probability that a part of the digit's place is hidden, though not most of it.
    pub partly_occluded: f32,
    /// The logarithms of the odds on cages, a diagonal, a window and ornaments.
    pub variant_logits: [f32; 4],
    /// To its right, and below it.
    pub borders: [CellBorder; 2],
    pub digit_bounds: DigitBounds,
}

/// The square that a digit is as high as, in shares of its tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct DigitBounds {
    /// From the tile's centre.
    pub offset: Point,
    pub size: Point,
}

/// The tiles of `grid`, by rows.
pub fn classify_tiles(grid: &RectifiedGrid) -> Vec<TilePrediction> {
    let scores = run(grid.samples.as_flattened().to_vec(), grid.side);
    let scores: Vec<_> = scores.pixels().collect();
    let tile = |nth: usize| {
        let own = scores[nth];
        let [outside, occluded, blank, notes, glyph] = softmax(own);
        // Each cell scores its four walls clockwise from the top, so a wall has two opinions.
        let wall = |side: usize, next: usize| {
            let (own, others) = (
                &own[14 + 4 * side..],
                &scores[next % scores.len()][14 + 4 * (side ^ 2)..],
            );
            let [thin, thick, cage, hidden] =
                softmax(&[0, 1, 2, 3].map(|kind| (own[kind] + others[kind]) / 2.0));
            CellBorder {
                thin: thin + cage,
                thick,
                hidden,
            }
        };
        TilePrediction {
            content: Content {
                outside,
                occluded,
                blank,
                notes,
                glyph,
            },
            partly_occluded: sigmoid(own[5]),
            variant_logits: [9, 6, 7, 8].map(|at| own[at]),
            borders: [wall(1, nth + 1), wall(2, nth + grid.side)],
            digit_bounds: DigitBounds {
                offset: Point::new(own[10], own[11]) / 4.0,
                size: Point::new(own[12], own[13]).map(|score| (score / 2.0).exp().min(2.5) / 2.0),
            },
        }
    };
    (0..scores.len()).map(tile).collect()
}

pub(super) fn run(samples: Vec<f32>, tiles: usize) -> Features {
    let mut layers = WEIGHTS.layers();
    let tiles = tile_features(&mut layers, samples, tiles);
    let tiles = [3, 3, 1]
        .into_iter()
        .fold(tiles, |tiles, kernel| layers.consult(tiles, kernel));
    layers.score(&tiles)
}

/// Halves the samples' side until each tile is one pixel.
pub(super) fn tile_features(layers: &mut Layers, samples: Vec<f32>, tiles: usize) -> Features {
    let picture = Features::new(samples, 4, tiles * RectifiedGrid::TILE);
    (0..4).fold(picture, |features, _| layers.convolve(&features, 4, 2, 1))
}

/// Where to look for the digit of each of `cells`: its frame, its place, and whether it surely has one.
///
/// One game's digits are as small as another's pencil marks, so no place is lower than the board's
/// usual digit. A pencil mark then shows as small.
pub fn digit_frames(cells: &[(Frame, DigitBounds, bool)]) -> Vec<Frame> {
    let pixels = |(tile, place, _): &(Frame, DigitBounds, bool)| {
        Point::new(tile.across.norm(), tile.down.norm()).component_mul(&place.size)
    };
    let digits = || {
        cells
            .iter()
            .filter(|(.., has_digit)| *has_digit)
            .map(pixels)
    };
    let usual = quantile(digits().map(|size| size.y), 0.3);
    let stretch = Some(median(digits().map(|size| size.x / size.y)))
        .filter(|&stretch| stretch > STRETCHED)
        .unwrap_or(1.0);
    let frame = |cell @ (tile, place, _): &(Frame, DigitBounds, bool)| {
        let height = pixels(cell).y.max(usual);
        Frame {
            centre: tile.at(place.offset),
            across: tile.across.normalize() * height * stretch,
            down: tile.down.normalize() * height,
        }
    };
    cells.iter().map(frame).collect()
}
