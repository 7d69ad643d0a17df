//! What every explanation is written with.

use crate::board::{Cell, Digit, DigitSet};
use crate::coach::sets::{CandidateSet, CellSet};
use crate::coach::{Highlight, Marks};
use crate::english::{all_of, clauses, one_of};

/// An explanation being written. Its methods mark the board, and return the words for it.
pub(super) struct Narration<'a> {
    pub marks: &'a Marks,
    pub highlight: Highlight,
}

impl Narration<'_> {
    /// Shows as the pattern those of `candidates` that the board has.
    pub fn show(&mut self, candidates: CandidateSet) {
        let present = candidates & self.marks.candidates;
        self.highlight.cells.extend(present.cells().iter());
        self.highlight.pattern.extend(present.iter());
    }

    /// Marks `struck`, and returns what that means.
    pub fn strike(&mut self, struck: CandidateSet) -> String {
        self.highlight.struck.extend(struck.iter());
        cannot_be(struck)
    }

    /// A sentence and a space that recall those of `premises` which earlier steps struck, if any.
    pub fn reminder(&self, premises: CandidateSet) -> String {
        let struck_earlier = premises & Marks::new(&self.marks.board()).candidates;
        if struck_earlier.is_empty() {
            return String::new();
        }
        format!("We saw that {}. ", cannot_be(struck_earlier))
    }

    pub fn struck_cells(&self) -> CellSet {
        self.highlight
            .struck
            .iter()
            .map(|struck| struck.cell)
            .collect()
    }

    /// The cells among `cells` that can hold `digit`.
    pub fn places(&self, digit: Digit, cells: CellSet) -> CellSet {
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
