//! Regression cases: an image, and beside it a text file that says what should be read from it.
//!
//! [`case`] holds those expectations, and [`compare`] checks a reading against them. [`mod@format`]
//! and [`notes`] convert a case to and from text. [`save`] creates the files of a new case, and
//! [`case_file`] loads or updates an existing one, keeping the user's [`comments`].

mod case;
pub(crate) mod case_file;
mod comments;
mod compare;
mod error;
mod format;
mod notes;
mod save;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod version_1;

pub(crate) use case::{Case, text_path};
pub(crate) use save::{save_case, save_encoded_case, to_png};
