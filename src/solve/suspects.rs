//! Which digit of a board without a solution is the wrong one.

use super::solve;
use crate::board::{Board, Cell, Digit};

/// Each digit whose removal leaves `board` with exactly one solution. It must have none.
pub(crate) fn suspects(board: &Board) -> Vec<(Cell, Digit)> {
    let clashes = board.clashes();
    let removal_fixes_board = |&(cell, _): &(Cell, Digit)| {
        let mut without = *board;
        without.set(cell, None);
        clashes.iter().all(|&(a, b)| a == cell || b == cell) && solve(&without).unique().is_some()
    };
    board.filled().filter(removal_fixes_board).collect()
}
