//! Finds the digits that may be to blame when a board has no solution.

use super::solve;
use crate::board::{Board, Cell, Digit};

/// Every digit whose removal would give `board` exactly one solution. `board` must be unsolvable.
pub(crate) fn suspects(board: &Board) -> Vec<(Cell, Digit)> {
    let clashes = board.clashes();
    let removal_fixes_board = |&(cell, _): &(Cell, Digit)| {
        let mut without = *board;
        without.set(cell, None);
        let is_in_every_clash = clashes.iter().all(|&(a, b)| a == cell || b == cell);
        is_in_every_clash && solve(&without).unique().is_some()
    };
    board.filled().filter(removal_fixes_board).collect()
}
