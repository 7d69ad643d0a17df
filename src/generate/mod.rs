//! Seeded puzzles and full grids.
//!
//! Only the number of solutions and the rating steer the choices here, never the order in which
//! the solver finds solutions, so tuning the solver leaves every seed's output as it is.

mod error;
mod random;
mod recipe;
mod symmetry;
#[cfg(test)]
mod tests;

pub use error::GenerateError;
pub use recipe::Recipe;
pub use symmetry::Symmetry;
