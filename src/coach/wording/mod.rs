//! Steps in words and in highlights, for a beginner.
//!
//! Each explanation writes its sentence and marks the board together, so the two cannot disagree.

mod blockers;
mod chains;
pub(super) mod nudge;
mod patterns;
pub(super) mod phrases;
mod placements;

use super::sets::{CandidateSet, CellSet};
use super::step::Evidence;
use super::{Highlight, Marks, Step};
use crate::board::{Cell, Digit, DigitSet};
use crate::english::{all_of, clauses, one_of};

impl Step {
    /// The step's sentences and picture. `marks` is the position that it starts from.
    pub fn explain(&self, marks: &Marks) -> Highlight {
        let mut page = Page {
            marks,
            highlight: Highlight::default(),
        };
        let text = match &self.evidence {
            Evidence::Single(need) => page.single(*need, self.subject()),
            Evidence::Direct(pattern, house) => page.direct(pattern, *house, self.subject()),
            Evidence::Pattern(pattern) => page.elimination(pattern, self.remove),
            Evidence::Guess => page.guess(self.subject()),
        };
        Highlight {
            text,
            place: self.place,
            ..page.highlight
        }
    }
}

/// An explanation being written. Its methods mark the board, and return the words for it.
struct Page<'a> {
    marks: &'a Marks,
    highlight: Highlight,
}

impl Page<'_> {
    /// Shows as the pattern those of `candidates` that the board has.
    fn show(&mut self, candidates: CandidateSet) {
        let present = candidates & self.marks.candidates;
        self.highlight.cells.extend(present.cells().iter());
        self.highlight.pattern.extend(present.iter());
    }

    /// Marks `struck`, and returns what that means.
    fn strike(&mut self, struck: CandidateSet) -> String {
        self.highlight.struck.extend(struck.iter());
        cannot_be(struck)
    }

    /// A sentence and a space that recall those of `premises` which earlier steps struck, if any.
    fn reminder(&self, premises: CandidateSet) -> String {
        let struck_earlier = premises & Marks::new(&self.marks.board()).candidates;
        if struck_earlier.is_empty() {
            return String::new();
        }
        format!("We saw that {}. ", cannot_be(struck_earlier))
    }

    fn struck_cells(&self) -> CellSet {
        self.highlight
            .struck
            .iter()
            .map(|struck| struck.cell)
            .collect()
    }

    /// The cells among `cells` that can hold `digit`.
    fn places(&self, digit: Digit, cells: CellSet) -> CellSet {
        self.marks.candidates[digit] & cells
    }
}

/// "r1c2 and r1c3 cannot be 5, and r1c4 cannot be 5 or 7"
fn cannot_be(struck: CandidateSet) -> String {
    let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
    for cell in struck.cells().iter() {
        let digits = struck.digits_at(cell);
        match groups.iter_mut().find(|(same, _)| *same == digits) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((digits, vec![cell])),
        }
    }
    let clause = |(digits, cells): &(DigitSet, Vec<Cell>)| {
        format!("{} cannot be {}", all_of(cells), one_of(digits.iter()))
    };
    clauses(groups.iter().map(clause))
}
