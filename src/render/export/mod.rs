//! Draws images and PDFs to save, copy or print.
//!
//! `sheet` puts games side by side as they look on screen, `worksheet` lays out black-and-white
//! puzzles for paper, and `png` encodes an image.

mod png;
mod sheet;
mod worksheet;

pub(crate) use png::encode_png;
pub(crate) use sheet::{MAX_PER_SHEET, SheetItem, sheet};
pub(crate) use worksheet::{Exercise, MAX_PER_PAGE, Paper, Worksheet, printable_sheet};
