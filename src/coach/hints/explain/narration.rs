//! What every explanation is written with.

use super::phrases::{a, cells_see};
use crate::board::{Cell, Digit, DigitSet, House};
use crate::coach::candidates::{CandidateGrid, CandidateSet, CellSet};
use crate::coach::hints::highlight::{Highlight, LINK_INDENT, Link, LinkKind};
use crate::coach::techniques::Technique;
use crate::coach::techniques::patterns::Node;
use crate::english::{all_of, clauses, one_of};

/// With more struck candidates than this, lines to them would hide the pattern.
const MOST_LINKED_STRUCK: usize = 2;

/// An explanation being written. Its methods mark the board, and return the words for it.
pub(super) struct Narration<'a> {
    pub technique: Technique,
    pub grid: &'a CandidateGrid,
    /// What the argument in hand rules out.
    pub struck: CandidateSet,
    pub highlight: Highlight,
}

impl<'a> Narration<'a> {
    pub fn new(technique: Technique, grid: &'a CandidateGrid) -> Self {
        Self {
            technique,
            grid,
            struck: CandidateSet::EMPTY,
            highlight: Highlight::default(),
        }
    }

    /// Shows as the pattern those of `candidates` that the board has.
    pub fn show(&mut self, candidates: CandidateSet) {
        let present = candidates & self.grid.candidates;
        self.highlight.cells.extend(present.cells().iter());
        self.highlight.pattern.extend(present.iter());
    }

    /// Shows `candidates` as false under the supposition.
    pub fn deny(&mut self, candidates: CandidateSet) {
        self.highlight.cells.extend(candidates.cells().iter());
        self.highlight.denied.extend(candidates.iter());
    }

    /// Shades `cells` as a set, and returns its letter.
    pub fn shade(&mut self, cells: CellSet) -> char {
        self.highlight.cells.extend(cells.iter());
        self.highlight.sets.push(cells.iter().collect());
        Highlight::letter(self.highlight.sets.len() - 1)
    }

    pub fn link(&mut self, from: impl Into<Node>, to: impl Into<Node>, kind: LinkKind) {
        let (from, to) = (from.into(), to.into());
        let link = Link { from, to, kind };
        // The branches of a fork may share a link, and each has to show it in its turn.
        if self.highlight.links.last() != Some(&link) {
            self.highlight.links.push(link);
        }
    }

    /// Links `end` to the struck candidates that it rules out, if there are few.
    pub fn link_to_struck(&mut self, end: Node) {
        if self.struck.len() <= MOST_LINKED_STRUCK {
            for struck in (self.struck & end.conflicts(self.grid.topology)).iter() {
                self.link(end, struck, LinkKind::Strikes);
            }
        }
    }

    /// `sentence` as a line of a chain, which goes with the links drawn since the last one.
    pub fn stage(&mut self, sentence: &str) -> String {
        self.highlight.stages.push(self.highlight.links.len());
        format!("{LINK_INDENT}{sentence}\n")
    }

    /// Adds the links drawn since to the last line.
    pub fn extend_stage(&mut self) {
        self.highlight.stages.pop();
        self.highlight.stages.push(self.highlight.links.len());
    }

    /// CandidateGrid `struck`, as what the next argument rules out.
    pub fn eliminate(&mut self, struck: CandidateSet) {
        self.struck = struck;
        self.highlight.struck.extend(struck.iter());
    }

    /// "r1c2 cannot be 5"
    pub fn conclusion(&self) -> String {
        cannot_be(self.struck)
    }

    /// That each struck digit is in one of its `holders`, in sight of the cells that lose it.
    pub fn either_way(&self, holders: CandidateSet) -> String {
        let digits = self.struck.digits();
        let place = |digit| format!("{} in {}", a(digit), one_of(holders[digit].iter()));
        let seen = match digits.single().map(|digit| holders[digit].len()) {
            Some(1) => format!("{} it", cells_see(self.struck.cells())),
            Some(2) => format!("{} both", cells_see(self.struck.cells())),
            Some(_) => format!("{} them all", cells_see(self.struck.cells())),
            None => "no cell that sees all the places of one can have it".into(),
        };
        let places = clauses(digits.iter().map(place));
        format!("Either way there is {places}, and {seen}.")
    }

    /// A house that holds all of `cells`.
    pub fn house_of(&self, cells: CellSet) -> House {
        let shared = self.grid.topology.houses_containing(cells).next();
        shared.expect("the pattern makes them peers")
    }

    /// A sentence and a space that recall those of `premises` which earlier steps struck, if any.
    pub fn reminder(&self, premises: CandidateSet) -> String {
        let struck_earlier = premises & CandidateGrid::new(&self.grid.board()).candidates;
        if struck_earlier.is_empty() {
            return String::new();
        }
        format!("We saw that {}. ", cannot_be(struck_earlier))
    }

    /// The cells among `cells` that can hold `digit`.
    pub fn places(&self, digit: Digit, cells: CellSet) -> CellSet {
        self.grid.candidates[digit] & cells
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
