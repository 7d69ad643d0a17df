//! The state of one game, shared by the window, the web page and exported images.
//!
//! A front end turns input into an [`Action`], applies it to a [`Game`], and draws the result.
//!
//! - `game` holds the state and the undo history, whose entries are defined in `snapshot`.
//! - `actions` dispatches each action, with help from `coaching` (hints, checks and fills) and
//!   `corrections` (fixing a puzzle that was misread).
//! - `view` and `status` say what to draw, and `controls` says which buttons apply.
//! - `keys` maps keys to actions, and `record` converts a game to and from its stored form.

mod actions;
mod coaching;
mod controls;
mod corrections;
mod game;
mod keys;
#[cfg(any(feature = "web", test))]
mod record;
mod snapshot;
mod status;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use actions::{Action, Direction};
pub(crate) use game::Game;
pub(crate) use keys::{COPY_KEY, KeyHelp, NEW_KEY, PASTE_KEY, game_keys};
#[cfg(any(feature = "web", test))]
pub(crate) use record::{GameRecord, PositionRecord};
pub(crate) use status::{StatusLine, Tone};
pub(crate) use view::DigitKind;
