//! The coaching commands.

pub(super) mod candidates;
pub(super) mod check;
pub(super) mod command;
pub(super) mod fill;
pub(super) mod hint;
pub(super) mod rate;
pub(super) mod steps;
