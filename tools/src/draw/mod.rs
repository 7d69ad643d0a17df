//! Draws sudoku pictures whose contents are known, for testing and training the reader.
//!
//! A [`Play`] is drawn in a [`Style`] onto a page, and the [`Drawing`] is then degraded or
//! photographed. Everything follows from the seed of the [`Dice`].

mod board;
pub mod camera;
mod canvas;
mod colour;
pub mod degrade;
mod dice;
mod drawing;
mod fonts;
pub mod page;
mod play;
pub mod scene;
mod style;

pub use dice::Dice;
pub use drawing::{Drawing, Point};
pub use fonts::{FontGroup, Fonts};
pub use play::{Play, Variant};
pub use style::{Look, Style};
