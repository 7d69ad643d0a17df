//! Turns values into sentences.
//!
//! The core returns verdicts, errors and hint steps as data. Every sentence that a user reads is a
//! message in the [Fluent](https://projectfluent.org) catalogue under `locales/`, and [`tr!`] formats
//! one. The submodules choose the messages for the core's types, and implement `Display` for them.
//! The front ends call `tr!` directly for their own text.

mod board;
mod catalogue;
mod coach;
mod generate;
mod lists;
mod reader;
mod session;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use board::cell_list;
pub(crate) use catalogue::{format_message, tr};
pub(crate) use lists::{and_list, or_list, short_list};
pub(crate) use session::applied_step;
