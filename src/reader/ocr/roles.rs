//! The role network, which tells clues from the player's entries by their appearance.
//!
//! The input is the [`role_features`] of an `n` by `n` board, `[1, n, n, 52]`:
//!
//! | Channels | Meaning |
//! | --- | --- |
//! | 0 | The probability that the digit is handwritten |
//! | 1..4 | Whether the cell has a digit, whether it is blank, and whether the opposite cell is blank |
//! | 4..6 | Whether the board is larger than 6×6, and 2 × the fraction of its cells that are filled |
//! | 6..9 | The cell's background relative to the board's, as luma and chroma |
//! | 9..18 | The digit, one-hot |
//! | 18..35 | The digit's [`style_features`] |
//! | 35..52 | The same features relative to their medians over the board |
//!
//! Appearance is often ambiguous: grey digits among black ones may be the clues or the entries. So
//! the output, `[1, n, n, 9]`, is a mixture of four ways to split the digits:
//!
//! | Channels | Meaning |
//! | --- | --- |
//! | 0..4 | For each split, the logit that the digit is an entry |
//! | 4..8 | The logits of the splits themselves, to be averaged over the cells |
//! | 8 | The logit that the digit is a wrong entry |

use std::array;

use super::nn::{Tensor, WeightFile, sigmoid, softmax};
use crate::board::Digit;
use crate::reader::sample::{ColourVector, GlyphStyle, luma_chroma, median_colour};
use crate::reader::statistics::median;

static WEIGHTS: &WeightFile<[u8]> = &WeightFile(*include_bytes!("weights/role.bin"));

/// The number of input channels that precede the one-hot digit.
const CELL_FEATURES: usize = 9;
/// The number of values in [`style_features`].
const STYLE_FEATURES: usize = 17;
/// The number of input channels.
pub const ROLE_FEATURES: usize = CELL_FEATURES + 9 + 2 * STYLE_FEATURES;

/// The number of components in the mixture.
const SPLITS: usize = 4;
/// The output channel for the logit that the digit is a wrong entry.
const WRONG_CHANNEL: usize = 2 * SPLITS;
/// The cap on the probability that an entry is wrong. Some games use red for more than mistakes.
const MAX_WRONG_PROBABILITY: f32 = 0.9;

/// What the earlier stages have found in one cell.
#[derive(Clone, Copy, Debug)]
pub struct CellAppearance {
    pub background: ColourVector,
    pub is_blank: bool,
    pub digit: Option<(Digit, GlyphStyle)>,
    /// The probability that the digit is handwritten.
    pub handwritten: f32,
}

/// One way to split a board's digits into clues and entries.
#[derive(Clone, Debug)]
pub struct ClueSplit {
    pub probability: f32,
    /// For each cell in row-major order, the probability that its digit is an entry.
    pub entries: Vec<f32>,
}

/// What the role network predicts for a board.
pub struct RolePrediction {
    pub splits: Vec<ClueSplit>,
    /// For each cell in row-major order, the probability that an entry of this appearance is wrong.
    /// It is high for a red digit, for example.
    pub wrong: Vec<f32>,
}

/// `cells` are in row-major order.
pub fn predict_roles(cells: &[CellAppearance]) -> RolePrediction {
    let logits = forward(role_features(cells).into_flattened(), cells.len().isqrt());
    let channel = |index: usize| logits.pixels().map(move |cell| cell[index]);
    let split_logits: [f32; SPLITS] =
        array::from_fn(|split| channel(SPLITS + split).sum::<f32>() / cells.len() as f32);
    let probabilities: [f32; SPLITS] = softmax(&split_logits);
    let split = |index: usize| ClueSplit {
        probability: probabilities[index],
        entries: channel(index).map(sigmoid).collect(),
    };
    RolePrediction {
        splits: (0..SPLITS).map(split).collect(),
        wrong: channel(WRONG_CHANNEL)
            .map(|logit| sigmoid(logit).min(MAX_WRONG_PROBABILITY))
            .collect(),
    }
}

/// Runs the network on a board of `size` by `size` cells.
pub(super) fn forward(features: Vec<f32>, size: usize) -> Tensor {
    let mut layers = WEIGHTS.layers();
    let features = Tensor::new(features, size, ROLE_FEATURES);
    let mut cells = layers.linear(&features).relu();
    for _ in 0..3 {
        cells = layers.attention_block(cells);
        cells = layers.axial_context_block(cells, 1);
    }
    layers.head(&cells)
}

