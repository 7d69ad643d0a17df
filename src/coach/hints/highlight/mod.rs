//! What to draw on the board for a hint or a check.
//!
//! `steps` builds a [`Highlight`] from a step's proof, with `patterns` and `chains` for the
//! eliminations. `focus` picks the houses that the first two levels of a hint point to.

mod chains;
mod focus;
mod patterns;
mod steps;

use super::check::Check;
use super::message::HintMessage;
use crate::board::{Cell, House};
use crate::coach::candidates::{Candidate, CandidateSet};
use crate::coach::techniques::patterns::Node;

/// One page of a hint: the marks on the board, and the message that goes with them.
///
/// Messages name cells like `r3c4`, so the drawing should number the rows and columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Highlight {
    pub message: HintMessage,
    /// The houses to look at.
    pub houses: Vec<House>,
    /// The houses that the pattern acts on.
    pub affected: Vec<House>,
    /// The cells that the argument is about.
    pub cells: Vec<Cell>,
    /// The sets or colours, which the text names by [`Self::letter`].
    pub sets: Vec<Vec<Cell>>,
    /// The filled cells whose digits rule something out.
    pub blockers: Vec<Cell>,
    /// Lines from such a digit, along its row or column, to the farthest cell that it rules out.
    pub rays: Vec<(Cell, Cell)>,
    /// The empty cells in which the digit in question cannot go.
    pub ruled_out: Vec<Cell>,
    /// The candidates to show instead of the player's notes, if the argument needs them all.
    pub context: Option<CandidateSet>,
    /// The candidates that form the pattern. In a chain, those that the assumption makes true.
    pub pattern: Vec<Candidate>,
    /// The candidates that the assumption makes false.
    pub denied: Vec<Candidate>,
    /// The fins of a fish, or the extra candidates of a deadly pattern.
    pub fins: Vec<Candidate>,
    /// The candidates that the step eliminates.
    pub eliminated: Vec<Candidate>,
    pub links: Vec<Link>,
    /// A chain can be shown in stages, one for each of its lines in the text. This holds the number
    /// of `links` that are drawn by the end of each stage.
    pub stages: Vec<usize>,
    /// The stage being shown, or `None` for the whole chain.
    pub stage: Option<usize>,
    /// The digit that the step places.
    pub placement: Option<Candidate>,
    /// Wrong entries, or the cells in which an assumption leads to a contradiction.
    pub wrong: Vec<Cell>,
}

impl Highlight {
    /// A message with nothing marked on the board.
    pub fn new(message: HintMessage) -> Self {
        Self {
            message,
            houses: Vec::new(),
            affected: Vec::new(),
            cells: Vec::new(),
            sets: Vec::new(),
            blockers: Vec::new(),
            rays: Vec::new(),
            ruled_out: Vec::new(),
            context: None,
            pattern: Vec::new(),
            denied: Vec::new(),
            fins: Vec::new(),
            eliminated: Vec::new(),
            links: Vec::new(),
            stages: Vec::new(),
            stage: None,
            placement: None,
            wrong: Vec::new(),
        }
    }

    /// The name of the set at `index`.
    pub fn letter(index: usize) -> char {
        ('A'..='Z').cycle().nth(index).expect("a cycle is endless")
    }

    /// Advances to the next stage of the chain, or from the last stage back to the whole chain.
    pub fn walk(&mut self) {
        let next = self.stage.map_or(0, |stage| stage + 1);
        self.stage = (next < self.stages.len()).then_some(next);
    }

    /// The links of the earlier stages, and those of the current one. When the whole chain is
    /// shown, every link is current.
    pub fn visible_links(&self) -> (&[Link], &[Link]) {
        let Some(stage) = self.stage else {
            return (&[], &self.links);
        };
        let start = stage.checked_sub(1).map_or(0, |last| self.stages[last]);
        self.links[..self.stages[stage]].split_at(start)
    }

    /// Whether the stages shown so far include `candidate`.
    pub fn has_reached(&self, candidate: Candidate) -> bool {
        let (earlier, current) = self.visible_links();
        let links = earlier.iter().chain(current);
        let mut ends = links.flat_map(|link| [link.from, link.to]);
        self.stage.is_none() || ends.any(|end| end.candidates().contains(candidate))
    }

    /// Every candidate that has a mark of any kind.
    pub fn marked(&self) -> impl Iterator<Item = Candidate> {
        let kinds = [&self.pattern, &self.denied, &self.fins, &self.eliminated];
        kinds.into_iter().flatten().copied()
    }
}

impl Check {
    /// Marks each mistake, and the digit and house that it clashes with.
    pub fn highlight(&self) -> Highlight {
        let clashes = self.mistakes.iter().filter_map(|mistake| mistake.clash);
        let (blockers, houses) = clashes.unzip();
        Highlight {
            houses,
            blockers,
            wrong: self.cells_with_mistakes(),
            ..Highlight::new(HintMessage::Check(self.clone()))
        }
    }
}

/// A line between two candidates, or two groups of candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub from: Node,
    pub to: Node,
    pub kind: LinkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkKind {
    /// At least one end is true.
    Strong,
    /// At most one end is true.
    Weak,
    /// If the first is true, so is the second.
    Forces,
    /// The step eliminates the second, which conflicts with the first.
    Eliminates,
}
