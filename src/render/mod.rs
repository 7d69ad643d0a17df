//! A game to pixels, for the window and for PNG alike.
//!
//! A [`grid::Grid`] says where each cell lies. It is either ruled afresh or taken from the picture
//! that the puzzle came from, and the same code then draws digits and hints on both.

mod appearance;
#[cfg(any(feature = "web", test))]
mod bare;
mod board;
mod cell;
mod colour;
mod grid;
mod hint;
mod key_help;
mod links;
mod original;
mod pen;
mod png;
mod screen;
mod sheet;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod worksheet;

pub(crate) use appearance::Appearance;
#[cfg(any(feature = "web", test))]
pub(crate) use bare::{BareBoard, crop};
pub(crate) use original::{Original, overlaid};
pub(crate) use png::compact_png;
pub(crate) use screen::{Scene, Screen, Subject, WINDOW_SIZE};
pub(crate) use sheet::{Exhibit, MAX_PER_SHEET, sheet};
pub(crate) use worksheet::{Exercise, MAX_PER_PAGE, Paper, Worksheet, printable_sheet};
