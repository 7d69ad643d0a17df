//! What is on a board, apart from its appearance.
//!
//! [`GameState::new`] generates a puzzle of some [`Variant`], and a [`Player`] fills part of it in.
//! A cell is an index in row-major order.

mod game;
mod ornaments;
mod player;
mod regions;
mod search;
#[cfg(test)]
mod tests;
mod variant;

pub use game::{GameState, format_line};
pub use ornaments::{Ornament, OrnamentKind, random_ornaments};
pub use player::Player;
pub use regions::{BoxSize, neighbours};
pub use variant::Variant;
