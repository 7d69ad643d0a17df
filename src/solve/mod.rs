//! Backtracking search for a board's solutions.

use crate::board::Board;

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
    let mut found = Vec::new();
    if board.clashes().is_empty() {
        search(*board, &mut found);
    }
    match found[..] {
        [] => Solutions::None,
        [only] => Solutions::Unique(only),
        [first, second, ..] => Solutions::Multiple(first, second),
    }
}

fn search(board: Board, found: &mut Vec<Board>) {
    let options = board
        .empty_cells()
        .map(|cell| (cell, board.candidates(cell)));
    let Some((cell, candidates)) = options.min_by_key(|(_, candidates)| candidates.len()) else {
        found.push(board);
        return;
    };
    for digit in candidates.iter() {
        if found.len() < 2 {
            let mut next = board;
            next.set(cell, Some(digit));
            search(next, found);
        }
    }
}
