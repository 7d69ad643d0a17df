//! File-system helpers: listing a folder, writing files atomically, and showing paths safely.
//!
//! Failures are returned as [`std::io::Error`], and the caller chooses the message.

pub(crate) mod atomic;
mod display;
mod walk;

pub(crate) use display::{is_terminal_control, os_message, printable};
pub(crate) use walk::walk_files;
