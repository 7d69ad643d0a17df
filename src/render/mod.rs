//! A game to pixels, for the window and for PNG alike.
//!
//! A [`grid::Grid`] says where each cell lies. It is either ruled afresh or taken from the picture
//! that the puzzle came from, and the same code then draws digits and hints on both.

mod appearance;
#[cfg(feature = "web")]
mod bare;
mod board;
mod buttons;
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
mod typeface;
mod worksheet;

pub(crate) use appearance::Appearance;
#[cfg(feature = "web")]
pub(crate) use bare::{BareBoard, crop};
pub(crate) use buttons::Button;
pub(crate) use key_help::{NEW_KEY, PASTE_KEY};
pub(crate) use original::{Original, overlaid};
pub(crate) use png::compact_png;
pub(crate) use screen::{BOARD_WIDTH, Scene, Screen, Subject, WINDOW_SIZE};
pub(crate) use sheet::{Exhibit, MAX_PER_SHEET, sheet};
pub(crate) use typeface::borrow_letters_from;
pub(crate) use worksheet::{Exercise, MAX_PER_PAGE, Paper, Worksheet, printable_sheet};
