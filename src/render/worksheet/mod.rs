//! Puzzles to print, with their answers: as the pages of a PDF, or as one picture.

mod layout;
#[cfg(feature = "cli")]
mod pdf;
#[cfg(feature = "cli")]
mod pdf_font;
mod picture;

pub(crate) use layout::{Exercise, MAX_PER_PAGE, Paper, Worksheet};
pub(crate) use picture::printable_sheet;
