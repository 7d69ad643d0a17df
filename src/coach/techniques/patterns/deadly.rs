//! Deadly patterns, which would give a puzzle a second solution and so cannot occur.

use crate::board::{Cell, Digit, DigitSet, House};
use crate::coach::candidates::{CandidateSet, CellSet, Topology};

/// Non-clue cells whose digits could be swapped if they all came from `body`. In a puzzle with one
/// solution, at least one of the `extras` is therefore true.
///
/// The argument is about the solution, so it holds even if part of `body` is already eliminated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DeadlyPattern {
    pub kind: DeadlyPatternKind,
    pub body: CandidateSet,
    /// The other candidates in the cells of `body`.
    pub extras: CandidateSet,
    pub escape: Escape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeadlyPatternKind {
    /// Empty cells that share two digits. Each house has either two of them or none.
    Loop,
    /// A rectangle in which some corners hold the player's entries.
    Avoidable,
    /// The bivalue universal grave: every empty cell has two candidates, and every missing digit
    /// has two places in each house.
    Bug,
}

/// How the fact that one of the extra candidates is true leads to an elimination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escape {
    /// The extras are all in one cell, which must take one of them.
    OneCell,
    /// The extras are all this digit.
    OneDigit(Digit),
    /// Treated as one cell, the extras form a naked subset with `partners`.
    Subset { partners: CellSet, digits: DigitSet },
    /// The extras are in two cells, which are the only places for the body's `digit` in `house`.
    Locked { house: House, digit: Digit },
    /// The extras are in opposite corners, and in two parallel `lines` `digit` fits only in the
    /// rectangle.
    Diagonal { lines: [House; 2], digit: Digit },
    /// The cell opposite `corner` has no extras, and in the row and column of `corner`, `digit`
    /// fits only in the rectangle.
    Hidden { corner: Cell, digit: Digit },
}

impl DeadlyPattern {
    /// The houses in which the escape relies on a digit fitting only in the pattern, and that
    /// digit.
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
