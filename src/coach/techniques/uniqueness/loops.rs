//! Unique loops: six or more cells that share two digits. Each house has either two of them or
//! none.

use crate::board::DigitSet;
use crate::coach::candidates::{CandidateGrid, CandidateSet, CellSet};

/// The loops that have few enough extra candidates to allow an escape.
pub(crate) fn all(grid: &CandidateGrid) -> Vec<CandidateSet> {
    let mut bodies = Vec::new();
    let mut tried = CellSet::EMPTY;
    for start in grid.bivalue_cells().iter() {
        let pair = grid.digits_at(start);
        let with_both = pair
            .iter()
            .fold(grid.empty, |cells, digit| cells & grid.candidates[digit]);
        let search = LoopSearch {
            grid,
            pair,
            extras: grid.candidates - CandidateSet::new(with_both, pair),
        };
        search.extend(CellSet::only(start), with_both - tried, &mut bodies);
        tried |= CellSet::only(start);
    }
    bodies
}

struct LoopSearch<'a> {
    grid: &'a CandidateGrid,
    pair: DigitSet,
    extras: CandidateSet,
}

impl LoopSearch<'_> {
    /// Adds cells from `free` until no house has exactly one `chosen` cell, and records each loop
    /// found.
    fn extend(&self, chosen: CellSet, mut free: CellSet, bodies: &mut Vec<CandidateSet>) {
        let extras = self.extras.restricted_to(chosen);
        if extras.cells().len() > 2 && extras.digits().len() > 1 {
            return;
        }
        let houses = || self.grid.topology.houses().iter().map(|&(_, cells)| cells);
        free -= chosen
            | houses()
                .filter(|&cells| (cells & chosen).has_several())
                .collect();
        let incomplete = houses().filter(|&cells| (cells & chosen).len() == 1);
        match incomplete
            .map(|cells| cells & free)
            .min_by_key(|next| next.len())
        {
            Some(next) => {
                for cell in next.iter() {
                    self.extend(chosen | CellSet::only(cell), free, bodies);
                }
            }
            None if chosen.len() > 4 => bodies.push(CandidateSet::new(chosen, self.pair)),
            None => {}
        }
    }
}
