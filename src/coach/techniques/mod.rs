//! Finding the steps that a position offers, with a file for each family of techniques.

mod singles;

use super::Technique;
use super::marks::Marks;
use super::step::{Evidence, Step};
use crate::board::Board;

/// Every instance of `technique` that changes `marks`.
pub(super) fn find(technique: Technique, marks: &Marks) -> Vec<Step> {
    let layout = marks.layout;
    match technique {
        Technique::HiddenSingleBox => singles::hidden(technique, marks, layout.boxes()),
        Technique::FullHouse => singles::full_houses(marks),
        Technique::HiddenSingleLine => singles::hidden(technique, marks, layout.lines()),
        Technique::NakedSingle => singles::naked(marks),
        _ => Vec::new(),
    }
}

/// Takes from `solution` the digit of a cell that has the fewest candidates.
pub(super) fn guess(marks: &Marks, solution: &Board) -> Option<Step> {
    let cell = marks
        .empty
        .iter()
        .min_by_key(|&cell| marks.digits_at(cell).len())?;
    let place = super::Candidate::new(cell, solution[cell]?);
    Some(Step::placing(Technique::Guess, Evidence::Guess, place))
}
