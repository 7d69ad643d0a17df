//! Every cell's candidates, with the singles and contradictions among them.

use super::grid::{CandidateGrid, Constraint};
use super::sets::Candidate;
use crate::board::{Board, Cell, Digit, DigitSet, House};
use crate::coach::hints::explain::phrases::a;
use crate::english::{capitalised, counted};

/// What follows from the digits on a board at first sight. It needs no solution.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    grid: CandidateGrid,
    /// By rows.
    pub hidden_singles: Vec<Candidate>,
    /// By rows.
    pub naked_singles: Vec<Candidate>,
    /// A sentence for each cell with no digit, and for each digit with no place in a house.
    pub contradictions: Vec<String>,
    /// Each hidden single with a house that it is hidden in. Boxes come first.
    hidden_in: Vec<(Candidate, House)>,
}

impl Survey {
    pub fn of(board: &Board) -> Self {
        let grid = CandidateGrid::new(board);
        let (mut naked_singles, mut hidden_in, mut contradictions) = (vec![], vec![], vec![]);
        for tight in grid.tight_constraints() {
            match tight {
                (Constraint::Cell(_), Some(single)) => naked_singles.push(single),
                (Constraint::House(house, _), Some(single)) => hidden_in.push((single, house)),
                (Constraint::Cell(cell), None) => {
                    contradictions.push(format!("No digit fits in {cell}."))
                }
                (Constraint::House(house, digit), None) => {
                    let house = capitalised(house);
                    contradictions.push(format!("{house} has no place for {}.", a(digit)));
                }
            }
        }
        hidden_in.sort();
        hidden_in.dedup_by_key(|(single, _)| *single);
        let hidden_singles = hidden_in.iter().map(|&(single, _)| single).collect();
        Self {
            grid,
            hidden_singles,
            naked_singles,
            contradictions,
            hidden_in,
        }
    }

    /// The candidates of `cell`. A filled cell has none.
    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        self.grid.digits_at(cell)
    }

    /// The empty cells that can hold `digit`, by rows.
    pub fn places(&self, digit: Digit) -> impl Iterator<Item = Cell> + use<> {
        self.grid.candidates[digit].iter()
    }

    /// What stands out about an empty cell, if anything does.
    pub fn remark(&self, cell: Cell) -> String {
        let by_count = match self.digits_at(cell).len() {
            0 => Some("contradiction: no digit fits".to_owned()),
            1 => Some("naked single".to_owned()),
            _ => None,
        };
        let hidden = self
            .hidden_in
            .iter()
            .filter(|(single, _)| single.cell == cell);
        let hidden = hidden
            .map(|(single, house)| format!("hidden single: the only {} in {house}", single.digit));
        Vec::from_iter(by_count.into_iter().chain(hidden)).join("; ")
    }

    /// The contradictions, and a count of all the rest.
    pub fn sentences(&self) -> Vec<String> {
        let contradictions = self.contradictions.iter();
        let count = format!(
            "{} in {}, with {} and {}.",
            counted(self.grid.candidates.iter().count(), "candidate"),
            counted(self.grid.empty.len(), "empty cell"),
            counted(self.hidden_singles.len(), "hidden single"),
            counted(self.naked_singles.len(), "naked single"),
        );
        contradictions
            .map(|text| format!("Contradiction: {text}"))
            .chain([count])
            .collect()
    }
}
