//! Finding files, writing them safely, and naming them in messages.

pub(crate) mod atomic;
mod walk;
mod wording;

pub(crate) use walk::files_under;
pub(crate) use wording::{cause, is_command, printable};
