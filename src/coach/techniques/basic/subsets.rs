//! Naked and hidden pairs, triples and quads: n cells of a house that must hold n particular
//! digits.

use crate::board::{DigitSet, Shape};
use crate::coach::candidates::{CandidateGrid, CellSet, bit_index};
use crate::coach::techniques::combinations::locked_sets;
use crate::coach::techniques::patterns::Pattern;

/// `size` cells of one house that can hold only `size` digits.
pub(crate) fn naked(grid: &CandidateGrid, size: usize) -> Vec<Pattern> {
    let mut digits_at = [DigitSet::EMPTY; Shape::MAX_CELLS];
    for cell in grid.empty.iter() {
        digits_at[bit_index(cell)] = grid.digits_at(cell);
    }
    let mut patterns = Vec::new();
    for &(_, cells) in grid.topology.houses() {
        let members = (cells & grid.empty)
            .iter()
            .map(|cell| (cell, digits_at[bit_index(cell)]));
        for (cells, digits) in locked_sets(members, DigitSet::len, size) {
            let cells = CellSet::from_iter(cells);
            patterns.push(Pattern::NakedSubset { cells, digits });
        }
    }
    patterns
}

/// `size` digits that fit in only `size` cells of one house.
pub(crate) fn hidden(grid: &CandidateGrid, size: usize) -> Vec<Pattern> {
    let mut patterns = Vec::new();
    for &(house, cells) in grid.topology.houses() {
        // Unless the house has another empty cell, there is no other digit to eliminate.
        if (cells & grid.empty).len() <= size {
            continue;
        }
        let digits = grid.topology.digits.iter();
        let members = digits.map(|&digit| (digit, grid.candidates[digit] & cells));
        for (digits, cells) in locked_sets(members, CellSet::len, size) {
            let digits = DigitSet::from_iter(digits);
            patterns.push(Pattern::HiddenSubset {
                house,
                cells,
                digits,
            });
        }
    }
    patterns
}
