//! Hints and checks for a player's position.
//!
//! `coach` derives the candidates from the player's entries and notes, and `check` finds the
//! mistakes among them. `rounds` solves on from there. `next_move` picks the easiest placement, and
//! `prune` drops the eliminations that it does not need. `hint` ties these together, and `fill`
//! plays the routine moves.
//!
//! To show a step, `proof` first works out the facts that justify it. The `highlight` on the board,
//! the `eureka` notation and the sentences in `messages::coach` are each derived from that proof.

mod check;
mod coach;
mod eureka;
mod fill;
mod highlight;
mod hint;
mod message;
mod next_move;
pub(crate) mod proof;
mod prune;
mod rounds;

pub(crate) use check::{Check, CheckRemark, Mistake};
pub(crate) use coach::Coach;
pub(crate) use highlight::{Highlight, Link, LinkKind};
pub(crate) use hint::Advice;
pub use hint::{Hint, Level};
pub(crate) use message::HintMessage;
#[cfg(test)]
pub(crate) use next_move::Move;
pub(crate) use rounds::Round;
