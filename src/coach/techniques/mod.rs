//! The solving techniques, and the search for them.
//!
//! `technique` lists them. `finder` runs the search for one, which is in `basic`, `chains` or
//! `uniqueness`. A search returns `patterns`, and a pattern that changes the grid becomes a `step`.
//!
//! Two cells *see* each other if they share a house. A pattern's *targets* are the candidates that
//! it eliminates, and its *premises* are those that must already be gone for it to hold.

mod basic;
pub(super) mod chains;
mod combinations;
mod finder;
pub(crate) mod patterns;
mod step;
mod technique;
mod technique_set;
mod uniqueness;

pub(crate) use finder::{NO_SINGLE_PENALTY, StepFinder};
pub(crate) use step::{Justification, Step};
pub(crate) use technique::{Family, Technique};
pub(crate) use technique_set::TechniqueSet;
