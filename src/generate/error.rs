//! Why a recipe gives no puzzle.

/// Full grids to try for one puzzle. The rarest kinds turn up about once in a thousand.
pub(crate) const MAX_ATTEMPTS: usize = 20_000;

/// Why no puzzle can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// A board of this shape is never that hard.
    #[error("every 4×4 puzzle is easy; ask for that difficulty, or for larger boxes")]
    TooSmall,
    /// The search gave up.
    #[error(
        "no such puzzle turned up in {MAX_ATTEMPTS} tries; ask for another difficulty, symmetry or \
         number of clues"
    )]
    NotFound,
    /// No puzzle of this size can be made with that many clues.
    #[error(
        "a {size}×{size} puzzle can be made with {fewest} to {most} clues; ask for one of those"
    )]
    #[non_exhaustive]
    Clues {
        /// The board's number of rows.
        size: usize,
        /// The fewest that can be asked for.
        fewest: usize,
        /// The most.
        most: usize,
    },
    /// The symmetry groups the clues so that they never add up to that number.
    #[error(
        "that many clues cannot have this symmetry; ask for one or two more, or for no symmetry"
    )]
    Asymmetric,
}
