//! The fallback: suppose a candidate, and follow the singles until something has no place.

use crate::board::Board;
use crate::coach::sets::CandidateSet;
use crate::coach::step::{Pattern, Refutation};
use crate::coach::{Candidate, Marks, Need};

/// How many more forced moves a refutation may take and still be preferred, if a digit can be
/// placed after it. One that opens nothing leaves the player needing another.
const WORTH_OF_A_PLACEMENT_IN_MOVES: usize = 3;

/// The shortest refutation, give or take [`WORTH_OF_A_PLACEMENT_IN_MOVES`].
pub(super) fn best(marks: &Marks, solution: Option<&Board>) -> Option<Pattern> {
    let is_true = |candidate: Candidate| {
        solution.is_some_and(|solution| solution[candidate.cell] == Some(candidate.digit))
    };
    let opening = openers(marks);
    let groups = [
        (opening, 0),
        (marks.candidates - opening, WORTH_OF_A_PLACEMENT_IN_MOVES),
    ];
    let mut best = None;
    let mut best_cost = usize::MAX;
    for (candidates, handicap) in groups {
        for supposed in candidates.iter().filter(|&candidate| !is_true(candidate)) {
            let limit = best_cost.saturating_sub(handicap);
            if let Some(refutation) = refute(marks, supposed, limit) {
                best_cost = refutation.forced.len() + handicap;
                best = Some(refutation);
            }
        }
    }
    best.map(Pattern::Refutation)
}

/// The candidates whose removal leaves a single.
fn openers(marks: &Marks) -> CandidateSet {
    let candidates = marks.candidates;
    let with_two = marks.empty - candidates.cells_with_at_least::<3>();
    let mut openers = CandidateSet::EMPTY;
    for &digit in &marks.topology.digits {
        openers[digit] = candidates[digit] & with_two;
        for &(_, cells) in marks.topology.houses() {
            let places = candidates[digit] & cells;
            if places.len() == 2 {
                openers[digit] |= places;
            }
        }
    }
    openers
}

/// A refutation of `supposed` that takes fewer than `limit` forced moves.
///
/// The singles are made in waves, all that are open at once, so that the nearest dead end is met
/// first. One that is met after so many waves takes at least that many moves.
fn refute(start: &Marks, supposed: Candidate, limit: usize) -> Option<Refutation> {
    let mut marks = *start;
    marks.place(supposed);
    let mut forced = Vec::new();
    for _ in 0..limit {
        let wave = marks;
        let mut dead_ends = Vec::new();
        for (need, last) in wave.tight_needs() {
            match last {
                Some(last) if marks.candidates.contains(last) => {
                    marks.place(last);
                    forced.push((need, last));
                }
                Some(last) if marks.placed.contains(last) => {}
                _ => dead_ends.push(need),
            }
        }
        if !dead_ends.is_empty() || marks.empty == wave.empty {
            let refutations = dead_ends.into_iter();
            return refutations
                .map(|dead_end| essentials(start, supposed, &forced, dead_end))
                .min_by_key(|refutation| refutation.forced.len())
                .filter(|refutation| refutation.forced.len() < limit);
        }
    }
    None
}

/// Works back from `dead_end`, and keeps only those of the `forced` moves that lead to it.
fn essentials(
    start: &Marks,
    supposed: Candidate,
    forced: &[(Need, Candidate)],
    dead_end: Need,
) -> Refutation {
    let topology = start.topology;
    let open = start.candidates - topology.rivals(supposed);
    let mut is_needed = vec![false; forced.len()];
    // The last move goes first, and each marks the earlier ones that it rests on.
    for index in (0..=forced.len()).rev() {
        let options = match forced.get(index) {
            None => dead_end.options(topology),
            Some(&(need, made)) if is_needed[index] => {
                need.options(topology) - CandidateSet::only(made)
            }
            Some(_) => continue,
        };
        for option in (options & open).iter() {
            let causes =
                (0..index).filter(|&earlier| topology.are_rivals(forced[earlier].1, option));
            if let Some(cause) = causes.min_by_key(|&earlier| !is_needed[earlier]) {
                is_needed[cause] = true;
            }
        }
    }
    let kept = forced
        .iter()
        .zip(is_needed)
        .filter(|&(_, is_needed)| is_needed);
    let forced = kept.map(|(&link, _)| link).collect();
    Refutation {
        supposed,
        forced,
        dead_end,
    }
}
