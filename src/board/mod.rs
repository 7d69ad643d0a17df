//! The sudoku itself: its shape, cells, digits and houses.

mod cell;
mod digit;
mod grid;
mod notes;
mod position;
mod shape;

pub use cell::Cell;
pub(crate) use cell::House;
pub use digit::Digit;
pub(crate) use digit::DigitSet;
pub use grid::Board;
pub use notes::Notes;
pub use position::Position;
pub use shape::Shape;
