//! Pointing and claiming: a digit confined to where a box and a line cross.

use crate::coach::candidates::{CandidateGrid, CellSet, HouseCells};
use crate::coach::techniques::patterns::{Fish, Pattern};

/// A box whose places for a digit lie in one line.
pub(crate) fn pointing(grid: &CandidateGrid) -> Vec<Pattern> {
    confined(grid, grid.topology.boxes(), grid.topology.lines())
}

/// A line whose places for a digit lie in one box.
pub(crate) fn claiming(grid: &CandidateGrid) -> Vec<Pattern> {
    confined(grid, grid.topology.lines(), grid.topology.boxes())
}

fn confined(grid: &CandidateGrid, bases: &[HouseCells], covers: &[HouseCells]) -> Vec<Pattern> {
    let mut patterns = Vec::new();
    for &digit in &grid.topology.digits {
        let open = grid.candidates[digit];
        for &(base, base_cells) in bases {
            let places = open & base_cells;
            if places.has_several()
                && let Some(&(cover, cells)) = covers.iter().find(|cover| places.is_subset(cover.1))
                && open.intersects(cells - base_cells)
            {
                patterns.push(Pattern::Fish(Fish {
                    digit,
                    bases: vec![base],
                    covers: vec![cover],
                    fins: CellSet::EMPTY,
                }));
            }
        }
    }
    patterns
}
