//! Backtracking search for a board's solutions.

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
pub use answer::{Answer, Doubt, Repair, Verdict};
use search::Backtracker;
use state::SearchState;
pub(crate) use status::Status;
pub(crate) use suspects::suspects;

/// How a board can be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// It cannot.
    None,
    /// In exactly this way.
    Unique(Board),
    /// In at least these two ways.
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

/// Solves `board`, and looks for a second solution.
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

/// Counts the solutions of `board`, stopping at `limit`. `progress` is told each new count.
pub(crate) fn count(board: &Board, limit: u64, mut progress: impl FnMut(u64)) -> u64 {
    let mut count = 0;
    for_each_solution(board, &mut |_| {
        count += 1;
        progress(count);
        match count < limit {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    });
    count.min(limit)
}

/// Is called for each solution until it breaks. Its argument builds that solution's board.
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
        _ => unreachable!("there is no other shape"),
    }
}
