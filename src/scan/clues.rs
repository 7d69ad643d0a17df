//! Decides which digits are the clues: by their look, and by which of them make a proper puzzle.

use super::inks::Division;
use super::sheet::are_enough_clues;
use crate::board::{Board, Cell, Digit, Position};
use crate::solve::{Solutions, solve};

/// The odds that a player has made a mistake, and then each further one.
const MISTAKE_ODDS: f32 = 0.1;
/// Of two divisions with different solutions, the likelier must lead by this much.
const CLEAR_LEAD: f32 = 1.0;
/// It takes more if they swap clues and entries, for some games draw their clues the fainter.
const SWAPPED_LEAD: f32 = 1.8;
/// A lead this small does not outweigh explaining more digits as entries.
const SMALL_LEAD: f32 = 0.65;
/// This many mistakes suggest that the solution is the mistake.
const MANY_MISTAKES: usize = 4;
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
        let is_enough = are_enough_clues(position.givens().filled().count(), digits.shape().size());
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
                let is_swapped = !rival
                    .entries
                    .iter()
                    .any(|cell| division.entries.contains(cell));
                let lead = if is_swapped { SWAPPED_LEAD } else { CLEAR_LEAD };
                other != solution && rival.rank > division.rank - lead
            });
            let mistakes = position.mistakes(&solution);
            let is_disputed = is_disputed || is_outvoted(&position, &mistakes, divisions);
            Some(Explanation {
                position,
                solution,
                odds: MISTAKE_ODDS.powi(mistakes.len().min(2) as i32),
                is_disputed,
            })
        }
    }
}

/// Whether many entries blame one clue, which in some light looks like an entry itself. Without it
/// they would need one mistake at most.
fn is_outvoted(position: &Position, mistakes: &[(Cell, Digit)], divisions: &[Division]) -> bool {
    let may_be_entry = |cell: &Cell| {
        let mut credible = divisions
            .iter()
            .filter(|division| division.likeness > UNLIKE_CLUES);
        credible.any(|division| division.entries.contains(cell))
    };
    let is_to_blame = |clue: Cell| {
        mistakes.iter().any(|&(mistake, _)| {
            let mut rest = *position.digits();
            rest.set(clue, None);
            rest.set(mistake, None);
            !matches!(solve(&rest), Solutions::None)
        })
    };
    let clues = position.givens().filled().map(|(cell, _)| cell);
    mistakes.len() >= MANY_MISTAKES && clues.filter(may_be_entry).any(is_to_blame)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shape;

    #[test]
    fn two_inks_that_are_each_a_proper_puzzle_are_disputed() {
        let board = |line| Board::from_line(Shape::BOX_3X2, line).unwrap();
        let digits = board("235416.612355163623.456.6531241126.3");
        let bright = board(".....6.6123.....6.3..5...53..4.1.6.3");
        let division = |entries_are_bright: bool, rank| Division {
            entries: digits
                .filled()
                .map(|(cell, _)| cell)
                .filter(|&cell| bright[cell].is_some() == entries_are_bright)
                .collect(),
            rank,
            likeness: 0.0,
        };
        let is_disputed = |lead: f32| {
            let divisions = [division(false, lead), division(true, 0.0)];
            explain(&digits, &divisions).unwrap().is_disputed
        };
        assert!(is_disputed(1.2));
        assert!(!is_disputed(2.5));
    }
}
