//! The sudoku itself: its shape, cells, digits and houses.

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
