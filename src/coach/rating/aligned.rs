//! Aligned exclusion: try every way to fill a few cells, and drop each way that would empty a cell
//! which they all see. Hints teach almost locked sets instead.

use crate::board::DigitSet;
use crate::coach::candidates::{Candidate, CandidateSet, CellSet, Marks};

/// The candidates that are in no way left to fill some `size` cells.
pub(crate) fn excluded(size: usize, marks: &Marks) -> CandidateSet {
    let is_small = |&cell: &_| marks.digits_at(cell).len() <= size;
    let witnesses = marks.empty.iter().filter(is_small).collect();
    excluded_with(CellSet::EMPTY, size, marks.empty, witnesses, marks)
}

/// Adds `more` cells of `free` to `cells`. `witnesses` see them all, and are few-digited enough to
/// be emptied.
fn excluded_with(
    cells: CellSet,
    more: usize,
    mut free: CellSet,
    witnesses: CellSet,
    marks: &Marks,
) -> CandidateSet {
    // What one witness can show, a simpler technique has shown.
    if !witnesses.has_several() {
        return CandidateSet::EMPTY;
    }
    if more == 0 {
        let witnesses: Vec<_> = witnesses.iter().map(|cell| marks.digits_at(cell)).collect();
        let all = marks.candidates.within(cells);
        return all - possible(all, DigitSet::EMPTY, cells, &witnesses, marks).unwrap_or_default();
    }
    let choices = free.iter();
    let with = |cell| {
        free -= CellSet::only(cell);
        let witnesses = witnesses & marks.topology.peers(cell);
        excluded_with(
            cells | CellSet::only(cell),
            more - 1,
            free,
            witnesses,
            marks,
        )
    };
    choices.map(with).collect()
}

/// Those of `open` that are in some way to fill `cells`, if there is one beside the `taken` digits.
fn possible(
    open: CandidateSet,
    taken: DigitSet,
    cells: CellSet,
    witnesses: &[DigitSet],
    marks: &Marks,
) -> Option<CandidateSet> {
    if witnesses.iter().any(|&digits| (digits - taken).is_empty()) {
        return None;
    }
    let Some(cell) = cells.first() else {
        return Some(CandidateSet::EMPTY);
    };
    let with = |digit| {
        let mut open = open;
        open[digit] -= marks.topology.peers(cell);
        let (taken, rest) = (taken | DigitSet::only(digit), cells - CellSet::only(cell));
        Some(
            possible(open, taken, rest, witnesses, marks)?
                | CandidateSet::only(Candidate::new(cell, digit)),
        )
    };
    (open.digits_at(cell).iter().filter_map(with)).reduce(|a, b| a | b)
}
