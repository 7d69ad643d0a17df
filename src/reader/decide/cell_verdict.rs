//! Decides what one cell holds, once the solution is known.

use super::{CellContent, CellEvidence};
use crate::board::Digit;

/// A digit is reported as a mistake only if its reading is this many times more likely than every
/// reading that is not a mistake. Mistakes are rare, so the odds that the report is true are far
/// lower than this. A digit that the game marks as wrong needs less.
const MIN_MISTAKE_ODDS: f32 = 3000.0;
/// The prior odds of a blank cell against one with the right digit.
const BLANK_ODDS: f32 = 0.25;
/// The probability that an outlier is not the digit that it was clearly read as.
const OUTLIER_MISREAD: f32 = 0.002;
/// An unclear cell may be repaired to any reading that has at least this probability.
const MIN_REPAIR_PROBABILITY: f32 = 0.03;
/// A printed glyph whose reading has less probability than this is probably a cursor, a pointer or
/// a smudge. Handwriting is exempt, since it often resembles several digits.
const MIN_PRINT_PROBABILITY: f32 = 0.8;

#[derive(Clone, Copy)]
pub(super) struct CellVerdict {
    pub digit: Option<Digit>,
    pub is_sure: bool,
}

/// Judges a cell whose digit in the solution is `correct`.
///
/// A clear printed digit is never changed, and no digit is put where none was read.
pub(super) fn judge_cell(cell: &CellEvidence, correct: Digit) -> CellVerdict {
    let verdict = |digit, is_sure| CellVerdict { digit, is_sure };
    let CellContent::Digit(read) = cell.best() else {
        return verdict(None, cell.is_clear());
    };
    let (as_read, as_correct) = (cell.digits[read.index()], cell.digits[correct.index()]);
    let not_a_mistake = as_correct
        + BLANK_ODDS * (cell.blank + cell.unknown())
        + OUTLIER_MISREAD * f32::from(cell.is_outlier);
    let is_proven_mistake = as_read > MIN_MISTAKE_ODDS * not_a_mistake * (1.0 - cell.marked_wrong);
    let is_repairable = as_correct >= MIN_REPAIR_PROBABILITY
        && (cell.is_handwritten || as_read + as_correct >= MIN_PRINT_PROBABILITY);
    let may_be_blank = if cell.is_handwritten {
        cell.blank >= MIN_REPAIR_PROBABILITY
    } else {
        cell.is_outlier || as_read < MIN_PRINT_PROBABILITY
    };

    if read == correct || is_proven_mistake {
        verdict(Some(read), true)
    } else if !cell.is_clear() && is_repairable {
        verdict(Some(correct), true)
    } else if !cell.is_clear() && may_be_blank {
        verdict(None, false)
    } else if cell.is_handwritten {
        // Handwriting is misread far more often than it is wrong.
        verdict(Some(correct), false)
    } else {
        verdict(Some(read), false)
    }
}
