//! X-Wing, Swordfish and Jellyfish: n parallel lines in which a digit fits only in n crossing
//! lines.

use crate::board::Cell;
use crate::coach::candidates::{CandidateGrid, CellSet};
use crate::coach::techniques::combinations::locked_sets;
use crate::coach::techniques::patterns::{Fish, Pattern};

/// Every fish of `size` rows, or of `size` columns.
pub(crate) fn of_size(grid: &CandidateGrid, size: usize) -> Vec<Pattern> {
    let (rows, columns) = (grid.topology.rows(), grid.topology.columns());
    let by_rows = (rows, columns, Cell::column as fn(Cell) -> usize);
    let by_columns = (columns, rows, Cell::row as fn(Cell) -> usize);
    let mut patterns = Vec::new();
    for &digit in &grid.topology.digits {
        for (lines, crossing, crossing_index) in [by_rows, by_columns] {
            // A bit mask, with one bit for each crossing line.
            let crossed = |places: CellSet| -> u16 {
                places.iter().map(|cell| 1 << crossing_index(cell)).sum()
            };
            let open = grid.candidates[digit];
            let members = lines
                .iter()
                .map(|&(line, cells)| (line, crossed(open & cells)));
            for (bases, bits) in locked_sets(members, |bits| bits.count_ones() as usize, size) {
                let indices = (0..crossing.len()).filter(|index| bits & (1 << index) != 0);
                let covers = indices.map(|index| crossing[index].0).collect();
                patterns.push(Pattern::Fish(Fish {
                    digit,
                    bases,
                    covers,
                    fins: CellSet::EMPTY,
                }));
            }
        }
    }
    patterns
}
