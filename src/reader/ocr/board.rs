//! The board network, which classifies the tiles of a grid and the borders between them.
//!
//! The input is the samples of a [`RectifiedGrid`] of `n` by `n` tiles: `[1, 16n, 16n, 4]`. The
//! output is `[1, n, n, 30]`, with these channels for each tile:
//!
//! | Channels | Meaning |
//! | --- | --- |
//! | 0..5 | Logits of the classes of [`TileContent`] |
//! | 5 | Logit that the digit is partly occluded |
//! | 6..10 | Logits of a marked diagonal, a window, ornaments and cages |
//! | 10..12 | 4 × the digit's offset, as x and y |
//! | 12..14 | 2 ln(2 × the digit's size), as width and height |
//! | 14..30 | For the top, right, bottom and left border: logits of thin, thick, cage and hidden |

use std::array;

use super::nn::{Conv2d, Layers, Tensor, WeightFile, sigmoid, softmax};
use crate::geometry::{Frame, Point};
use crate::reader::sample::RectifiedGrid;
use crate::reader::statistics::{median, quantile};

static WEIGHTS: &WeightFile<[u8]> = &WeightFile(*include_bytes!("weights/board.bin"));

/// The first channel of each output.
mod channel {
    pub const CONTENT: usize = 0;
    pub const PARTLY_OCCLUDED: usize = 5;
    pub const DIAGONAL: usize = 6;
    pub const WINDOW: usize = 7;
    pub const ORNAMENTS: usize = 8;
    pub const CAGES: usize = 9;
    pub const DIGIT_OFFSET: usize = 10;
    pub const DIGIT_SIZE: usize = 12;
    pub const TOP_BORDER: usize = 14;
    pub const RIGHT_BORDER: usize = 18;
    pub const BOTTOM_BORDER: usize = 22;
    pub const LEFT_BORDER: usize = 26;
}

/// The largest width or height of a digit's bounds, in tiles.
const MAX_DIGIT_SIZE: f32 = 1.25;
/// The ratio of width to height of the digits' bounds that separates a wide font from a stretched
/// image.
const MIN_STRETCH: f32 = 1.3;

/// What the board network predicts for one tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct TilePrediction {
    pub content: TileContent,
    /// The probability that some of the digit's bounds are occluded.
    pub partly_occluded: f32,
    /// The logits of cages, a marked diagonal, a window and ornaments, in that order.
    pub variant_logits: [f32; 4],
    /// The right border and the bottom border.
    pub borders: [CellBorder; 2],
    pub digit_bounds: DigitBounds,
}

/// A probability distribution over what a tile shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct TileContent {
    /// The tile is not a cell of a board.
    pub outside: f32,
    /// Something covers the place for its digit, or the image ends there.
    pub occluded: f32,
    pub blank: f32,
    /// Only pencil marks.
    pub notes: f32,
    /// A digit, or another symbol of that size.
    pub glyph: f32,
}

/// A probability distribution over what separates two adjacent cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct CellBorder {
    /// A thin line or none, with or without the outline of a cage.
    pub thin: f32,
    /// Whatever separates two boxes: a thick line, a gap or a change of shade.
    pub thick: f32,
    pub hidden: f32,
}

/// Where a tile's digit is, in tile widths and heights. The bounds are as high as the digit, and
/// square unless the image is stretched.
#[derive(Clone, Copy, Debug, Default)]
pub struct DigitBounds {
    /// From the centre of the tile to the centre of the digit.
    pub offset: Point,
    pub size: Point,
}

/// Returns a prediction for each tile of `grid`, including its padding, in row-major order.
pub fn classify_tiles(grid: &RectifiedGrid) -> Vec<TilePrediction> {
    let outputs = forward(grid.samples.as_flattened().to_vec(), grid.side);
    let count = outputs.pixels().len();
    let predict = |index: usize| {
        let tile = outputs.pixel(index);
        // The indices wrap around at the edge of the padding, whose outer borders are never used.
        let right = outputs.pixel((index + 1) % count);
        let below = outputs.pixel((index + grid.side) % count);
        TilePrediction::new(tile, right, below)
    };
    (0..count).map(predict).collect()
}

