//! Difficulty ratings on the scale of Sudoku Explainer, as its fork Sukaku Explainer computes them.
//!
//! `grade` solves a puzzle with the techniques in `tiers`, always using the first that applies, and
//! keeps the hardest step. `chains` and `aligned` hold the searches that only ratings use, and
//! `scale` has the public types.

mod aligned;
mod chains;
mod grade;
mod scale;
mod tiers;

pub(crate) use grade::Grade;
pub use scale::{Difficulty, Rating};
