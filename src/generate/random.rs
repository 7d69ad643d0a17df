//! Random grids, and random changes to a puzzle.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::board::{Board, Shape};
use crate::solve::{Solutions, count, solve};

/// Each puzzle gets its own random stream, so the output does not depend on the number of threads.
pub(super) fn rng_for(seed: u64, index: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng
}

/// Generates a full grid by adding random digits until only one solution remains. Taking the
/// solver's first solution instead would favour the digits that it tries first.
pub(super) fn random_grid(shape: Shape, rng: &mut ChaCha8Rng) -> Board {
    let mut board = Board::empty(shape);
    loop {
        let cell = shape.cell_at(rng.random_range(..shape.cell_count()));
        let digit = shape.digits().nth(rng.random_range(..shape.size()));
        if board[cell].is_none() {
            board.set(cell, digit);
            match solve(&board) {
                Solutions::None => board.set(cell, None),
                Solutions::Unique(grid) => return grid,
                Solutions::Multiple(..) => {}
            }
        }
    }
}

/// Replaces a random clue with a different one that also gives a unique solution, if there is one.
/// The swap may make other clues redundant.
pub(super) fn swap_one_clue(puzzle: Board, rng: &mut ChaCha8Rng) -> Board {
    let clues: Vec<_> = puzzle.filled().collect();
    let &(removed_cell, removed_digit) = clues.choose(rng).expect("a puzzle has clues");
    let mut reduced = puzzle;
    reduced.set(removed_cell, None);

    let mut replacements: Vec<_> = reduced
        .empty_cells()
        .flat_map(|cell| {
            reduced
                .candidates(cell)
                .iter()
                .map(move |digit| (cell, digit))
        })
        .filter(|&clue| clue != (removed_cell, removed_digit))
        .collect();
    replacements.shuffle(rng);
    for (cell, digit) in replacements {
        let mut swapped = reduced;
        swapped.set(cell, Some(digit));
        if has_unique_solution(&swapped) {
            return swapped;
        }
    }
    puzzle
}

pub(super) fn has_unique_solution(puzzle: &Board) -> bool {
    count(puzzle, 2, drop) == 1
}
