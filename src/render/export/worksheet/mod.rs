//! Puzzles to print, with their answers: as the pages of a PDF, or as one picture.

mod layout;
#[cfg(feature = "cli")]
mod pdf;
#[cfg(feature = "cli")]
mod pdf_font;
mod raster;

pub(crate) use layout::{Exercise, MAX_PER_PAGE, Paper, Worksheet};
pub(crate) use raster::printable_sheet;
