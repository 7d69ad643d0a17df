//! The one place that says whether a picture has an answer. Nothing else gives or withdraws one.

use super::Unsupported;
use super::evidence::{CellEvidence, Evidence, Symbol};
use super::explain::{Explanation, explanations};
use super::symmetry::made_symmetric;
use crate::board::{Board, Cell, Digit, Position, Shape};
use crate::solve::solve;
use crate::solve::{Answer, Doubt, Repair, Verdict};

/// From this probability on a variant is refused by name.
const PLAIN_VARIANT: f32 = 0.7;
/// From this one on the classic rules are in doubt.
const SUSPECTED_VARIANT: f32 = 0.2;
/// An explanation with less credit strains the pixels more than a faulty puzzle would surprise us.
const CREDIBLE: f32 = 1e-3;
/// A solution is given if the explanations against it have less than this share of the odds for it.
const DISSENT: f32 = 0.03;
/// Seldom do more explanations than this share the dissent.
const RIVALS: f32 = 5.0;
/// A digit is called a mistake if it is this many times likelier to be as read than to be anything
/// innocent. Players' mistakes are rare, so this is far more than the odds on the accusation itself.
/// Less will do for a digit that the game itself marks as wrong.
const PROOF_OF_MISTAKE: f32 = 3000.0;
/// An odd digit is a pointer, an arrow or a misreading with at least this probability.
const ODD_STRAY: f32 = 0.002;
/// An unclear digit that cannot be right is changed to what has at least this probability.
const REPAIRABLE: f32 = 0.03;
/// Print is a digit at all only if its reading, or that and its repair, have this probability.
const PLAIN_PRINT: f32 = 0.8;

pub(crate) fn decide(evidence: &Evidence) -> Result<Answer, Unsupported> {
    let shape = supported_shape(evidence)?;
    // Most grids that are not placed are no sudoku, and would use up the whole search.
    let explanations = if evidence.layout.is_placed() {
        explanations(evidence)
    } else {
        Vec::new()
    };
    let shape = explanations
        .first()
        .filter(|best| best.credit >= CREDIBLE)
        .map_or(shape, |best| best.clues.shape());
    Ok(
        answer(evidence, shape, &explanations).unwrap_or_else(|doubt| Answer {
            verdict: Verdict::Uncertain,
            doubt: Some(doubt),
            doubtful: suspects(evidence, shape, &explanations),
            ..as_read(evidence, shape, explanations.first())
        }),
    )
}

fn supported_shape(evidence: &Evidence) -> Result<Shape, Unsupported> {
    let (variant, probability) = evidence.variant();
    let symbols = evidence.count(CellEvidence::is_other_symbol);
    match evidence.shapes().first() {
        None | Some((Shape::BOX_2X2, _)) => Err(Unsupported::Size(evidence.size)),
        _ if probability >= PLAIN_VARIANT => Err(variant),
        _ if symbols > evidence.count(CellEvidence::is_digit) => Err(Unsupported::Symbols),
        _ if evidence.is_mirrored => Err(Unsupported::Mirrored),
        Some(&(shape, _)) => Ok(shape),
    }
}

fn answer(
    evidence: &Evidence,
    shape: Shape,
    explanations: &[Explanation],
) -> Result<Answer, Doubt> {
    if !evidence.layout.is_placed() {
        return Err(Doubt::Grid);
    }
    if evidence.variant().1 >= SUSPECTED_VARIANT {
        return Err(Doubt::Variant);
    }
    let cause = cause_in_cells(evidence);
    let Some(best) = explanations.first().filter(|best| best.credit >= CREDIBLE) else {
        // No proper puzzle is in sight. If every cell is clear, that is the puzzle's own fault.
        let answer = as_read(evidence, shape, None);
        return match (cause, answer.verdict) {
            (Some(doubt), _) => Err(doubt),
            (None, Verdict::Solved(_)) => Err(Doubt::Clues),
            (None, _) => Ok(answer),
        };
    };
    let odds_of = |agreeing: bool| -> f32 {
        let side = explanations
            .iter()
            .filter(|other| (other.solution == best.solution) == agreeing);
        side.map(|other| other.odds).sum()
    };
    match best
        .solution
        .filter(|_| odds_of(false) < DISSENT * odds_of(true) && !may_have_a_gap_for_cells(evidence))
    {
        Some(solution) => {
            solved(evidence, &best.clues, solution).ok_or(cause.unwrap_or(Doubt::Unreadable))
        }
        None => {
            let rival = explanations
                .iter()
                .find(|other| other.solution != best.solution);
            Err(cause.unwrap_or(match rival {
                Some(rival) if rival.clues.shape() != shape => Doubt::Grid,
                Some(rival) if rival.mistakes + best.mistakes == 0 => Doubt::Unreadable,
                _ => Doubt::Clues,
            }))
        }
    }
}

/// Whether one inner row or column is unclear from end to end. That may be the gap between two boxes,
/// and the rules cannot object: the true board with that line moved is as proper a puzzle.
fn may_have_a_gap_for_cells(evidence: &Evidence) -> bool {
    let size = evidence.size;
    [(size, 1), (1, size)].into_iter().any(|(apart, along)| {
        let is_unclear = |line: usize| {
            (0..size).all(|nth| !evidence.cells[line * apart + nth * along].is_clear())
        };
        (1..size - 1).any(|line| is_unclear(line) && !is_unclear(line - 1) && !is_unclear(line + 1))
    })
}

