//! From paths, folders, pipes, the clipboard and the screen to a stream of puzzles.
//!
//! Each thing to read is a [`Source`], and a [`Reader`] turns a source into [`Item`]s.

mod clipboard;
mod debug_output;
mod item;
mod loader;
mod name;
mod platform_errors;
mod problem;
mod screen;
mod source;
mod task;
mod unsolved;
pub(crate) mod watch;

pub(crate) use clipboard::clipboard_sources;
pub(crate) use debug_output::SideFiles;
pub(crate) use item::{Item, Puzzle};
pub(crate) use loader::Reader;
pub(crate) use name::Input;
pub(crate) use problem::Problem;
pub(crate) use screen::{Sighting, screen_source};
pub(crate) use source::{Source, escape_puzzle_argument, is_input_file};
pub(crate) use task::{SIGNATURE_BYTES, Task};
