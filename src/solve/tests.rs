//! Checks the solver against naive backtracking and known counts.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::board::{Cell, Digit, DigitSet, Shape};

fn candidates(board: &Board, cell: Cell) -> DigitSet {
    let taken = board.shape().peers(cell).filter_map(|peer| board[peer]);
    board.shape().all_digits() - taken.collect()
}

/// A reference implementation that shares no code with the solver.
fn count_naively(mut board: Board, limit: u64) -> u64 {
    let Some(cell) = board
        .empty_cells()
        .min_by_key(|&cell| candidates(&board, cell).len())
    else {
        return 1;
    };
    let mut count = 0;
    for digit in candidates(&board, cell).iter() {
        if count < limit {
            board.set(cell, Some(digit));
            count += count_naively(board, limit - count);
        }
    }
    count
}

/// A random subset of a full grid. Half of the boards also have one cell overwritten.
fn random_board(shape: Shape, rng: &mut ChaCha8Rng) -> Board {
    let size = shape.size() as u8;
    let mut start = Board::empty(shape);
    for digit in shape.digits().skip(1) {
        start.set(
            shape.cell_at(rng.random_range(0..shape.cell_count())),
            Some(digit),
        );
    }
    let (Solutions::Multiple(full, _) | Solutions::Unique(full)) = solve(&start) else {
        return start;
    };
    let fill_ratio = rng.random_range(0.35..0.6);
    let mut board = Board::from_fn(shape, |cell| {
        full[cell].filter(|_| rng.random_bool(fill_ratio))
    });
    if rng.random_bool(0.5) {
        let cell = shape.cell_at(rng.random_range(0..shape.cell_count()));
        board.set(cell, Digit::new(rng.random_range(1..=size)));
    }
    board
}

fn is_solution_of(solution: &Board, board: &Board) -> bool {
    solution.is_full()
        && solution.clashes().is_empty()
        && board
            .filled()
            .all(|(cell, digit)| solution[cell] == Some(digit))
}

#[test]
fn agrees_with_naive_backtracking_on_every_shape() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for shape in Shape::ALL {
        for _ in 0..300 {
            let board = random_board(shape, &mut rng);
            let expected = match board.clashes()[..] {
                [] => count_naively(board, 20),
                _ => 0,
            };
            assert_eq!(count(&board, 20, drop), expected, "{board:?}");
            match solve(&board) {
                Solutions::None => assert_eq!(expected, 0),
                Solutions::Unique(only) => assert!(expected == 1 && is_solution_of(&only, &board)),
                Solutions::Multiple(first, second) => {
                    assert!(
                        first != second
                            && is_solution_of(&first, &board)
                            && is_solution_of(&second, &board)
                    );
                }
            }
        }
    }
}

#[test]
fn counts_the_known_numbers_of_grids() {
    assert_eq!(count(&Board::empty(Shape::BOX_2X2), u64::MAX, drop), 288);
    for shape in Shape::of_size(6) {
        let first_row = Board::from_line(shape, &format!("{:.<36}", "123456")).unwrap();
        assert_eq!(count(&first_row, u64::MAX, drop), 39_168);
    }
}

#[test]
fn a_full_grid_with_two_cells_swapped_has_no_solution() {
    for shape in Shape::ALL {
        let Solutions::Multiple(full, _) = solve(&Board::empty(shape)) else {
            panic!("an empty board has many solutions");
        };
        assert_eq!(solve(&full), Solutions::Unique(full));
        for (first, second) in shape.cells().zip(shape.cells().skip(1)) {
            let mut swapped = full;
            swapped.set(first, full[second]);
            swapped.set(second, full[first]);
            assert!(swapped == full || solve(&swapped) == Solutions::None);
        }
    }
}
