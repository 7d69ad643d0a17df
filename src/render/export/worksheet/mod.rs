//! Numbered puzzles to print, optionally with their answers.
//!
//! `layout` turns them into a list of rectangles and text. `pdf` writes that list as vector pages,
//! with fonts from `pdf_font`, and `raster` paints it as one image.

mod layout;
#[cfg(feature = "cli")]
mod pdf;
#[cfg(feature = "cli")]
mod pdf_font;
mod raster;

pub(crate) use layout::{Exercise, MAX_PER_PAGE, Paper, Worksheet};
pub(crate) use raster::draw_worksheet;
