//! The text of candidate summaries and digit maps.

use crate::board::Cell;
use crate::coach::{CandidateSummary, Constraint, DigitMap};
use crate::messages::tr;

impl DigitMap {
    /// The sentence that goes under the map.
    pub fn caption(&self) -> String {
        let digit = self.digit;
        match (self.blocked_houses.first(), self.place_count()) {
            (Some(&house), _) => violation(Constraint::House(house, digit)),
            (None, 0) => tr!("coach-map-all-placed", digit),
            (None, count) => tr!("coach-map-places", digit, count),
        }
    }
}

impl CandidateSummary {
    /// A sentence for each cell without a candidate, and each digit without a place in a house.
    pub fn contradictions(&self) -> Vec<String> {
        self.violated.iter().copied().map(violation).collect()
    }

    /// The labels for an empty cell, such as "naked single". Empty if none applies.
    pub fn remark(&self, cell: Cell) -> String {
        let by_count = match self.digits_at(cell).len() {
            0 => Some(tr!("coach-label-no-digit")),
            1 => Some(tr!("coach-label-naked-single")),
            _ => None,
        };
        let hidden = self
            .hidden_singles_at(cell)
            .map(|(digit, house)| tr!("coach-label-hidden-single", digit, house));
        by_count
            .into_iter()
            .chain(hidden)
            .reduce(|head, next| tr!("coach-labels", head, next))
            .unwrap_or_default()
    }

    /// The contradictions, followed by the totals.
    pub fn sentences(&self) -> Vec<String> {
        let totals = tr!(
            "coach-report-totals",
            candidates = self.grid.candidates.len(),
            cells = self.grid.empty.len(),
            hidden = self.hidden_singles.len(),
            naked = self.naked_singles.len(),
        );
        self.contradictions()
            .into_iter()
            .map(|text| tr!("coach-report-contradiction", text))
            .chain([totals])
            .collect()
    }
}

fn violation(constraint: Constraint) -> String {
    match constraint {
        Constraint::Cell(cell) => tr!("coach-no-digit", cell),
        Constraint::House(house, digit) => tr!("coach-no-place", digit, house),
    }
}
