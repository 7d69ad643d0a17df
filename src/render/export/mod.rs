//! Draws images and PDFs to save, copy or print.
//!
//! `montage` puts games side by side as they look on screen, `worksheet` lays out black-and-white
//! puzzles for paper, and `png` encodes an image.

mod montage;
mod png;
mod worksheet;

pub(crate) use montage::{MAX_BOARDS_PER_IMAGE, MontageItem, draw_montage};
pub(crate) use png::encode_png;
pub(crate) use worksheet::{Exercise, MAX_PER_PAGE, Paper, Worksheet, draw_worksheet};
