//! Solves a puzzle the way a person would, to give hints, check entries and rate difficulty.
//!
//! Each folder builds on the ones before it:
//!
//! - `candidates` tracks which digits each empty cell can still hold.
//! - `techniques` finds deductions, called steps, among those candidates.
//! - `hints` chooses the steps to show a player, and works out their proofs.
//! - `rating` rates a puzzle by the hardest step that it needs.
//!
//! Everything here is data. `messages::coach` turns it into sentences.

mod candidates;
mod hints;
mod rating;
mod techniques;
#[cfg(test)]
mod tests;

pub(crate) use candidates::{
    Candidate, CandidateGrid, CandidateSet, CandidateSummary, CellSet, Constraint, DigitMap,
    DigitStatus,
};
pub(crate) use hints::{
    Advice, Check, CheckRemark, Coach, Highlight, HintMessage, Link, LinkKind, Mistake, Round,
    proof,
};
pub use hints::{Hint, Level};
pub(crate) use rating::HardestStep;
pub use rating::{Difficulty, Rating};
pub(crate) use techniques::patterns::{self, Node};
pub(crate) use techniques::{Family, Step, Technique, TechniqueSet};
