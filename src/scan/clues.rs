//! Decides which digits are the clues: by their look, and by which of them make a proper puzzle.

use super::inks::Division;
use crate::board::{Board, Position};
use crate::solve::{Solutions, solve};

/// The odds that a player has made a mistake, and then each further one.
const MISTAKE_ODDS: f32 = 0.1;
/// Of two divisions with different solutions, the likelier must lead by this much.
const CLEAR_LEAD: f32 = 1.0;
/// A lead this small does not outweigh explaining more digits as entries.
const SMALL_LEAD: f32 = 0.65;
/// Digits that look this much less like clues than the rest are never solved from.
const UNLIKE_CLUES: f32 = -0.9;

/// A way to see a board as a proper puzzle and a player's entries.
pub(super) struct Explanation {
    pub position: Position,
    pub solution: Board,
    /// 1 if it takes no mistakes.
    pub odds: f32,
    /// Whether other clues, about as likely, have another solution.
    pub is_disputed: bool,
}

/// `divisions` must come likeliest first.
pub(super) fn explain(digits: &Board, divisions: &[Division]) -> Option<Explanation> {
    let proper = divisions.iter().filter_map(|division| {
        let position = Position::split(*digits, |cell| !division.entries.contains(&cell));
        let is_enough = position.givens().filled().count() * 5 >= digits.shape().cell_count();
        Some((
            division,
            position,
            is_enough.then(|| solve(position.givens()).unique())??,
        ))
    });
    match solve(digits) {
        // Fewer digits cannot have fewer solutions.
        Solutions::Multiple(..) => None,
        // Whichever proper puzzle is among these digits has this solution too.
        Solutions::Unique(solution) => Some(Explanation {
            position: fewest_clues(&proper.collect::<Vec<_>>())
                .map_or(Position::from(*digits), |(_, position, _)| position),
            solution,
            odds: 1.0,
            is_disputed: false,
        }),
        Solutions::None => {
            let proper: Vec<_> = proper.collect();
            let (division, position, solution) =
                fewest_clues(&proper).filter(|(division, ..)| division.likeness > UNLIKE_CLUES)?;
            let is_disputed = proper.iter().any(|&(rival, _, other)| {
                other != solution && rival.rank > division.rank - CLEAR_LEAD
            });
            let mistakes = position.mistakes(&solution).len();
            Some(Explanation {
                position,
                solution,
                odds: MISTAKE_ODDS.powi(mistakes.min(2) as i32),
                is_disputed,
            })
        }
    }
}

type Proper<'a> = (&'a Division, Position, Board);

/// The likeliest division, or one nearly as likely that finds more entries among its clues.
/// Entries often come in two looks, such as the right ones and the selected one.
fn fewest_clues<'a>(proper: &[Proper<'a>]) -> Option<Proper<'a>> {
    let &(best, ..) = proper.first()?;
    let refines_best = |(other, ..): &&Proper| {
        let margin = if best.entries.is_empty() {
            0.0
        } else {
            SMALL_LEAD
        };
        other.rank >= best.rank - margin
            && best.entries.iter().all(|cell| other.entries.contains(cell))
    };
    proper
        .iter()
        .filter(refines_best)
        .min_by_key(|(_, position, _)| position.givens().filled().count())
        .copied()
}
