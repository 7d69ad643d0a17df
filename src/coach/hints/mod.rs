//! Hints and checks for a player's position.
//!
//! `coach` derives the candidates from the player's entries and notes, and `check` finds the
//! mistakes among them. `rounds` solves on from there. `next_move` picks the easiest placement, and
//! `prune` drops the eliminations that it does not need. `hint` ties these together, and `explain`
//! turns a step into statements and a `highlight`. `fill` plays the routine moves.

mod check;
mod coach;
pub(super) mod explain;
mod fill;
mod highlight;
mod hint;
mod next_move;
mod prune;
mod rounds;

pub(crate) use check::{Check, Mistake};
pub(crate) use coach::Coach;
pub(crate) use highlight::{Highlight, Link, LinkKind};
pub(crate) use hint::Advice;
pub use hint::{Hint, Level};
#[cfg(test)]
pub(crate) use next_move::Move;
pub(crate) use rounds::Round;
