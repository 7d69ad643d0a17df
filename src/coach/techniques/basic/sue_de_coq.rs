//! Sue de Coq: cells where a box and a line cross, with as many digits to spare as other cells of
//! the two houses take from them.

use crate::board::{DigitSet, House};
use crate::coach::candidates::{CandidateGrid, CellSet};
use crate::coach::techniques::combinations::subsets;
use crate::coach::techniques::patterns::{Arm, Pattern, SueDeCoq};

pub(crate) fn all(grid: &CandidateGrid) -> Vec<Pattern> {
    let topology = grid.topology;
    let mut patterns = Vec::new();
    for &(line, in_line) in topology.lines() {
        for &(a_box, in_box) in topology.boxes() {
            for (core, core_digits) in subsets(in_line & in_box & grid.empty, grid) {
                if !core.has_several() || core_digits.len() < core.len() + 2 {
                    continue;
                }
                let [firsts, seconds] = [line, a_box].map(|of| arms(of, core, core_digits, grid));
                let pairs = (firsts.iter()).flat_map(|&a| seconds.iter().map(move |&b| [a, b]));
                let found = pairs.map(|arms| SueDeCoq {
                    core,
                    core_digits,
                    arms,
                });
                patterns.extend(found.filter(is_tight).map(Pattern::SueDeCoq));
            }
        }
    }
    patterns
}

/// The sets of cells that must take at least one of the core's digits.
fn arms(house: House, core: CellSet, core_digits: DigitSet, grid: &CandidateGrid) -> Vec<Arm> {
    let others = (grid.topology.cells(house) & grid.empty) - core;
    let takes_one = |&(cells, digits): &(CellSet, DigitSet)| {
        cells != others && (digits - core_digits).len() < cells.len()
    };
    let arm = |(cells, digits)| Arm {
        house,
        cells,
        digits,
    };
    let sets = subsets(others, grid).into_iter();
    sets.filter(takes_one).map(arm).collect()
}

/// Whether the cells are as many as the digits that they can take. A digit that is in both arms,
/// and so not in the core, can be taken twice.
fn is_tight(pattern: &SueDeCoq) -> bool {
    let [a, b] = pattern.arms;
    let only_in_core = pattern.core_digits - a.digits - b.digits;
    (a.digits & b.digits & pattern.core_digits).is_empty()
        && !a.cells.intersects(b.cells)
        && pattern.cells().len() == a.digits.len() + b.digits.len() + only_in_core.len()
}
