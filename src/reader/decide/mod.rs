//! Turns the evidence about one board into an answer, or into the reason why there is none.
//!
//! [`Evidence`] holds everything that the pixels say: the [`GridLayout`] of the grid, and a
//! [`CellEvidence`] for each cell. No rule of sudoku has been applied to it. The `model` lists the
//! puzzles that could have produced that evidence, each with a weight. [`decide`] gives an answer
//! if nearly all of the weight agrees on one solution, and `cell_verdict` then says which cells are
//! mistakes, repaired or doubtful.

mod cell_evidence;
mod cell_verdict;
mod evidence;
mod layout;
mod model;
#[cfg(test)]
mod tests;
mod unsupported;
mod verdict;

pub(super) use cell_evidence::{CellContent, CellEvidence};
pub(super) use evidence::Evidence;
pub(super) use layout::{BoxLayout, GridLayout};
pub use unsupported::Unsupported;
pub(super) use verdict::decide;
