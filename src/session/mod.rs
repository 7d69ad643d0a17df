//! Clues, entries, notes and history, changed only by actions.
//!
//! One [`Game`] serves every front end. In the answer window typing corrects the reading; in play it
//! makes entries. `actions` changes a game, and `view` says what it shows.

mod actions;
mod buttons;
mod coaching;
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
#[cfg(any(feature = "web", test))]
pub(crate) use buttons::HintProgress;
pub(crate) use game::Game;
pub(crate) use keys::{GAME_KEYS, KeyHelp};
#[cfg(any(feature = "web", test))]
pub(crate) use record::{GameRecord, PositionRecord};
pub(crate) use status::{StatusLine, Tone};
pub(crate) use view::Ink;
