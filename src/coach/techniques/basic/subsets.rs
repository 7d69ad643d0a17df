//! Pairs, triples and quads: some cells of a house that share as many digits.

use crate::board::{DigitSet, Shape};
use crate::coach::candidates::{CellSet, Marks, slot};
use crate::coach::techniques::combinations::closed_groups;
use crate::coach::techniques::patterns::Pattern;

/// `size` cells of one house that can hold only `size` digits.
pub(crate) fn naked(marks: &Marks, size: usize) -> Vec<Pattern> {
    let mut digits_at = [DigitSet::EMPTY; Shape::MAX_CELLS];
    for cell in marks.empty.iter() {
        digits_at[slot(cell)] = marks.digits_at(cell);
    }
    let mut patterns = Vec::new();
    for &(_, cells) in marks.topology.houses() {
        let members = (cells & marks.empty)
            .iter()
            .map(|cell| (cell, digits_at[slot(cell)]));
        for (cells, digits) in closed_groups(members, DigitSet::len, size) {
            let cells = CellSet::from_iter(cells);
            patterns.push(Pattern::Naked { cells, digits });
        }
    }
    patterns
}

/// `size` digits that fit in only `size` cells of one house.
pub(crate) fn hidden(marks: &Marks, size: usize) -> Vec<Pattern> {
    let mut patterns = Vec::new();
    for &(house, cells) in marks.topology.houses() {
        // Without one more empty cell, there is no other digit to strike.
        if (cells & marks.empty).len() <= size {
            continue;
        }
        let digits = marks.topology.digits.iter();
        let members = digits.map(|&digit| (digit, marks.candidates[digit] & cells));
        for (digits, cells) in closed_groups(members, CellSet::len, size) {
            let digits = DigitSet::from_iter(digits);
            patterns.push(Pattern::Hidden {
                house,
                cells,
                digits,
            });
        }
    }
    patterns
}