/// The gravest thing that is wrong with any cell.
fn cause_in_cells(evidence: &Evidence) -> Option<Doubt> {
    let unclear = || evidence.cells.iter().filter(|cell| !cell.is_clear());
    let hidden = || {
        unclear().filter(|cell| 2.0 * cell.hidden > 1.0 - cell.of(cell.best()) || cell.is_hidden())
    };
    if hidden().any(|cell| cell.is_at_picture_edge) {
        Some(Doubt::CutOff)
    } else if hidden().next().is_some() {
        Some(Doubt::Covered)
    } else {
        unclear().next().map(|_| Doubt::Unreadable)
    }
}

/// The first reading. Its clues are those that look it, and any that `best` needs.
fn as_read(evidence: &Evidence, shape: Shape, best: Option<&Explanation>) -> Answer {
    let needed = best.filter(|best| best.solution.is_some() && best.credit >= CREDIBLE);
    let split = evidence
        .splits
        .iter()
        .max_by(|a, b| a.probability.total_cmp(&b.probability));
    let is_clue = |cell| {
        needed.is_some_and(|best| best.clues[cell].is_some())
            || split.is_none_or(|split| split.entries[shape.index_of(cell)] < 0.5)
    };
    Answer::of(Position::split(evidence.first_reading(shape), is_clue))
}

/// The cells that are unclear, and those that a credible explanation reads otherwise or blames.
fn suspects(evidence: &Evidence, shape: Shape, explanations: &[Explanation]) -> Vec<Cell> {
    let first = evidence.first_reading(shape);
    // Several rivals may together have the odds that none has alone.
    let likely = explanations.iter().take_while(|other| {
        RIVALS * other.odds > DISSENT * explanations[0].odds && other.credit >= CREDIBLE
    });
    let solutions: Vec<_> = likely
        .filter_map(|explanation| explanation.solution)
        .collect();
    let is_disputed = |cell: Cell| {
        first[cell].is_some()
            && solutions
                .iter()
                .any(|solution| solution[cell] != first[cell])
    };
    shape
        .cells()
        .filter(|&cell| !evidence.cells[shape.index_of(cell)].is_clear() || is_disputed(cell))
        .collect()
}

/// The answer, unless `clues` take a digit that the picture cannot be said to show.
fn solved(evidence: &Evidence, clues: &Board, solution: Board) -> Option<Answer> {
    let shape = solution.shape();
    let (mut digits, mut repairs, mut doubtful) = (Board::empty(shape), Vec::new(), Vec::new());
    for (cell, right) in solution.filled() {
        let seen = &evidence.cells[shape.index_of(cell)];
        let (before, (after, is_sure)) = (seen.best().digit(), judge_cell(seen, right));
        digits.set(cell, after);
        repairs.extend((after != before).then_some(Repair {
            cell,
            before,
            after,
        }));
        doubtful.extend((!is_sure).then_some(cell));
    }
    let shown = |board: &Board| {
        Board::from_fn(shape, |cell| {
            board[cell].filter(|_| board[cell] == digits[cell])
        })
    };
    solve(&shown(clues)).unique()?;
    let clues = made_symmetric(shown(clues), &shown(&solution), |cell| {
        evidence.entry(shape.index_of(cell))
    });
    Some(Answer {
        repairs,
        doubtful,
        ..Answer::of(Position::split(digits, |cell| clues[cell].is_some()))
    })
}

/// What a cell holds whose true digit is `right`, and whether that is sure. A doubtful entry costs
/// its own cell and no more. A clear, printed digit is never changed, and none is put where none was read.
fn judge_cell(seen: &CellEvidence, right: Digit) -> (Option<Digit>, bool) {
    let Symbol::Digit(digit) = seen.best() else {
        return (None, seen.is_clear());
    };
    let as_right = seen.of(Symbol::Digit(right));
    // A right digit is what one expects, and a blank is not far behind.
    let innocent =
        as_right + (seen.blank + seen.unknown()) / 4.0 + ODD_STRAY * f32::from(seen.is_odd);
    let as_read = seen.of(seen.best());
    // Handwriting may resemble many digits. Print that does is a cursor, an arrow or a smudge.
    let is_one_of_the_two = seen.is_by_hand || as_read + as_right >= PLAIN_PRINT;
    let may_be_no_digit = if seen.is_by_hand {
        seen.blank >= REPAIRABLE
    } else {
        seen.is_odd || as_read < PLAIN_PRINT
    };
    if digit == right || as_read > PROOF_OF_MISTAKE * innocent * (1.0 - seen.looks_wrong) {
        (Some(digit), true)
    } else if !seen.is_clear() && as_right >= REPAIRABLE && is_one_of_the_two {
        (Some(right), true)
    } else if !seen.is_clear() && may_be_no_digit {
        (None, false)
    } else if seen.is_by_hand {
        // Short of proof, handwriting is misread far more often than it is wrong.
        (Some(right), false)
    } else {
        (Some(digit), false)
    }
}
