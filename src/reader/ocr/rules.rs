//! Looks over a whole board for the marks of rules other than the classic ones.

use super::TilePrediction;
use super::board::tile_features;
use super::nn::{Features, Weights, softmax};
use crate::reader::sample::RectifiedGrid;
use crate::reader::statistics::median;

static WEIGHTS: &Weights<[u8]> = &Weights(*include_bytes!("weights/rules.bin"));

/// The survey sees less, but it errs on other boards, so its opinion has this share.
const SURVEY_SHARE: f32 = 1.0 / 3.0;

/// The probabilities that a board bears the marks of each other rule.
#[derive(Clone, Copy, Debug, Default)]
pub struct VariantProbabilities {
    /// A killer's, with their sums.
    pub cages: f32,
    pub diagonals: f32,
    pub windows: f32,
    /// Thermometers, lines or dots.
    pub ornaments: f32,
}

/// `tiles` are the survey of `grid`.
pub fn detect_variants(grid: &RectifiedGrid, tiles: &[TilePrediction]) -> VariantProbabilities {
    let size = grid.side - 2;
    let votes = run(grid.cell_samples(), size);
    let score = |kind: usize| {
        let lead: f32 = votes.pixels().map(|vote| vote[1 + kind] - vote[0]).sum();
        // Clues on plates shade some cells of a diagonal by chance, but not most.
        let marked = grid.cell_tiles().enumerate().filter(|&(nth, _)| {
            let [is_on_diagonal, is_in_window] = extra_houses(nth, size);
            // Only a 9×9 has windows, and the median of no cells would be even odds.
            [true, is_on_diagonal, is_in_window || size != 9, true][kind]
        });
        let surveyed = median(marked.map(|(_, tile)| tiles[tile].variant_logits[kind]));
        (1.0 - SURVEY_SHARE) * lead / (size * size) as f32 + SURVEY_SHARE * surveyed
    };
    let [_unmarked, cages, diagonals, windows, ornaments] =
        softmax(&[0.0, score(0), score(1), score(2), score(3)]);
    VariantProbabilities {
        cages,
        diagonals,
        windows,
        ornaments,
    }
}

pub(super) fn run(samples: Vec<f32>, size: usize) -> Features {
    let mut layers = WEIGHTS.layers();
    let cells = tile_features(&mut layers, samples, size);
    let with_extra_houses = |(nth, features): (usize, &[f32])| {
        [features, &extra_houses(nth, size).map(f32::from)].concat()
    };
    let inputs: Vec<_> = cells
        .pixels()
        .enumerate()
        .flat_map(with_extra_houses)
        .collect();
    let channels = inputs.len() / (size * size);
    let cells = layers.convolve(&Features::new(inputs, channels, size), 1, 1, 0);
    let cells = [3, 1]
        .into_iter()
        .fold(cells, |cells, kernel| layers.consult(cells, kernel));
    layers.score(&cells)
}

/// Whether the `nth` cell lies on a diagonal, and whether in one of a windoku's windows.
fn extra_houses(nth: usize, size: usize) -> [bool; 2] {
    let (row, column) = (nth / size, nth % size);
    [
        row == column || row + column + 1 == size,
        size == 9 && row % 4 > 0 && column % 4 > 0,
    ]
}
