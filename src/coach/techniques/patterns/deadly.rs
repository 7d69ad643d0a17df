//! Patterns that would give a puzzle a second solution, and so cannot come about.

use crate::board::{Cell, Digit, DigitSet, House};
use crate::coach::candidates::{CandidateSet, CellSet, Topology};

/// Cells without a clue whose digits, if they all came from `body`, could be exchanged for others
/// of `body`. In a proper puzzle one of the `extras` is therefore true.
///
/// The argument is about the solution, so it holds even where some of `body` is already struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DeadlyPattern {
    pub kind: DeadlyPatternKind,
    pub body: CandidateSet,
    /// The other candidates of those cells.
    pub extras: CandidateSet,
    pub escape: Escape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeadlyPatternKind {
    /// Empty cells that share two digits, with two cells in each house that has any.
    Loop,
    /// A rectangle of which some corners are entries.
    Avoidable,
    /// The bivalue universal grave: two digits for every empty cell, two places for every digit.
    Bug,
}

/// What follows from one of the extras being true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escape {
    /// They are in one cell, which must take one.
    OneCell,
    /// They are all this digit.
    OneDigit(Digit),
    /// Counted as one cell, they make a naked subset with these `partners`.
    Subset { partners: CellSet, digits: DigitSet },
    /// They are in two cells, of which one must take `digit` of the body for `house`.
    Locked { house: House, digit: Digit },
    /// They are in opposite corners, and in two parallel `lines` `digit` keeps to the rectangle.
    Diagonal { lines: [House; 2], digit: Digit },
    /// Opposite `corner` there is none, and in its row and column `digit` keeps to the rectangle.
    Hidden { corner: Cell, digit: Digit },
}

impl DeadlyPattern {
    /// The houses in which the escape needs a digit to keep to the pattern's cells.
    pub fn confinement(&self) -> Option<(Vec<House>, Digit)> {
        match self.escape {
            Escape::Locked { house, digit } => Some((vec![house], digit)),
            Escape::Diagonal { lines, digit } => Some((lines.to_vec(), digit)),
            Escape::Hidden { corner, digit } => {
                let lines = vec![House::Row(corner.row()), House::Column(corner.column())];
                Some((lines, digit))
            }
            _ => None,
        }
    }

    pub fn targets(&self, topology: &Topology) -> CandidateSet {
        let roof = self.extras.cells();
        let body_except =
            |cells, digit| self.body.restricted_to(cells) - CandidateSet::from_digit(cells, digit);
        match self.escape {
            Escape::OneCell => self.body.restricted_to(roof),
            Escape::OneDigit(_) => topology.seeing_all(self.extras),
            Escape::Subset { partners, digits } => {
                CandidateSet::new(topology.common_peers(roof | partners), digits)
            }
            Escape::Locked { digit, .. } => body_except(roof, digit),
            Escape::Diagonal { digit, .. } => CandidateSet::from_digit(roof, digit),
            Escape::Hidden { corner, digit } => body_except(CellSet::only(corner), digit),
        }
    }

    pub fn premises(&self, topology: &Topology) -> CandidateSet {
        let all_digits = topology.shape.all_digits();
        let cells = match self.kind {
            DeadlyPatternKind::Bug => topology.shape.cells().collect(),
            _ => self.body.cells(),
        };
        let mut premises = CandidateSet::new(cells, all_digits) - self.body - self.extras;
        if let Escape::Subset { partners, digits } = self.escape {
            premises = premises | CandidateSet::new(partners, all_digits - digits);
        }
        if let Some((houses, digit)) = self.confinement() {
            premises[digit] |= topology.cells_of_all(&houses) - self.body[digit];
        }
        premises
    }
}
