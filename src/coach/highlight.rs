//! What to draw on the board for a hint or a check.

use super::sets::Candidate;
use crate::board::{Cell, House};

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
    /// The filled cells whose digits rule something out.
    pub provers: Vec<Cell>,
    /// From a prover along its row or column to the farthest cell that it rules out.
    pub rays: Vec<(Cell, Cell)>,
    /// The empty cells in which the digit in question cannot go.
    pub ruled_out: Vec<Cell>,
    /// The candidates that form the pattern.
    pub pattern: Vec<Candidate>,
    /// The candidates that are struck.
    pub struck: Vec<Candidate>,
    /// Digits that are only supposed: the first is assumed, and forces the others in order.
    pub trial: Vec<Candidate>,
    pub links: Vec<Link>,
    /// The move.
    pub place: Option<Candidate>,
    /// Wrong entries, or the cells in which a supposition breaks down.
    pub wrong: Vec<Cell>,
    pub text: String,
}

impl Highlight {
    /// A sentence, with nothing marked.
    pub(super) fn saying(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

/// A line between two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub kind: LinkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkKind {
    /// One of the two is true.
    Either,
    /// They are not both true.
    NotBoth,
    /// The first forces the second.
    Forces,
}
