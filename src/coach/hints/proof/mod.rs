//! The facts that justify a step, worked out against the grid that it starts from.
//!
//! A [`Step`] records only what the search found. A player also needs to know which placed digits
//! block the other cells, which colours clash, and which earlier eliminations matter. A [`Proof`]
//! adds those facts, so that the highlight and the text agree without depending on each other.

mod blockers;
mod colouring;
mod elimination;

pub(crate) use blockers::{Blocker, Blockers};
pub(crate) use colouring::ColourTrap;
pub(crate) use elimination::{Elimination, LogicalArgument};

use crate::board::{DigitSet, House};
use crate::coach::candidates::{Candidate, CandidateGrid, CandidateSet, CellSet, Constraint};
use crate::coach::techniques::patterns::Pattern;
use crate::coach::techniques::{Justification, Step};

/// Why a step is correct.
pub(crate) enum Proof<'a> {
    Placement(Candidate, PlacementReason<'a>),
    /// An elimination. A dual pattern has a second one, if its other half eliminates anything more.
    Elimination(Box<Elimination<'a>>, Option<Box<Elimination<'a>>>),
}

/// Why a digit goes in a cell.
pub(crate) enum PlacementReason<'a> {
    /// The cell is the last empty one in this house.
    LastCell(House),
    /// The digit cannot go in any other empty cell of this house.
    OnlyPlace(House, Blockers),
    /// No other digit fits in the cell.
    OnlyDigit {
        /// The cell's houses, each with the placed digits that it rules out.
        taken: Vec<(House, CandidateSet)>,
        /// The digits that an earlier step or the player's notes ruled out.
        eliminated_earlier: DigitSet,
    },
    /// After the elimination, the digit cannot go in any other empty cell of this house.
    Direct(Box<Elimination<'a>>, House, Blockers),
    /// The digit was taken from the solution.
    Guess,
}

impl Step {
    /// The proof of this step. `grid` is the state before it.
    pub fn proof(&self, grid: &CandidateGrid) -> Proof<'_> {
        let placement = self.subject();
        let reason = match &self.justification {
            Justification::Pattern(pattern) => return self.prove_elimination(pattern, grid),
            Justification::Single(Constraint::House(house, _)) => {
                only_place(*house, placement, grid)
            }
            Justification::Single(Constraint::Cell(_)) => only_digit(placement, grid),
            Justification::Direct(pattern, house) => self.prove_direct(pattern, *house, grid),
            Justification::Guess => PlacementReason::Guess,
        };
        Proof::Placement(placement, reason)
    }

    fn prove_elimination<'a>(&self, pattern: &'a Pattern, grid: &CandidateGrid) -> Proof<'a> {
        let prove = |pattern: &'a Pattern, eliminated| {
            Box::new(Elimination::new(self.technique, pattern, eliminated, grid))
        };
        let Pattern::Dual(halves) = pattern else {
            return Proof::Elimination(prove(pattern, self.eliminations), None);
        };
        // A hint keeps only the eliminations that it needs, and these may all come from one half of
        // the dual pattern.
        let [first, second] = &**halves;
        let by_first = self.eliminations & first.targets(grid.topology);
        if by_first.is_empty() {
            return Proof::Elimination(prove(second, self.eliminations), None);
        }
        let rest = self.eliminations - by_first;
        let second = (!rest.is_empty()).then(|| prove(second, rest));
        Proof::Elimination(prove(first, by_first), second)
    }

    fn prove_direct<'a>(
        &self,
        pattern: &'a Pattern,
        house: House,
        grid: &CandidateGrid,
    ) -> PlacementReason<'a> {
        let Candidate { cell, digit } = self.subject();
        let others = grid.topology.cells(house) - CellSet::only(cell);
        let eliminated = CandidateSet::from_digit(others & grid.candidates[digit], digit);
        let mut blocked = others - grid.candidates[digit];
        if let Pattern::HiddenSubset { cells, .. } = pattern {
            // The subset itself explains why the digit cannot go in its cells.
            blocked -= *cells;
        }
        PlacementReason::Direct(
            Box::new(Elimination::new(self.technique, pattern, eliminated, grid)),
            house,
            Blockers::find(digit, blocked, grid),
        )
    }
}

fn only_place(
    house: House,
    placement: Candidate,
    grid: &CandidateGrid,
) -> PlacementReason<'static> {
    let others = grid.topology.cells(house) - CellSet::only(placement.cell);
    if others.intersects(grid.empty) {
        PlacementReason::OnlyPlace(house, Blockers::find(placement.digit, others, grid))
    } else {
        PlacementReason::LastCell(house)
    }
}

fn only_digit(placement: Candidate, grid: &CandidateGrid) -> PlacementReason<'static> {
    let topology = grid.topology;
    let mut unexplained = topology.shape.all_digits() - DigitSet::only(placement.digit);
    let mut taken = Vec::new();
    for house in topology.houses_containing(CellSet::only(placement.cell)) {
        let placed = grid.placed & CandidateSet::new(topology.cells(house), unexplained);
        if !placed.is_empty() {
            unexplained = unexplained - placed.digits();
            taken.push((house, placed));
        }
    }
    PlacementReason::OnlyDigit {
        taken,
        eliminated_earlier: unexplained,
    }
}
