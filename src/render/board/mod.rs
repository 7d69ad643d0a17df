//! Draws one game's board: its digits, notes, mistakes and hints.
//!
//! A [`BoardLayout`] says where each cell lies. `clean` draws a board from scratch, and
//! `source_image` draws on the screenshot or photo that the puzzle was read from. Both call
//! `layers`, which uses `cell` for the contents of each cell, and `hint` and `links` for a hint.
//!
//! Most lengths are in *cell units*: hundredths of a cell's shorter side.

mod appearance;
mod background;
mod cell;
pub(super) mod clean;
mod hint;
mod layers;
mod layout;
mod links;
mod source_image;

pub(crate) use appearance::Appearance;
pub(super) use layout::BoardLayout;
pub(crate) use source_image::{SourceImage, draw_on_image};
