//! Candidates: the digits that each empty cell can still hold.
//!
//! `sets` has the bit sets and `topology` the lookup tables that `grid` is built from. The grid is
//! the state that every technique reads. `digit_map` and `report` summarise it for the user.

mod digit_map;
mod grid;
mod report;
mod sets;
mod topology;

pub(crate) use digit_map::{DigitMap, DigitStatus};
pub(crate) use grid::{CandidateGrid, Constraint};
pub(crate) use report::CandidateReport;
pub(crate) use sets::{Candidate, CandidateSet, CellSet, bit_index};
pub(crate) use topology::{HouseCells, Topology};
