//! The fallback: suppose a candidate, and follow the singles until something has no place.

use crate::board::Board;
use crate::coach::candidates::{Candidate, CandidateSet, Marks, Need};
use crate::coach::techniques::patterns::{Pattern, Refutation};

/// The shortest refutation, but one that leaves a single may take `bonus` more moves.
pub(crate) fn best(marks: &Marks, solution: Option<&Board>, bonus: usize) -> Option<Pattern> {
    let opening = openers(marks);
    let groups = [(opening, 0), (marks.candidates - opening, bonus)];
    let mut best = None;
    let mut best_cost = usize::MAX;
    for (candidates, handicap) in groups {
        for supposed in suspects(candidates, solution) {
            let limit = best_cost.saturating_sub(handicap);
            if let Some(refutation) = refute(marks, supposed, false, limit) {
                best_cost = refutation.forced.len() + handicap;
                best = Some(refutation);
            }
        }
    }
    best.map(Pattern::Refutation)
}

/// A refutation of each candidate that has one. With `on_one_digit`, only its own digit is followed.
pub(crate) fn all(marks: &Marks, solution: Option<&Board>, on_one_digit: bool) -> Vec<Refutation> {
    suspects(marks.candidates, solution)
        .filter_map(|supposed| refute(marks, supposed, on_one_digit, usize::MAX))
        .collect()
}

/// Those of `candidates` that are not known to be true.
fn suspects(candidates: CandidateSet, solution: Option<&Board>) -> impl Iterator<Item = Candidate> {
    candidates.iter().filter(move |candidate| {
        solution.is_none_or(|solution| solution[candidate.cell] != Some(candidate.digit))
    })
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
fn refute(
    start: &Marks,
    supposed: Candidate,
    on_one_digit: bool,
    limit: usize,
) -> Option<Refutation> {
    let mut marks = *start;
    marks.place(supposed);
    let mut forced = Vec::new();
    for _ in 0..limit {
        let wave = marks;
        let mut dead_ends = Vec::new();
        let mut follow = |(need, last)| match last {
            Some(last) if marks.candidates.contains(last) => {
                marks.place(last);
                forced.push((need, last));
            }
            Some(last) if marks.placed.contains(last) => {}
            _ => dead_ends.push(need),
        };
        match on_one_digit {
            true => {
                (wave.last_places(supposed.digit, wave.topology.houses())).for_each(&mut follow)
            }
            false => wave.tight_needs().for_each(&mut follow),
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
