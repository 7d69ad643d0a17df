//! The coaching commands, which help a player from their current position.
//!
//! Each is a struct of options that implements [`command::CoachCommand`]. [`command::CoachArgs`]
//! does the rest: it loads the inputs, prints the reports, saves the image and opens the window.

mod args;
pub(super) mod candidates;
pub(super) mod check;
pub(super) mod command;
pub(super) mod fill;
pub(super) mod hint;
pub(super) mod rate;
pub(super) mod steps;
