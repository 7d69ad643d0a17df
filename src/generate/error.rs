//! The generator's error type.

/// Why a [`Recipe`](super::Recipe) produced no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// The board is too small for the difficulty: every 4×4 puzzle is easy.
    TooSmall,
    /// No matching puzzle was found within the limit on attempts.
    NotFound,
    /// The number of clues is out of range for the board.
    #[non_exhaustive]
    Clues {
        /// The board's number of rows.
        size: usize,
        /// The smallest supported number of clues.
        fewest: usize,
        /// The largest supported number of clues.
        most: usize,
    },
    /// No pattern with the requested symmetry has the requested number of clues.
    Asymmetric,
}

impl std::error::Error for GenerateError {}
