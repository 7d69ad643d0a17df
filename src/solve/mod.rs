//! Finds and counts the solutions of a board.
//!
//! [`solve`] and [`count`] run the same backtracking search. `bitboard` represents sets of cells as
//! SIMD vectors, `state` propagates constraints on them, and `search` guesses when propagation
//! stalls. All three take the box dimensions as const generics, so each shape gets its own code.
//! `docs/development/solver.md` explains the algorithm.
//!
//! An [`Answer`] pairs a position with its [`Verdict`], and is what the other modules work with.

mod answer;
mod bitboard;
mod search;
mod state;
mod status;
mod suspects;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use crate::board::Board;
pub(crate) use answer::Outcome;
pub use answer::{Answer, Doubt, Repair, Verdict};
use search::Backtracker;
use state::SearchState;
pub(crate) use status::Status;
pub(crate) use suspects::suspects;

/// The result of [`solve`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The board has no solution.
    None,
    /// The board has exactly one solution.
    Unique(Board),
    /// The board has several solutions. These are two of them.
    Multiple(Board, Board),
}

impl Solutions {
    /// The solution, if there is exactly one.
    pub fn unique(self) -> Option<Board> {
        match self {
            Self::Unique(solution) => Some(solution),
            Self::None | Self::Multiple(..) => None,
        }
    }
}

/// Solves `board`, and checks whether the solution is unique.
pub fn solve(board: &Board) -> Solutions {
    let mut solutions = Solutions::None;
    for_each_solution(board, &mut |solution| {
        if let Solutions::Unique(first) = solutions {
            solutions = Solutions::Multiple(first, solution());
            return ControlFlow::Break(());
        }
        solutions = Solutions::Unique(solution());
        ControlFlow::Continue(())
    });
    solutions
}

/// Counts the solutions of `board`, stopping at `limit`. Calls `progress` with each new count.
pub(crate) fn count(board: &Board, limit: u64, mut progress: impl FnMut(u64)) -> u64 {
    let mut count = 0;
    for_each_solution(board, &mut |_| {
        count += 1;
        progress(count);
        if count < limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    count.min(limit)
}

/// A callback for each solution, which can stop the search. Its argument builds the solved board on
/// demand, so that counting does not pay for it.
type SolutionVisitor<'a> = dyn FnMut(&dyn Fn() -> Board) -> ControlFlow<()> + 'a;

fn for_each_solution(board: &Board, visit: &mut SolutionVisitor) {
    fn run<const W: usize, const H: usize>(board: &Board, visit: &mut SolutionVisitor) {
        let mut report = |solution: &SearchState<W, H>| visit(&|| solution.to_board(board.shape()));
        Backtracker::run(SearchState::from_board(board), &mut report);
    }

    match (board.shape().box_width(), board.shape().box_height()) {
        (2, 2) => run::<2, 2>(board, visit),
        (3, 2) => run::<3, 2>(board, visit),
        (2, 3) => run::<2, 3>(board, visit),
        (3, 3) => run::<3, 3>(board, visit),
        _ => unreachable!("`Shape` allows no other box dimensions"),
    }
}
