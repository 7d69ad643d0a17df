//! Aligned exclusion: try every way to fill a few cells, and drop each way that would empty a cell
//! which they all see. Hints teach almost locked sets instead.

use crate::board::DigitSet;
use crate::coach::candidates::{Candidate, CandidateGrid, CandidateSet, CellSet};

/// The candidates that are in no way left to fill some `size` cells.
pub(crate) fn excluded(size: usize, grid: &CandidateGrid) -> CandidateSet {
    let is_small = |&cell: &_| grid.digits_at(cell).len() <= size;
    let excluders = grid.empty.iter().filter(is_small).collect();
    excluded_with(CellSet::EMPTY, size, grid.empty, excluders, grid)
}

/// Adds `more` cells of `free` to `cells`. `witnesses` see them all, and are few-digited enough to
/// be emptied.
fn excluded_with(
    cells: CellSet,
    remaining: usize,
    mut free: CellSet,
    excluders: CellSet,
    grid: &CandidateGrid,
) -> CandidateSet {
    // What one witness can show, a simpler technique has shown.
    if !excluders.has_several() {
        return CandidateSet::EMPTY;
    }
    if remaining == 0 {
        let excluders: Vec<_> = excluders.iter().map(|cell| grid.digits_at(cell)).collect();
        let all = grid.candidates.restricted_to(cells);
        return all - possible(all, DigitSet::EMPTY, cells, &excluders, grid).unwrap_or_default();
    }
    let choices = free.iter();
    let with = |cell| {
        free -= CellSet::only(cell);
        let excluders = excluders & grid.topology.peers(cell);
        excluded_with(
            cells | CellSet::only(cell),
            remaining - 1,
            free,
            excluders,
            grid,
        )
    };
    choices.map(with).collect()
}

/// Those of `open` that are in some way to fill `cells`, if there is one beside the `taken` digits.
fn possible(
    open: CandidateSet,
    taken: DigitSet,
    cells: CellSet,
    excluders: &[DigitSet],
    grid: &CandidateGrid,
) -> Option<CandidateSet> {
    if excluders.iter().any(|&digits| (digits - taken).is_empty()) {
        return None;
    }
    let Some(cell) = cells.first() else {
        return Some(CandidateSet::EMPTY);
    };
    let with = |digit| {
        let mut open = open;
        open[digit] -= grid.topology.peers(cell);
        let (taken, rest) = (taken | DigitSet::only(digit), cells - CellSet::only(cell));
        Some(
            possible(open, taken, rest, excluders, grid)?
                | CandidateSet::only(Candidate::new(cell, digit)),
        )
    };
    (open.digits_at(cell).iter().filter_map(with)).reduce(|a, b| a | b)
}
