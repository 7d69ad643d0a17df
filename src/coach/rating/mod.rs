//! Difficulty ratings on the scale of Sudoku Explainer, as its fork Sukaku Explainer computes them.
//!
//! `hardest_step` solves a puzzle with the techniques in `tiers`, always using the first that
//! applies, and keeps the hardest step. `chains` and `aligned` hold the searches that only ratings
//! use, and `scale` has the public types.

mod aligned;
mod chains;
mod hardest_step;
mod scale;
mod tiers;

pub(crate) use hardest_step::HardestStep;
pub use scale::{Difficulty, Rating};
