//! Sue de Coq. The *core* is some cells where a box and a line cross, with at least two more
//! candidate digits than cells. The two *arms* are other cells of the line and of the box, which
//! must take the extra digits.

use crate::board::{DigitSet, House};
use crate::coach::candidates::{CandidateGrid, CellSet};
use crate::coach::techniques::combinations::subsets;
use crate::coach::techniques::patterns::{Arm, Pattern, SueDeCoq};

pub(crate) fn all(grid: &CandidateGrid) -> Vec<Pattern> {
    let topology = grid.topology;
    let mut patterns = Vec::new();
    for &(line, in_line) in topology.lines() {
        for &(core_box, in_box) in topology.boxes() {
            for (core, core_digits) in subsets(in_line & in_box & grid.empty, grid) {
                if !core.has_several() || core_digits.len() < core.len() + 2 {
                    continue;
                }
                let [firsts, seconds] =
                    [line, core_box].map(|house| arms(house, core, core_digits, grid));
                let pairs = firsts
                    .iter()
                    .flat_map(|&a| seconds.iter().map(move |&b| [a, b]));
                let found = pairs.map(|arms| SueDeCoq {
                    core,
                    core_digits,
                    arms,
                });
                patterns.extend(found.filter(is_locked).map(Pattern::SueDeCoq));
            }
        }
    }
    patterns
}

/// The sets of other cells in `house` that must take at least one of the core's digits.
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

/// Whether the pattern has exactly as many digits as cells. A digit that is in both arms, and
/// therefore not in the core, counts twice.
fn is_locked(pattern: &SueDeCoq) -> bool {
    let [a, b] = pattern.arms;
    let only_in_core = pattern.core_digits - a.digits - b.digits;
    (a.digits & b.digits & pattern.core_digits).is_empty()
        && !a.cells.intersects(b.cells)
        && pattern.cells().len() == a.digits.len() + b.digits.len() + only_in_core.len()
}
