//! Decides what a sheet's readings add up to, and whether that can be trusted.
//!
//! The rules are a checksum with one hole. A missed clue leaves several solutions and a phantom one
//! leaves none, but a digit taken for another can give a single, wrong solution. So the likely
//! readings are all solved, and an answer is given only when they agree.

mod props;

use super::clues::{self, Explanation};
use super::inks;
use super::sheet::{CLEAR, Sheet};
use crate::answer::{Answer, Repair, Verdict};
use crate::board::{Board, Cell, Digit, Position, Shape};
use crate::ocr::Symbol;
use crate::solve::solve;

/// Readings less likely than this, against the first, are not tried.
const REMOTE: f32 = 0.002;
/// At most this many are.
const BUDGET: usize = 64;
/// A solution is trusted if those that differ from it have less than this share of its odds.
const DISSENT: f32 = 0.01;
/// With more doubtful cells than this, a clash is as likely ours as the player's.
const MOST_DOUBTS: usize = 6;
/// More repairs than this show that the reader's confidence means little in this picture.
const MOST_REPAIRS: usize = 2;
/// A cell that was not read as a digit becomes the solution's, if that had this much confidence.
const GLIMPSED: f32 = 0.15;
/// A blank with less confidence than this is doubtful.
const CLEAR_BLANK: f32 = 0.8;

pub(super) fn judge(sheet: &Sheet, shape: Shape) -> Answer {
    let first = sheet.first_reading(shape);
    let divisions = inks::divisions(sheet, &first);

    let explained: Vec<(f32, Explanation)> = likely_boards(sheet, &first)
        .into_iter()
        .filter_map(|(odds, board)| {
            clues::explain(&board, &divisions).map(|found| (odds * found.odds, found))
        })
        .collect();
    let Some((best_odds, best)) = explained.iter().rev().max_by(|a, b| a.0.total_cmp(&b.0)) else {
        return unsolved(sheet, first);
    };
    let changes_clear_cell = differences(&first, best.position.digits())
        .any(|cell| sheet.reading(cell).confidence() >= CLEAR);
    if changes_clear_cell && clues::explain(&first, &divisions).is_none() {
        return unsolved(sheet, first);
    }
    let dissenters = explained
        .iter()
        .filter(|(_, other)| other.solution != best.solution);
    let dissent: f32 = dissenters.map(|(odds, _)| odds).sum();
    let answer = solved(sheet, &first, best);
    // A mistake explains a clash only if no clue can be hidden.
    let doubts = shape
        .cells()
        .filter(|&cell| is_doubtful(sheet, cell))
        .count();
    let leans_on_mistakes = best.odds < 1.0 && (sheet.unreadable() > 2 || doubts > MOST_DOUBTS);
    // A reader that is often wrong here may be wrong alike in many cells, against all odds.
    let is_shaky = differences(&first, best.position.digits()).count() > MOST_REPAIRS
        || doubts > sheet.clear_digits()
        || sheet.unreadable() > 0 && doubts > MOST_DOUBTS;
    let props = props::props(sheet, best, &divisions);
    if best.is_disputed
        || is_shaky && !props::follows_from_clear_digits(sheet, best)
        || leans_on_mistakes
        || sheet.cut_off() > 0
        || !props.is_empty()
        || dissent > DISSENT * best_odds
    {
        let disputed = explained
            .iter()
            .flat_map(|(_, other)| differences(&first, other.position.digits()));
        let clashing = first.clashes().into_iter().flat_map(<[Cell; 2]>::from);
        let suspects: Vec<_> = disputed
            .chain(props)
            .chain(clashing)
            .chain(
                best.position
                    .mistakes(&best.solution)
                    .into_iter()
                    .map(|(cell, _)| cell),
            )
            .collect();
        return Answer {
            corners: None,
            position: Position::split(first, |cell| best.position.givens()[cell].is_some()),
            verdict: Verdict::Uncertain,
            repairs: Vec::new(),
            doubtful: shape
                .cells()
                .filter(|&cell| suspects.contains(&cell) || is_doubtful(sheet, cell))
                .collect(),
        };
    }
    answer
}

/// The first reading and its likeliest variations, with their odds against it.
/// No blank is varied, because a clue is never invented to make a puzzle unique.
fn likely_boards(sheet: &Sheet, first: &Board) -> Vec<(f32, Board)> {
    let mut boards = vec![(1.0, *first)];
    for (cell, _) in first.filled() {
        let reading = sheet.reading(cell);
        let known = boards.clone();
        for (symbol, confidence) in reading.ranked().skip(1) {
            let odds = confidence / reading.confidence();
            boards.extend(
                known
                    .iter()
                    .filter(|(before, _)| before * odds >= REMOTE)
                    .map(|&(before, mut board)| {
                        board.set(cell, symbol.digit());
                        (before * odds, board)
                    }),
            );
        }
        boards.sort_by(|a, b| b.0.total_cmp(&a.0));
        boards.truncate(BUDGET);
    }
    boards
}

fn differences<'a>(a: &'a Board, b: &'a Board) -> impl Iterator<Item = Cell> {
    a.shape().cells().filter(|&cell| a[cell] != b[cell])
}

fn is_doubtful(sheet: &Sheet, cell: Cell) -> bool {
    let reading = sheet.reading(cell);
    match reading.best() {
        Symbol::Blank => reading.confidence() < CLEAR_BLANK,
        Symbol::Digit(_) => reading.confidence() < CLEAR,
        Symbol::Unreadable => true,
    }
}

fn solved(sheet: &Sheet, first: &Board, explanation: &Explanation) -> Answer {
    let Explanation {
        mut position,
        solution,
        ..
    } = *explanation;
    let has_entries = position.entries().next().is_some();
    for cell in first
        .shape()
        .cells()
        .filter(|&cell| is_doubtful(sheet, cell) && first[cell].is_none())
    {
        let glimpsed =
            |&digit: &Digit| sheet.reading(cell).confidence_in(Symbol::Digit(digit)) >= GLIMPSED;
        match solution[cell].filter(glimpsed) {
            Some(digit) if has_entries => position.set_entry(cell, Some(digit)),
            Some(digit) => position.set_clue(cell, Some(digit)),
            None => {}
        }
    }
    let digits = position.digits();
    Answer {
        corners: None,
        position,
        verdict: Verdict::Solved(solution),
        repairs: differences(first, digits)
            .map(|cell| Repair {
                cell,
                before: first[cell],
                after: digits[cell],
            })
            .collect(),
        // The solution vouches for each digit that agrees with it.
        doubtful: differences(digits, &solution)
            .filter(|&cell| is_doubtful(sheet, cell))
            .collect(),
    }
}

/// No likely reading is a proper puzzle: the puzzle's fault if all was clear, or else perhaps ours.
fn unsolved(sheet: &Sheet, first: Board) -> Answer {
    let doubtful: Vec<_> = first
        .shape()
        .cells()
        .filter(|&cell| is_doubtful(sheet, cell))
        .collect();
    Answer {
        corners: None,
        position: first.into(),
        verdict: if doubtful.is_empty() {
            solve(&first).into()
        } else {
            Verdict::Uncertain
        },
        repairs: Vec::new(),
        doubtful,
    }
}

#[cfg(test)]
mod tests;
