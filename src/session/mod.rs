//! Clues, entries, notes and history, changed only by actions.
//!
//! One [`Game`] serves every front end. In the answer window typing corrects the reading; in play it
//! makes entries. `actions` changes a game, and `view` says what it shows.

mod actions;
mod buttons;
mod keys;
#[cfg(any(feature = "web", test))]
mod record;
mod shortcuts;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod writing;

pub(crate) use actions::{Action, Direction};
#[cfg(any(feature = "web", test))]
pub(crate) use buttons::HintProgress;
pub(crate) use keys::{GAME_KEYS, KeyHelp};
#[cfg(any(feature = "web", test))]
pub(crate) use record::{GameRecord, PositionRecord};
pub(crate) use state::Game;
pub(crate) use view::{Ink, StatusLine, Tone};
