//! The last resort: assume a candidate, and follow the singles until a constraint has no option
//! left.

use crate::board::Board;
use crate::coach::candidates::{Candidate, CandidateGrid, CandidateSet, Constraint};
use crate::coach::techniques::patterns::{Pattern, Refutation};

/// The shortest refutation. If eliminating its candidate leaves no single to place, a refutation
/// counts as `no_single_penalty` moves longer.
pub(crate) fn best(
    grid: &CandidateGrid,
    solution: Option<&Board>,
    no_single_penalty: usize,
) -> Option<Pattern> {
    let productive = leaving_singles(grid);
    let groups = [
        (productive, 0),
        (grid.candidates - productive, no_single_penalty),
    ];
    let mut best = None;
    let mut best_cost = usize::MAX;
    for (candidates, penalty) in groups {
        for assumption in possibly_false(candidates, solution) {
            let limit = best_cost.saturating_sub(penalty);
            if let Some(refutation) = refute(grid, assumption, false, limit) {
                best_cost = refutation.forced.len() + penalty;
                best = Some(refutation);
            }
        }
    }
    best.map(Pattern::Refutation)
}

/// A refutation of every candidate that has one. If `on_one_digit`, only singles of the assumed
/// digit are followed.
pub(crate) fn all(
    grid: &CandidateGrid,
    solution: Option<&Board>,
    on_one_digit: bool,
) -> Vec<Refutation> {
    possibly_false(grid.candidates, solution)
        .filter_map(|assumption| refute(grid, assumption, on_one_digit, usize::MAX))
        .collect()
}

/// Those of `candidates` that are not known to be true.
fn possibly_false(
    candidates: CandidateSet,
    solution: Option<&Board>,
) -> impl Iterator<Item = Candidate> {
    candidates.iter().filter(move |candidate| {
        solution.is_none_or(|solution| solution[candidate.cell] != Some(candidate.digit))
    })
}

/// The candidates whose elimination leaves a single.
fn leaving_singles(grid: &CandidateGrid) -> CandidateSet {
    let candidates = grid.candidates;
    let with_two = grid.empty - candidates.cells_with_at_least::<3>();
    let mut productive = CandidateSet::EMPTY;
    for &digit in &grid.topology.digits {
        productive[digit] = candidates[digit] & with_two;
        for &(_, cells) in grid.topology.houses() {
            let places = candidates[digit] & cells;
            if places.len() == 2 {
                productive[digit] |= places;
            }
        }
    }
    productive
}

/// A refutation of `assumption` that takes fewer than `limit` forced moves.
///
/// The search is breadth first. Each pass places all the current singles, so it finds the nearest
/// contradiction first. A contradiction found after n passes takes at least n moves.
fn refute(
    start: &CandidateGrid,
    assumption: Candidate,
    on_one_digit: bool,
    limit: usize,
) -> Option<Refutation> {
    let mut grid = *start;
    grid.place(assumption);
    let mut forced = Vec::new();
    for _ in 0..limit {
        let before = grid;
        let mut violations = Vec::new();
        let mut follow = |(constraint, last)| match last {
            Some(last) if grid.candidates.contains(last) => {
                grid.place(last);
                forced.push((constraint, last));
            }
            Some(last) if grid.placed.contains(last) => {}
            _ => violations.push(constraint),
        };
        if on_one_digit {
            let houses = before.topology.houses();
            before
                .tight_house_constraints(assumption.digit, houses)
                .for_each(&mut follow);
        } else {
            before.tight_constraints().for_each(&mut follow);
        }
        if !violations.is_empty() || grid.empty == before.empty {
            let refutations = violations.into_iter();
            return refutations
                .map(|violated| minimal_refutation(start, assumption, &forced, violated))
                .min_by_key(|refutation| refutation.forced.len())
                .filter(|refutation| refutation.forced.len() < limit);
        }
    }
    None
}

/// Keeps only those `forced` moves that the violation of `violated` depends on.
fn minimal_refutation(
    start: &CandidateGrid,
    assumption: Candidate,
    forced: &[(Constraint, Candidate)],
    violated: Constraint,
) -> Refutation {
    let topology = start.topology;
    let open = start.candidates - topology.conflicts(assumption);
    let mut is_needed = vec![false; forced.len()];
    // Work backwards, so that each needed move can mark the earlier moves that it depends on.
    for index in (0..=forced.len()).rev() {
        let options = match forced.get(index) {
            None => violated.options(topology),
            Some(&(constraint, made)) if is_needed[index] => {
                constraint.options(topology) - CandidateSet::only(made)
            }
            Some(_) => continue,
        };
        for option in (options & open).iter() {
            let causes =
                (0..index).filter(|&earlier| topology.are_conflicting(forced[earlier].1, option));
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
        assumption,
        forced,
        violated,
    }
}
