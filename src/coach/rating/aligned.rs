//! Aligned pair and triple exclusion.
//!
//! The search tries every way to fill two or three cells, and rejects those that would leave no
//! digit for an *excluder*, which is a cell that sees them all. A candidate that appears in none of
//! the remaining ways is eliminated. Only ratings use this. Hints use almost locked sets instead.

use crate::board::DigitSet;
use crate::coach::candidates::{Candidate, CandidateGrid, CandidateSet, CellSet};

/// The candidates that aligned exclusion eliminates, over all choices of `size` cells.
pub(crate) fn eliminations(size: usize, grid: &CandidateGrid) -> CandidateSet {
    let is_small = |&cell: &_| grid.digits_at(cell).len() <= size;
    let excluders = grid.empty.iter().filter(is_small).collect();
    excluded_with(CellSet::EMPTY, size, grid.empty, excluders, grid)
}

/// Tries each way to add `remaining` cells from `free` to `cells`. The `excluders` see all of
/// `cells`, and have few enough candidates that they could lose them all.
fn excluded_with(
    cells: CellSet,
    remaining: usize,
    mut free: CellSet,
    excluders: CellSet,
    grid: &CandidateGrid,
) -> CandidateSet {
    // Anything that a single excluder proves has already been found by a simpler technique.
    if !excluders.has_several() {
        return CandidateSet::EMPTY;
    }
    if remaining == 0 {
        let excluders: Vec<_> = excluders.iter().map(|cell| grid.digits_at(cell)).collect();
        let all = grid.candidates.restricted_to(cells);
        return all - possible(all, DigitSet::EMPTY, cells, &excluders, grid).unwrap_or_default();
    }
    let choices = free.iter();
    let adding = |cell| {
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
    choices.map(adding).collect()
}

/// The candidates in `open` that are part of some valid way to fill `cells`, or `None` if there is
/// no valid way. `taken` holds the digits of the cells filled so far.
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
    let placing = |digit| {
        let mut open = open;
        open[digit] -= grid.topology.peers(cell);
        let (taken, rest) = (taken | DigitSet::only(digit), cells - CellSet::only(cell));
        Some(
            possible(open, taken, rest, excluders, grid)?
                | CandidateSet::only(Candidate::new(cell, digit)),
        )
    };
    open.digits_at(cell)
        .iter()
        .filter_map(placing)
        .reduce(|a, b| a | b)
}
