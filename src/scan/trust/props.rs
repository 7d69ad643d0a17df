//! Finds the suspect digits without which a solution would not be unique.
//!
//! When a clue is hidden, a wrong entry or a half-covered digit can stand in for it, and lead to a
//! single, wrong solution.

use crate::board::{Board, Cell};
use crate::ocr::Symbol;
use crate::scan::clues::Explanation;
use crate::scan::inks::Division;
use crate::scan::sheet::Sheet;
use crate::solve::solve;

/// A division of this rank is believed even if its clues are not a proper puzzle.
const CONVINCING: f32 = 2.8;
/// One of this rank is reckoned with when a clue may be hidden.
const CONCEIVABLE: f32 = 1.0;

pub(super) fn props(sheet: &Sheet, explanation: &Explanation, divisions: &[Division]) -> Vec<Cell> {
    let givens = explanation.position.givens();
    let clues = givens.filled().map(|(cell, _)| cell);
    let mut props = needed(
        explanation,
        clues.filter(|&cell| may_be_covered(sheet, givens, cell)),
    );
    if let Some(division) = divisions
        .iter()
        .find(|division| !division.entries.is_empty())
    {
        props.extend(entries_taken_for_clues(sheet, explanation, division));
    }
    props
}

fn may_be_covered(sheet: &Sheet, board: &Board, cell: Cell) -> bool {
    let touches = |other: &Cell| {
        cell.row()
            .abs_diff(other.row())
            .max(cell.column().abs_diff(other.column()))
            == 1
    };
    let mut around = board.shape().cells().filter(touches);
    around.any(|other| sheet.reading(other).best() == Symbol::Unreadable)
}

/// The needed clues that `division`, the likeliest by looks, takes for entries.
fn entries_taken_for_clues(
    sheet: &Sheet,
    explanation: &Explanation,
    division: &Division,
) -> Vec<Cell> {
    let givens = explanation.position.givens();
    let clues = || givens.filled().map(|(cell, _)| cell);
    let may_hide_clues = sheet.unreadable() > 0;
    if division.rank
        <= if may_hide_clues {
            CONCEIVABLE
        } else {
            CONVINCING
        }
    {
        return Vec::new();
    }
    if may_hide_clues && explanation.position.entries().next().is_none() {
        return needed(explanation, clues());
    }
    let (taken, others): (Vec<_>, Vec<_>) =
        clues().partition(|cell| division.entries.contains(cell));
    let is_overruled = taken.len() * 2 > division.entries.len();
    let leaves_a_puzzle = others.len() * 6 >= givens.shape().cell_count();
    let needed = needed(explanation, taken.iter().copied());
    // If many are needed they were no entries, though that is no comfort when a clue may be hidden.
    let are_entries = may_hide_clues || needed.len() * 3 <= taken.len();
    if is_overruled && leaves_a_puzzle && are_entries {
        needed
    } else {
        Vec::new()
    }
}

/// Whether the solution rests on no doubtful digit, nor on an entry where a clue may be hidden.
pub(super) fn follows_from_clear_digits(sheet: &Sheet, explanation: &Explanation) -> bool {
    let (givens, all_is_read) = (explanation.position.givens(), sheet.unreadable() == 0);
    follows_from(explanation, |cell| {
        sheet.has_clear_digit(cell) && (all_is_read || givens[cell].is_some())
    })
}

/// Those of `cells` whose digit does not follow from the other digits that agree with the solution.
fn needed(explanation: &Explanation, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    cells
        .filter(|&cell| !follows_from(explanation, |other| other != cell))
        .collect()
}

/// Whether the chosen digits that agree with the solution allow no other.
fn follows_from(explanation: &Explanation, is_chosen: impl Fn(Cell) -> bool) -> bool {
    let (digits, solution) = (explanation.position.digits(), &explanation.solution);
    let agreeing =
        |cell: Cell| digits[cell].filter(|_| is_chosen(cell) && digits[cell] == solution[cell]);
    solve(&Board::from_fn(digits.shape(), agreeing))
        .unique()
        .is_some()
}
