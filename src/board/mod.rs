//! The data types of a sudoku, on which every other module builds.
//!
//! A [`Shape`] gives the dimensions, and with them the [`Cell`]s and [`House`]s. A [`Board`] holds an
//! optional [`Digit`] for each cell. A [`Position`] is a game in progress: the clues, the player's
//! entries and their [`Notes`]. All of these are `Copy`, and none of them allocates.

mod cell;
mod digit;
mod grid;
mod house;
mod notes;
mod position;
mod shape;

pub use cell::Cell;
pub use digit::Digit;
pub(crate) use digit::DigitSet;
pub use grid::Board;
pub(crate) use house::House;
pub use notes::Notes;
pub use position::Position;
pub use shape::Shape;
