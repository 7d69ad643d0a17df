//! Loads puzzles from files, folders, pipes, the clipboard and the screen.
//!
//! ```text
//! arguments, clipboard or screen → Source → Task → Item
//! ```
//!
//! A [`Source`] is one thing to read, and its [`InputName`] is what the user knows it by. The
//! [`Loader`] splits a source into [`Task`]s, which can run on any thread: one for an image, and
//! one for each chunk of a list of puzzles. Running a task gives [`Item`]s. Each holds a puzzle
//! with its verdict, or an [`InputError`].
//!
//! Errors and [`Diagnostic`]s are data, and become text only when they are displayed.

mod clipboard;
mod debug_output;
mod diagnostic;
mod error;
mod item;
mod loader;
mod name;
mod platform_errors;
mod screen;
mod source;
mod task;
mod unsolved;
pub(crate) mod watch;

pub(crate) use clipboard::clipboard_sources;
pub(crate) use debug_output::DebugOutput;
pub(crate) use diagnostic::{Diagnostic, NoImage};
pub(crate) use error::InputError;
pub(crate) use item::Item;
pub(crate) use loader::Loader;
pub(crate) use name::InputName;
pub(crate) use screen::{ScreenLocation, screen_source};
pub(crate) use source::{Source, escape_puzzle_argument, is_input_file};
pub(crate) use task::{SIGNATURE_BYTES, Task};
