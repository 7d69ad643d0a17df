//! X-Wing, Swordfish and Jellyfish: some lines whose places for a digit lie in as many crossing
//! lines.

use crate::board::Cell;
use crate::coach::candidates::{CellSet, Marks};
use crate::coach::techniques::combinations::closed_groups;
use crate::coach::techniques::patterns::Pattern;

/// Every fish of `size` rows, or of `size` columns.
pub(crate) fn of_size(marks: &Marks, size: usize) -> Vec<Pattern> {
    let (rows, columns) = (marks.topology.rows(), marks.topology.columns());
    let by_rows = (rows, columns, Cell::column as fn(Cell) -> usize);
    let by_columns = (columns, rows, Cell::row as fn(Cell) -> usize);
    let mut patterns = Vec::new();
    for &digit in &marks.topology.digits {
        for (lines, crossing, crossing_index) in [by_rows, by_columns] {
            // A bit for each crossing line.
            let crossed = |places: CellSet| -> u16 {
                places.iter().map(|cell| 1 << crossing_index(cell)).sum()
            };
            let open = marks.candidates[digit];
            let members = lines
                .iter()
                .map(|&(line, cells)| (line, crossed(open & cells)));
            for (bases, bits) in closed_groups(members, |bits| bits.count_ones() as usize, size) {
                let indices = (0..crossing.len()).filter(|index| bits & (1 << index) != 0);
                let covers = indices.map(|index| crossing[index].0).collect();
                patterns.push(Pattern::Confined {
                    digit,
                    bases,
                    covers,
                    fins: CellSet::EMPTY,
                });
            }
        }
    }
    patterns
}
