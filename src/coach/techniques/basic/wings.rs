//! XY-Wing and XYZ-Wing: a pivot cell, and two bivalue pincers that see it and share one digit.

use crate::board::{Cell, DigitSet};
use crate::coach::candidates::{Candidate, CandidateGrid};
use crate::coach::techniques::patterns::{Pattern, Wing};

/// The wings whose pivot has `pivot_digits` candidates: two for XY, three for XYZ.
pub(crate) fn with_pivot_of(grid: &CandidateGrid, pivot_digits: usize) -> Vec<Pattern> {
    let cells: Vec<_> = grid
        .empty
        .iter()
        .map(|cell| (cell, grid.digits_at(cell)))
        .collect();
    let cells_with = |count| {
        cells
            .iter()
            .copied()
            .filter(move |(_, digits)| digits.len() == count)
    };
    let mut patterns = Vec::new();
    for pivot in cells_with(pivot_digits) {
        let peers = grid.topology.peers(pivot.0);
        let pincers: Vec<_> = cells_with(2)
            .filter(|&(cell, _)| peers.contains(cell))
            .collect();
        for (index, &first) in pincers.iter().enumerate() {
            let seconds = pincers[index + 1..].iter();
            let wings = seconds.filter_map(|&second| wing(pivot, first, second));
            patterns.extend(wings.map(Pattern::Wing));
        }
    }
    patterns
}

fn wing(
    (pivot, in_pivot): (Cell, DigitSet),
    (first, in_first): (Cell, DigitSet),
    (second, in_second): (Cell, DigitSet),
) -> Option<Wing> {
    let shared = in_first & in_second;
    let digit = shared.single()?;
    let pincers = [
        Candidate::new(first, (in_first - shared).single()?),
        Candidate::new(second, (in_second - shared).single()?),
    ];
    (in_pivot - shared == (in_first | in_second) - shared).then_some(Wing {
        digit,
        pivot,
        pivot_has_digit: in_pivot.contains(digit),
        pincers,
    })
}
