//! Draws one game's board: its digits, notes, mistakes and hints.
//!
//! A [`BoardLayout`] says where each cell lies. `ruled` draws a clean board with its own grid lines, and
//! `source_image` draws on the screenshot or photo that the puzzle was read from. Both then call
//! `layers`, which uses `cell` for the contents of each cell, and `hint` and `links` for a hint.
//!
//! Most lengths are in *cell units*: hundredths of a cell's shorter side.

mod appearance;
mod background;
mod cell;
mod grid;
mod hint;
mod layers;
mod links;
pub(super) mod ruled;
mod source_image;

pub(crate) use appearance::Appearance;
pub(super) use grid::BoardLayout;
pub(crate) use source_image::{Original, overlaid};
