//! Finding the steps that a position offers, with a file for each family of techniques.

mod contradiction;
mod direct;
mod fish;
mod groups;
mod intersections;
mod singles;
mod subsets;
mod turbots;
mod wings;

use super::step::{Evidence, Pattern, Step};
use super::{Candidate, Marks, Technique};
use crate::board::Board;

/// Every instance of `technique` that changes `marks`. Of contradictions, only the best one.
///
/// `solution` saves time by telling which candidates cannot be refuted. Only a guess depends on it.
pub(super) fn find(technique: Technique, marks: &Marks, solution: Option<&Board>) -> Vec<Step> {
    use Technique::*;
    let topology = marks.topology;
    let strike = |patterns: Vec<Pattern>| {
        let steps = patterns.into_iter();
        steps
            .filter_map(|pattern| Step::striking(technique, pattern, marks))
            .collect()
    };
    let place = |patterns| direct::placements(technique, patterns, marks);
    match technique {
        HiddenSingleBox => singles::hidden(technique, marks, topology.boxes()),
        FullHouse => singles::full_houses(marks),
        HiddenSingleLine => singles::hidden(technique, marks, topology.lines()),
        DirectPointing => place(intersections::pointing(marks)),
        DirectClaiming => place(intersections::claiming(marks)),
        DirectHiddenPair => place(subsets::hidden(marks, 2)),
        NakedSingle => singles::naked(marks),
        DirectHiddenTriple => place(subsets::hidden(marks, 3)),
        Pointing => strike(intersections::pointing(marks)),
        Claiming => strike(intersections::claiming(marks)),
        NakedPair => strike(subsets::naked(marks, 2)),
        NakedTriple => strike(subsets::naked(marks, 3)),
        NakedQuad => strike(subsets::naked(marks, 4)),
        HiddenPair => strike(subsets::hidden(marks, 2)),
        HiddenTriple => strike(subsets::hidden(marks, 3)),
        HiddenQuad => strike(subsets::hidden(marks, 4)),
        XWing => strike(fish::of_size(marks, 2)),
        Swordfish => strike(fish::of_size(marks, 3)),
        Jellyfish => strike(fish::of_size(marks, 4)),
        Skyscraper | TwoStringKite | TurbotFish => strike(turbots::named(technique, marks)),
        XyWing => strike(wings::with_pivot_of(marks, 2)),
        XyzWing => strike(wings::with_pivot_of(marks, 3)),
        Contradiction => strike(Vec::from_iter(contradiction::best(marks, solution))),
        Guess => Vec::from_iter(solution.and_then(|solution| guess(marks, solution))),
    }
}

/// Takes from `solution` the digit of a cell that has the fewest candidates.
fn guess(marks: &Marks, solution: &Board) -> Option<Step> {
    let cell = marks
        .empty
        .iter()
        .min_by_key(|&cell| marks.digits_at(cell).len())?;
    let place = Candidate::new(cell, solution[cell]?);
    Some(Step::placing(Technique::Guess, Evidence::Guess, place))
}
