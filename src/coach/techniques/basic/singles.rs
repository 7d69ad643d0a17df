//! Singles: a digit with one place left, or a cell with one digit left.

use crate::coach::candidates::{Candidate, Marks, Need, Region};
use crate::coach::techniques::step::{Evidence, Step};
use crate::coach::techniques::technique::Technique;

/// The last empty cell of each house that has just one.
pub(crate) fn full_houses(marks: &Marks) -> Vec<Step> {
    let last_cells = marks
        .topology
        .houses()
        .iter()
        .filter_map(|&(house, cells)| {
            let cell = (marks.empty & cells).single()?;
            let digit = marks.digits_at(cell).single()?;
            Some((Need::Place(house, digit), Some(Candidate::new(cell, digit))))
        });
    steps(Technique::FullHouse, last_cells)
}

/// Each digit that has one place in one of `houses`.
pub(crate) fn hidden(technique: Technique, marks: &Marks, houses: &[Region]) -> Vec<Step> {
    let digits = marks.topology.digits.iter();
    steps(
        technique,
        digits.flat_map(|&digit| marks.last_places(digit, houses)),
    )
}

/// Each cell that has one candidate.
pub(crate) fn naked(marks: &Marks) -> Vec<Step> {
    steps(Technique::NakedSingle, marks.last_digits())
}

fn steps(
    technique: Technique,
    tight: impl Iterator<Item = (Need, Option<Candidate>)>,
) -> Vec<Step> {
    tight
        .filter_map(|(need, last)| Some(Step::placing(technique, Evidence::Single(need), last?)))
        .collect()
}
