//! Finding files, writing them safely, and naming them in messages.

pub(crate) mod atomic;
mod display;
mod walk;

pub(crate) use display::{cause, is_terminal_control, printable};
pub(crate) use walk::walk_files;
