//! The rules network, which detects the markings of sudoku variants.
//!
//! The input is the samples of an `n` by `n` [`RectifiedGrid`] without its padding:
//! `[1, 16n, 16n, 4]`. The output is `[1, n, n, 5]`: each cell's logits for classic sudoku, cages,
//! diagonals, windows and ornaments. Their mean over the cells classifies the board.

use super::TilePrediction;
use super::board::encode_tiles;
use super::nn::{Tensor, WeightFile, softmax};
use crate::reader::sample::RectifiedGrid;
use crate::reader::statistics::median;

static WEIGHTS: &WeightFile<[u8]> = &WeightFile(*include_bytes!("weights/rules.bin"));

/// The weight of the board network's logits in the ensemble, from 0 to 1. That network is the
/// weaker one, but it makes its errors on different boards.
const BOARD_NETWORK_WEIGHT: f32 = 1.0 / 3.0;

/// The probabilities that a board has the markings of each variant. The remainder is for none.
#[derive(Clone, Copy, Debug, Default)]
pub struct VariantProbabilities {
    /// The cages and sums of a killer sudoku.
    pub cages: f32,
    /// The marked diagonals of a sudoku X.
    pub diagonals: f32,
    /// The four shaded windows of a windoku.
    pub windows: f32,
    /// Thermometers, lines or dots.
    pub ornaments: f32,
}

/// Combines the rules network with `tiles`, the board network's predictions for `grid`.
pub fn detect_variants(grid: &RectifiedGrid, tiles: &[TilePrediction]) -> VariantProbabilities {
    let size = grid.side - 2;
    let logits = forward(grid.cell_samples(), size);
    // The log-odds of a variant against classic sudoku. `is_marked` selects the cells that show it.
    let log_odds = |variant: usize, is_marked: &dyn Fn(usize) -> bool| {
        let margins = logits.pixels().map(|cell| cell[1 + variant] - cell[0]);
        let marked_tiles = grid
            .cell_tiles()
            .enumerate()
            .filter(|&(cell, _)| is_marked(cell));
        // Shaded clues may cover some of a diagonal by chance, but not most of it: hence the
        // median.
        let from_board = median(marked_tiles.map(|(_, tile)| tiles[tile].variant_logits[variant]));
        (1.0 - BOARD_NETWORK_WEIGHT) * margins.sum::<f32>() / (size * size) as f32
            + BOARD_NETWORK_WEIGHT * from_board
    };
    let [_classic, cages, diagonals, windows, ornaments] = softmax(&[
        0.0,
        log_odds(0, &|_| true),
        log_odds(1, &|cell| is_on_diagonal(cell, size)),
        // Only a 9×9 has windows. On other sizes select every cell, because an empty selection
        // would give even odds.
        log_odds(2, &|cell| size != 9 || is_in_window(cell, size)),
        log_odds(3, &|_| true),
    ]);
    VariantProbabilities {
        cages,
        diagonals,
        windows,
        ornaments,
    }
}

/// Runs the network on a grid of `size` by `size` cells.
pub(super) fn forward(samples: Vec<f32>, size: usize) -> Tensor {
    let mut layers = WEIGHTS.layers();
    let features = encode_tiles(&mut layers, samples, size);
    let features = features.concat_channels(&position_features(size));
    let mut cells = layers.linear(&features).relu();
    for kernel in [3, 1] {
        cells = layers.axial_context_block(cells, kernel);
    }
    layers.head(&cells)
}

/// `[1, size, size, 2]`: whether each cell is on a diagonal, and whether it is in a window.
fn position_features(size: usize) -> Tensor {
    let flags =
        (0..size * size).flat_map(|cell| [is_on_diagonal(cell, size), is_in_window(cell, size)]);
    Tensor::new(flags.map(f32::from).collect(), size, 2)
}

fn is_on_diagonal(cell: usize, size: usize) -> bool {
    let (row, column) = (cell / size, cell % size);
    row == column || row + column + 1 == size
}

fn is_in_window(cell: usize, size: usize) -> bool {
    let (row, column) = (cell / size, cell % size);
    size == 9 && row % 4 > 0 && column % 4 > 0
}
