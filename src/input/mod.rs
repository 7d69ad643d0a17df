//! From paths, folders, pipes, the clipboard and the screen to a stream of puzzles.
//!
//! Each thing to read is a [`Source`], and a [`Reader`] turns a source into [`Item`]s.

mod clipboard;
mod item;
mod name;
mod problem;
mod reader;
mod screen;
mod side_files;
mod source;
mod unsolved;
pub(crate) mod watch;

pub(crate) use clipboard::clipboard_sources;
pub(crate) use item::{Item, Puzzle};
pub(crate) use name::Input;
pub(crate) use problem::Problem;
pub(crate) use reader::{Reader, SIGNATURE_BYTES, Task};
pub(crate) use screen::{Sighting, screen_source};
pub(crate) use side_files::SideFiles;
pub(crate) use source::{Source, is_among, shield_puzzle};
