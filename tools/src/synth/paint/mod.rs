//! Draws a game in a style.
//!
//! [`draw_page`] puts the `surroundings`, the `board` and each `overlay` on a `canvas`, and records
//! where every digit and pencil mark went.

mod board;
mod canvas;
mod cell;
mod handwriting;
mod layout;
mod overlay;
mod page;
mod prose;
mod surroundings;
mod texture;
mod variants;

pub use overlay::Overlay;
pub use page::{Crop, draw_page};
