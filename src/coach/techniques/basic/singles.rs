//! Singles: a digit with one place left, or a cell with one digit left.

use crate::coach::candidates::{Candidate, CandidateGrid, Constraint, HouseCells};
use crate::coach::techniques::step::{Justification, Step};
use crate::coach::techniques::technique::Technique;

/// The last empty cell of each house that has just one.
pub(crate) fn full_houses(grid: &CandidateGrid) -> Vec<Step> {
    let last_cells = grid.topology.houses().iter().filter_map(|&(house, cells)| {
        let cell = (grid.empty & cells).single()?;
        let digit = grid.digits_at(cell).single()?;
        Some((
            Constraint::House(house, digit),
            Some(Candidate::new(cell, digit)),
        ))
    });
    steps(Technique::FullHouse, last_cells)
}

/// Each digit that has one place in one of `houses`.
pub(crate) fn hidden(
    technique: Technique,
    grid: &CandidateGrid,
    houses: &[HouseCells],
) -> Vec<Step> {
    let digits = grid.topology.digits.iter();
    steps(
        technique,
        digits.flat_map(|&digit| grid.tight_house_constraints(digit, houses)),
    )
}

/// Each cell that has one candidate.
pub(crate) fn naked(grid: &CandidateGrid) -> Vec<Step> {
    steps(Technique::NakedSingle, grid.tight_cell_constraints())
}

fn steps(
    technique: Technique,
    tight: impl Iterator<Item = (Constraint, Option<Candidate>)>,
) -> Vec<Step> {
    tight
        .filter_map(|(constraint, last)| {
            Some(Step::placement(
                technique,
                Justification::Single(constraint),
                last?,
            ))
        })
        .collect()
}
