//! Candidates: the digits that each empty cell can still hold.
//!
//! `sets` has the bit sets and `topology` the lookup tables that `grid` is built from. The grid is
//! the state that every technique reads. `digit_map` and `summary` describe it for the user.

mod digit_map;
mod grid;
mod sets;
mod summary;
mod topology;

pub(crate) use digit_map::{DigitMap, DigitStatus};
pub(crate) use grid::{CandidateGrid, Constraint};
pub(crate) use sets::{Candidate, CandidateSet, CellSet, bit_index};
pub(crate) use summary::CandidateSummary;
pub(crate) use topology::{HouseCells, Topology};
