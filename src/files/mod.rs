//! Finding files, writing them safely, and naming them in messages.

pub(crate) mod atomic;
mod display;
mod walk;

pub(crate) use display::{cause, is_command, printable};
pub(crate) use walk::files_under;
