//! Saved cases: a picture, and beside it a text of what should be read from it.

mod case;
pub(crate) mod case_file;
mod comments;
mod compare;
mod format;
mod notes;
mod save;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod version_1;

pub(crate) use case::{Case, text_path};
pub(crate) use format::CaseError;
pub(crate) use save::{save_case, save_encoded_case, to_png};