/// Returns the network's input for each of `cells`, which are in row-major order.
pub fn role_features(cells: &[CellAppearance]) -> Vec<[f32; ROLE_FEATURES]> {
    let digits = cells.iter().filter_map(|cell| cell.digit);
    let typical_spread = median(digits.map(|(_, style)| style.spread.y));
    let styles: Vec<_> = cells
        .iter()
        .map(|cell| style_features(cell, cells, typical_spread))
        .collect();
    let median_style: [f32; STYLE_FEATURES] =
        array::from_fn(|feature| median(styles.iter().flatten().map(|style| style[feature])));
    let board_background = median_colour(cells.iter().map(|cell| cell.background));
    let filled_fraction = styles.iter().flatten().count() as f32 / cells.len() as f32;

    let mut features = vec![[0.0; ROLE_FEATURES]; cells.len()];
    for (index, cell) in cells.iter().enumerate() {
        let (general, rest) = features[index].split_at_mut(CELL_FEATURES);
        let (one_hot, rest) = rest.split_at_mut(9);
        let (absolute, relative) = rest.split_at_mut(STYLE_FEATURES);
        // Clues are usually symmetric under a half turn, and entries are not.
        let opposite = cells[cells.len() - 1 - index];
        let shade =
            luma_chroma(cell.background - board_background).map(|level| symlog(level / 8.0));
        general.copy_from_slice(&[
            cell.handwritten,
            f32::from(cell.digit.is_some()),
            f32::from(cell.is_blank),
            f32::from(opposite.is_blank),
            f32::from(cells.len() > 36),
            2.0 * filled_fraction,
            shade.x,
            shade.y,
            shade.z,
        ]);
        if let Some(((digit, _), style)) = cell.digit.zip(styles[index]) {
            one_hot[digit.index()] = 1.0;
            absolute.copy_from_slice(&style);
            for (feature, difference) in relative.iter_mut().enumerate() {
                *difference = symlog(8.0 * (style[feature] - median_style[feature]));
            }
        }
    }
    features
}

/// Describes the colour, weight and size of the digit in `cell`, if it has one. Each feature is
/// scaled to lie roughly from -1 to 1.
///
/// `typical_spread` is the median vertical spread of the digits of `board`, in pixels.
fn style_features(
    cell: &CellAppearance,
    board: &[CellAppearance],
    typical_spread: f32,
) -> Option<[f32; STYLE_FEATURES]> {
    let (_, style) = cell.digit?;
    let foreground = luma_chroma(style.foreground) / 128.0;
    let background = luma_chroma(style.background) / 128.0;
    // Divided by the contrast, so that thin strokes have the same hue as thick ones.
    let hue = (foreground - background) * 256.0 / (style.contrast + 20.0);
    // The contrast as a fraction of the most that the background allows. A translucent highlight
    // changes this less than it changes the colours.
    let headroom = if foreground.x > background.x {
        2.0 - background.x
    } else {
        background.x
    };
    let relative_contrast = (foreground.x - background.x).abs() / (headroom + 0.1);
    // Highlights shade blank cells too, so a background that no blank cell shares suggests a clue.
    let distance_from_blanks = board
        .iter()
        .filter(|other| other.is_blank)
        .map(|blank| (blank.background - style.background).amax())
        .reduce(f32::min)
        .unwrap_or(0.0);
    let luma_against_cell = luma_chroma(style.background - cell.background).x;
    let stroke_width = style.stroke_width / typical_spread;
    let spread = style.spread / typical_spread;
    Some([
        foreground.x - 1.0,
        2.0 * foreground.y,
        2.0 * foreground.z,
        background.x - 1.0,
        2.0 * background.y,
        2.0 * background.z,
        hue.y,
        hue.z,
        relative_contrast,
        (style.contrast / 128.0).ln(),
        (2.0 * stroke_width + 0.01).ln(),
        (stroke_width * style.contrast / 64.0 + 0.01).ln(),
        2.0 * spread.y.ln(),
        (1.5 * spread.x).ln(),
        symlog(distance_from_blanks / 8.0) / 2.0,
        symlog(luma_against_cell / 8.0) / 2.0,
        (typical_spread / 6.0).ln(),
    ])
}

/// The symmetric logarithm: nearly linear around zero, and logarithmic for large magnitudes.
fn symlog(value: f32) -> f32 {
    value.abs().ln_1p().copysign(value)
}
