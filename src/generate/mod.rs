//! Generates puzzles from a seed.
//!
//! A [`Recipe`] holds the options. It starts from a `random` full grid, removes clues in groups
//! that preserve the [`Symmetry`], and tries again until the result has the requested difficulty
//! and number of clues.

mod error;
mod random;
mod recipe;
mod symmetry;
#[cfg(test)]
mod tests;

pub use error::GenerateError;
pub(crate) use recipe::MAX_ATTEMPTS;
pub use recipe::Recipe;
pub use symmetry::Symmetry;
