//! Puts hints, checks and candidate summaries into words.
//!
//! `hint` formats each kind of page. For a step it calls `step`, which formats the step's proof
//! with the help of `patterns`, `chains`, `colouring` and `uniqueness`. `tips` says what to look
//! for with each technique, and `names` has their names. `check` and `candidates` serve the
//! commands of the same names, and `lists` has the noun lists that messages take as arguments.

mod candidates;
mod chains;
mod check;
mod colouring;
mod hint;
mod lists;
mod names;
mod patterns;
mod step;
mod tips;
mod uniqueness;
