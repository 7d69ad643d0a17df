//! What can be wrong with a text.

/// Why a text could not be read as a puzzle. It never quotes the text, which may be private.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// Nothing in the text looks like a puzzle.
    #[error("there is no sudoku in this text; write one by rows, with . or 0 for an empty cell")]
    NoPuzzle,
}
