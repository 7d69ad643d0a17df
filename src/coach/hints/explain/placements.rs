//! Why a digit goes in a cell.

use super::narration::Narration;
use super::phrases::a;
use crate::board::House;
use crate::coach::candidates::{Candidate, CandidateSet, CellSet, Constraint};
use crate::coach::techniques::patterns::Pattern;
use crate::english::{all_of, capitalised, clauses};

/// The move, which also teaches how cells are named.
fn put(Candidate { cell, digit }: Candidate) -> String {
    let (row, column) = (House::Row(cell.row()), House::Column(cell.column()));
    format!("{} in {cell} ({row}, {column})", a(digit))
}

impl Narration<'_> {
    pub(super) fn single(&mut self, constraint: Constraint, place: Candidate) -> String {
        let reason = match constraint {
            Constraint::House(house, _) => self.only_place(house, place),
            Constraint::Cell(_) => self.only_digit(place),
        };
        format!("Put {}. {reason}.", put(place))
    }

    fn only_place(&mut self, house: House, Candidate { cell, digit }: Candidate) -> String {
        self.highlight.houses.push(house);
        let others = self.grid.topology.cells(house) - CellSet::only(cell);
        if !others.intersects(self.grid.empty) {
            return format!(
                "It is the last empty cell of {house}, and {digit} is the missing digit"
            );
        }
        let spot = match house {
            House::Row(_) => House::Column(cell.column()).to_string(),
            House::Column(_) => House::Row(cell.row()).to_string(),
            House::Box(_) => cell.to_string(),
        };
        let (house, why) = (capitalised(house), self.why_not(digit, others));
        format!(
            "{house} needs {}, and {spot} is the only place left for it{why}",
            a(digit)
        )
    }

    fn only_digit(&mut self, Candidate { cell, digit }: Candidate) -> String {
        let (topology, placed) = (self.grid.topology, self.grid.placed);
        let mut unexplained = topology.shape.all_digits();
        unexplained.remove(digit);
        let mut reasons = Vec::new();
        for house in topology.houses_containing(CellSet::only(cell)) {
            let held = placed & CandidateSet::new(topology.cells(house), unexplained);
            if !held.is_empty() {
                let digits = held.digits_in(held.cells());
                reasons.push(format!("{house} has {}", all_of(digits.iter())));
                unexplained = unexplained - digits;
                self.highlight.houses.push(house);
                self.highlight.provers.extend(held.cells().iter());
            }
        }
        if !unexplained.is_empty() {
            reasons.push(format!(
                "we ruled out {} earlier",
                all_of(unexplained.iter())
            ));
        }
        format!("No other digit fits there: {}", clauses(reasons))
    }

    pub(super) fn direct(&mut self, pattern: &Pattern, house: House, place: Candidate) -> String {
        let topology = self.grid.topology;
        let others = topology.cells(house) - CellSet::only(place.cell);
        let conflicts = self.places(place.digit, others);
        let pattern = self.pattern(pattern);
        self.eliminate(CandidateSet::from_digit(conflicts, place.digit));
        let struck = self.conclusion();
        let why = self.why_not(place.digit, others - conflicts - self.shown_cells());
        if !self.highlight.houses.contains(&house) {
            self.highlight.houses.push(house);
        }
        format!(
            "Put {}. {pattern} So {struck}. That leaves {} as the only place for {} in {house}{why}.",
            put(place),
            place.cell,
            a(place.digit),
        )
    }

    fn shown_cells(&self) -> CellSet {
        self.highlight.cells.iter().copied().collect()
    }

    pub(super) fn guess(&mut self, place: Candidate) -> String {
        format!(
            "Put {}. This is a guess, checked against the solution: none of the techniques \
             finds a move here.",
            put(place)
        )
    }
}
