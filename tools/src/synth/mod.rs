//! Synthetic sudoku images with ground truth, for training and testing the reader.
//!
//! An image is made in four stages, and [`scene`] runs them all with random settings:
//!
//! 1. [`puzzle`] generates a puzzle, and simulates a player on it.
//! 2. [`style`] chooses fonts, colours and lines.
//! 3. [`paint`] draws the game in that style, which gives a [`Drawing`]: an image and its labels.
//! 4. [`augment`] crops, compresses or photographs the drawing.
//!
//! Everything follows from the seed of the [`Rng`]. The reader's weights and measurements were made
//! from known seeds, so adding, removing or reordering a random draw makes them irreproducible. For
//! a new choice, use [`Rng::fork`].

pub mod augment;
mod drawing;
mod geometry;
pub mod paint;
pub mod puzzle;
mod rng;
pub mod scene;
pub mod style;

pub use drawing::Drawing;
pub use geometry::Point;
pub use rng::Rng;
