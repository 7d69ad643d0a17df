//! What to draw on the board for a hint or a check.

use crate::board::{Cell, House};
use crate::coach::candidates::{Candidate, CandidateSet};
use crate::coach::techniques::patterns::Node;

/// What sets the line of a chain's link apart from the rest of a text.
pub(crate) const LINK_INDENT: &str = "  ";

/// One picture's worth of explanation. Its sentence names cells as `r3c4`, so the drawing should
/// number the rows and columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Highlight {
    /// The houses to look at.
    pub houses: Vec<House>,
    /// The houses on which the pattern acts.
    pub affected: Vec<House>,
    /// The cells that the argument is about.
    pub cells: Vec<Cell>,
    /// The sets or colours, which the text calls by [`Self::letter`].
    pub sets: Vec<Vec<Cell>>,
    /// The filled cells whose digits rule something out.
    pub provers: Vec<Cell>,
    /// From a prover along its row or column to the farthest cell that it rules out.
    pub rays: Vec<(Cell, Cell)>,
    /// The empty cells in which the digit in question cannot go.
    pub ruled_out: Vec<Cell>,
    /// The candidates to show in place of the player's notes, where the argument needs them all.
    pub context: Option<CandidateSet>,
    /// The candidates that form the pattern. Under a supposition, those that it makes true.
    pub pattern: Vec<Candidate>,
    /// The candidates that a supposition makes false.
    pub denied: Vec<Candidate>,
    /// The candidates that keep the pattern from being a plain one: fins, and a rectangle's extras.
    pub fins: Vec<Candidate>,
    /// The candidates that are struck.
    pub struck: Vec<Candidate>,
    pub links: Vec<Link>,
    /// For each line of a chain in the text, how many of the links it has come to.
    pub stages: Vec<usize>,
    /// The stage on show, while a chain is walked.
    pub stage: Option<usize>,
    /// A chain in Eureka notation. It also ends the text.
    pub eureka: Option<String>,
    /// The move.
    pub place: Option<Candidate>,
    /// Wrong entries, or the cells in which a supposition breaks down.
    pub wrong: Vec<Cell>,
    pub text: String,
}

impl Highlight {
    /// A sentence, with nothing marked.
    pub fn saying(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    /// The name of the set at `index`.
    pub fn letter(index: usize) -> char {
        ('A'..='Z').cycle().nth(index).expect("it never ends")
    }

    /// Goes on to the next line of its chain, or from the last back to the whole.
    pub fn walk(&mut self) {
        let next = self.stage.map_or(0, |stage| stage + 1);
        self.stage = (next < self.stages.len()).then_some(next);
    }

    /// The links that come before the stage on show, and its own. Without one, all are its own.
    pub fn links_on_show(&self) -> (&[Link], &[Link]) {
        let Some(stage) = self.stage else {
            return (&[], &self.links);
        };
        let start = stage.checked_sub(1).map_or(0, |last| self.stages[last]);
        self.links[..self.stages[stage]].split_at(start)
    }

    /// Whether the links on show have come to `candidate`.
    pub fn has_reached(&self, candidate: Candidate) -> bool {
        let (passed, current) = self.links_on_show();
        let mut ends = (passed.iter().chain(current)).flat_map(|link| [link.from, link.to]);
        self.stage.is_none() || ends.any(|end| end.candidates().contains(candidate))
    }

    /// The candidates that it draws on.
    pub fn marked(&self) -> impl Iterator<Item = Candidate> {
        let kinds = [&self.pattern, &self.denied, &self.fins, &self.struck];
        kinds.into_iter().flatten().copied()
    }

    /// The text for a small space: the line of the stage on show, or all but a chain's own lines.
    pub fn caption(&self) -> String {
        let (links, rest): (Vec<_>, Vec<_>) =
            (self.text.lines()).partition(|line| line.starts_with(LINK_INDENT));
        match self.stage {
            Some(stage) => {
                let (number, count) = (stage + 1, self.stages.len());
                format!("Link {number} of {count}: {}", links[stage].trim_start())
            }
            None => rest[..rest.len() - usize::from(self.eureka.is_some())].join("\n"),
        }
    }
}

/// A line between two candidates, or groups of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub from: Node,
    pub to: Node,
    pub kind: LinkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkKind {
    /// One of the two is true.
    Strong,
    /// They are not both true.
    Weak,
    /// The first forces the second.
    Forces,
    /// The second is struck, since it sees the first.
    Strikes,
}
