//! The random choices of the generator.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::board::{Board, Shape};
use crate::solve::{Solutions, count, solve};

/// `puzzle` with a clue exchanged for one that leaves it proper, which may make others spare.
pub(super) fn swap_one_clue(mut puzzle: Board, rng: &mut ChaCha8Rng) -> Board {
    let (original, clues) = (puzzle, Vec::from_iter(puzzle.filled()));
    let &(dropped, old) = clues.choose(rng).expect("a puzzle has clues");
    puzzle.set(dropped, None);
    let choices = |cell| puzzle.allowed(cell).iter().map(move |digit| (cell, digit));
    let mut others: Vec<_> = puzzle.empty_cells().flat_map(choices).collect();
    others.retain(|&other| other != (dropped, old));
    others.shuffle(rng);
    let mut tries = others.into_iter().map(|(cell, digit)| {
        let mut other = puzzle;
        other.set(cell, Some(digit));
        other
    });
    tries
        .find(|other| count(other, 2, drop) == 1)
        .unwrap_or(original)
}

/// Each puzzle has random numbers of its own, so threads cannot change the output.
pub(super) fn rng_for(seed: u64, index: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng
}

/// Adds random digits until only one solution is left.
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
