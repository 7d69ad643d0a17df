//! Draws sudoku pictures whose contents are known, for testing and training the reader.
//!
//! A [`Play`] is drawn in a [`Style`] onto a page, and the [`Drawing`] is then degraded or
//! photographed. Everything follows from the seed of the [`Dice`].

mod area;
mod board;
pub mod camera;
mod canvas;
mod colour;
mod content;
pub mod degrade;
mod dice;
mod drawing;
mod fonts;
mod game_style;
mod hand;
mod looks;
mod notes;
pub mod overlay;
pub mod page;
mod placed;
pub mod play;
mod player;
mod prose;
pub mod regions;
pub mod scene;
mod scripts;
mod style;
mod texture;
mod variants;

pub use dice::Dice;
pub use drawing::{Drawing, Point};
pub use fonts::{FontGroup, Fonts};
pub use play::{Play, Variant};
pub use player::Player;
pub use style::{Blame, Look, Style};