impl TilePrediction {
    /// Decodes the network's output for `tile`, given the outputs for two of its neighbours.
    fn new(tile: &[f32], right: &[f32], below: &[f32]) -> Self {
        use channel::*;

        let [outside, occluded, blank, notes, glyph] = softmax(&tile[CONTENT..]);
        let point = |channel: usize| Point::new(tile[channel], tile[channel + 1]);
        let decode_size = |output: f32| ((output / 2.0).exp() / 2.0).min(MAX_DIGIT_SIZE);
        Self {
            content: TileContent {
                outside,
                occluded,
                blank,
                notes,
                glyph,
            },
            partly_occluded: sigmoid(tile[PARTLY_OCCLUDED]),
            variant_logits: [CAGES, DIAGONAL, WINDOW, ORNAMENTS].map(|channel| tile[channel]),
            borders: [
                CellBorder::new(&tile[RIGHT_BORDER..], &right[LEFT_BORDER..]),
                CellBorder::new(&tile[BOTTOM_BORDER..], &below[TOP_BORDER..]),
            ],
            digit_bounds: DigitBounds {
                offset: point(DIGIT_OFFSET) / 4.0,
                size: point(DIGIT_SIZE).map(decode_size),
            },
        }
    }
}

impl CellBorder {
    /// Averages the logits that the tiles on either side give to the border between them.
    fn new(first: &[f32], second: &[f32]) -> Self {
        let logits: [f32; 4] = array::from_fn(|class| (first[class] + second[class]) / 2.0);
        let [thin, thick, cage, hidden] = softmax(&logits);
        Self {
            thin: thin + cage,
            thick,
            hidden,
        }
    }
}

/// Runs the network on a grid of `side` by `side` tiles.
pub(super) fn forward(samples: Vec<f32>, side: usize) -> Tensor {
    let mut layers = WEIGHTS.layers();
    let mut tiles = encode_tiles(&mut layers, samples, side);
    for kernel in [3, 3, 1] {
        tiles = layers.axial_context_block(tiles, kernel);
    }
    layers.head(&tiles)
}

/// Downsamples until each tile is one pixel: `[1, 16 side, 16 side, 4]` to `[1, side, side, 64]`.
pub(super) fn encode_tiles(layers: &mut Layers, samples: Vec<f32>, side: usize) -> Tensor {
    let mut features = Tensor::new(samples, side * RectifiedGrid::TILE_SIDE, 4);
    for _ in 0..RectifiedGrid::TILE_SIDE.ilog2() {
        features = layers.conv2d(&features, Conv2d::DOWNSAMPLE).relu();
    }
    features
}

/// Returns the region of the image in which to look for the digit of each cell. A cell is given as
/// its tile, its predicted bounds, and whether it probably holds a digit.
///
/// One game's digits are as small as another game's pencil marks. So no region is smaller than this
/// board's typical digit, and a pencil mark then looks small in its patch.
pub fn digit_frames(cells: &[(Frame, DigitBounds, bool)]) -> Vec<Frame> {
    let size_in_pixels = |tile: &Frame, bounds: &DigitBounds| {
        Point::new(tile.across.norm(), tile.down.norm()).component_mul(&bounds.size)
    };
    let digit_sizes = cells
        .iter()
        .filter(|(.., has_digit)| *has_digit)
        .map(|(tile, bounds, _)| size_in_pixels(tile, bounds));
    let typical_height = quantile(digit_sizes.clone().map(|size| size.y), 0.3);
    let aspect = median(digit_sizes.map(|size| size.x / size.y));
    let stretch = if aspect > MIN_STRETCH { aspect } else { 1.0 };
    cells
        .iter()
        .map(|(tile, bounds, _)| {
            let height = size_in_pixels(tile, bounds).y.max(typical_height);
            Frame {
                centre: tile.at(bounds.offset),
                across: tile.across.normalize() * height * stretch,
                down: tile.down.normalize() * height,
            }
        })
        .collect()
}
