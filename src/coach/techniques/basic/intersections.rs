//! Pointing and claiming: a digit confined to where a box and a line cross.

use crate::coach::candidates::{CellSet, Marks, Region};
use crate::coach::techniques::patterns::Pattern;

/// A box whose places for a digit lie in one line.
pub(crate) fn pointing(marks: &Marks) -> Vec<Pattern> {
    confined(marks, marks.topology.boxes(), marks.topology.lines())
}

/// A line whose places for a digit lie in one box.
pub(crate) fn claiming(marks: &Marks) -> Vec<Pattern> {
    confined(marks, marks.topology.lines(), marks.topology.boxes())
}

fn confined(marks: &Marks, bases: &[Region], covers: &[Region]) -> Vec<Pattern> {
    let mut patterns = Vec::new();
    for &digit in &marks.topology.digits {
        let open = marks.candidates[digit];
        for &(base, base_cells) in bases {
            let places = open & base_cells;
            if places.has_several()
                && let Some(&(cover, cells)) = covers.iter().find(|cover| places.is_within(cover.1))
                && open.meets(cells - base_cells)
            {
                patterns.push(Pattern::Confined {
                    digit,
                    bases: vec![base],
                    covers: vec![cover],
                    fins: CellSet::EMPTY,
                });
            }
        }
    }
    patterns
}
