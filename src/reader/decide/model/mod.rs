//! A probabilistic model of how a board comes to look as it does:
//!
//! ```text
//! P(reading | image) ∝ P(image | digits, roles) × P(the setter's clues) × P(the player's entries)
//! ```
//!
//! The rules alone are a weak check: a misread digit, or a wrong entry beside a covered clue, can
//! leave exactly one solution, and the wrong one. So every likely reading is solved and weighed.
//!
//! A *likelihood* measures the fit to the pixels alone. *Odds* are a ratio to a stated alternative. An
//! explanation's *weight* is the product of its likelihood and all its odds. A *hidden* clue is one
//! in a cell that cannot be read, for whatever reason.
//!
//! `hypothesis` turns the evidence into likelihoods, for each box shape and each split into clues and
//! entries. `search` proposes solutions, and `explanation` scores each under every hypothesis, with
//! the models in `setter` and `player`. The [`Posterior`] collects the results. The priors that
//! they share are in `priors`.

mod explanation;
mod hypothesis;
mod player;
mod posterior;
mod priors;
mod search;
mod setter;

pub(super) use explanation::Explanation;
pub(super) use posterior::Posterior;
