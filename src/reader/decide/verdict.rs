//! The one place that decides whether a board has an answer. Nothing else gives or withdraws one.

use super::cell_verdict::judge_cell;
use super::model::{Explanation, Posterior};
use super::{CellContent, CellEvidence, Evidence, Unsupported};
use crate::board::{Board, Cell, Position, Shape};
use crate::solve::{Answer, Doubt, Repair, Solutions, solve};

/// A board is refused as a named variant if that has at least this probability.
const CERTAIN_VARIANT: f32 = 0.7;
/// The result is uncertain if a variant has at least this probability.
const SUSPECTED_VARIANT: f32 = 0.2;
/// The minimum likelihood of an explanation. Below it, an invalid puzzle is more probable than
/// such a bad misreading.
const MIN_LIKELIHOOD: f64 = 1e-3;
/// A solution is given only if the odds against it are below this.
const MAX_ODDS_AGAINST: f64 = 0.03;
/// A rival explanation's cells are doubtful if it has at least this share of the best one's weight.
/// It is below [`MAX_ODDS_AGAINST`], because several rivals can add up to that.
const MIN_RIVAL_WEIGHT: f64 = MAX_ODDS_AGAINST / 5.0;
/// Digits that contradict each other are an invalid puzzle, and not a mistake, only if each is an
/// entry with less probability than this.
const MAX_ENTRY_PROBABILITY: f32 = 0.05;

pub(crate) fn decide(evidence: &Evidence) -> Result<Answer, Unsupported> {
    let likeliest_shape = supported_shape(evidence)?;
    // Most grids that are not aligned are not sudokus, and would use up the search's whole budget.
    let posterior = if evidence.is_aligned() {
        Posterior::new(evidence)
    } else {
        Posterior::default()
    };
    let best = posterior.explanations.first();
    let is_credible = |explanation: &Explanation| explanation.likelihood >= MIN_LIKELIHOOD;
    let best = best.filter(|_| posterior.explanations.iter().any(is_credible));
    let shape = best.map_or(likeliest_shape, |best| best.solution.shape());
    let raw = raw_position(evidence, shape, best);

    let answer = if !evidence.is_aligned() {
        Err(Doubt::Grid)
    } else if evidence.variant().1 >= SUSPECTED_VARIANT {
        Err(Doubt::Variant)
    } else if let Some(best) = best {
        solved(evidence, &posterior, best)
    } else {
        invalid_puzzle(evidence, raw)
    };
    Ok(answer.unwrap_or_else(|doubt| {
        Answer::uncertain(raw, doubt, doubtful_cells(evidence, shape, &posterior))
    }))
}

/// The most likely shape, unless the board is not one that we solve.
fn supported_shape(evidence: &Evidence) -> Result<Shape, Unsupported> {
    let (variant, probability) = evidence.variant();
    let symbols = evidence.count(CellEvidence::is_other_symbol);
    match evidence.shapes().first() {
        _ if evidence.overlaps_another => Err(Unsupported::Overlapping),
        None | Some((Shape::BOX_2X2, _)) => Err(Unsupported::Size(evidence.size)),
        _ if probability >= CERTAIN_VARIANT => Err(variant),
        _ if symbols > evidence.count(CellEvidence::is_digit) => Err(Unsupported::Symbols),
        _ if evidence.is_mirrored => Err(Unsupported::Mirrored),
        Some(&(shape, _)) => Ok(shape),
    }
}

/// The answer that `best` gives, if the other explanations leave no real doubt about its solution.
fn solved(evidence: &Evidence, posterior: &Posterior, best: &Explanation) -> Result<Answer, Doubt> {
    if posterior.odds_against(best) < MAX_ODDS_AGAINST
        && !may_include_a_gap(evidence)
        && let Some(clues) = posterior.clues_of(&best.solution)
    {
        return Ok(judge_cells(evidence, &clues, &best.solution));
    }
    let mut explanations = posterior.explanations.iter();
    let rival = explanations.find(|other| other.solution != best.solution);
    Err(cell_doubt(evidence).unwrap_or(match rival {
        Some(rival) if rival.solution.shape() != best.solution.shape() => Doubt::Grid,
        Some(rival) if rival.has_mistakes => Doubt::Clues,
        _ if best.has_mistakes => Doubt::Clues,
        _ => Doubt::Unreadable,
    }))
}

/// The answer for a board that no valid puzzle explains. Published puzzles are nearly always valid,
/// so one is reported as invalid only if that depends on no doubtful cell and on no digit's role.
fn invalid_puzzle(evidence: &Evidence, raw: Position) -> Result<Answer, Doubt> {
    if let Some(doubt) = cell_doubt(evidence) {
        return Err(doubt);
    }
    if evidence.cells.iter().any(|cell| cell.is_outlier) {
        return Err(Doubt::Unreadable);
    }
    let is_certain_clue =
        |(cell, _)| evidence.entry_probability(raw.shape().index_of(cell)) < MAX_ENTRY_PROBABILITY;
    match solve(raw.digits()) {
        Solutions::Multiple(..) => Ok(Answer::of(raw)),
        Solutions::None if raw.digits().filled().all(is_certain_clue) => Ok(Answer::of(raw)),
        _ => Err(Doubt::Clues),
    }
}

/// Whether one inner row or column is unclear from end to end. It may really be the gap between two
/// boxes. The rules cannot tell, since the board with that line moved is an equally valid puzzle.
fn may_include_a_gap(evidence: &Evidence) -> bool {
    let size = evidence.size;
    [(size, 1), (1, size)].into_iter().any(|(across, along)| {
        let is_unclear = |line: usize| {
            (0..size).all(|index| !evidence.cells[line * across + index * along].is_clear())
        };
        (1..size - 1).any(|line| is_unclear(line) && !is_unclear(line - 1) && !is_unclear(line + 1))
    })
}

/// The most serious reason why any cell is unclear.
fn cell_doubt(evidence: &Evidence) -> Option<Doubt> {
    let unclear = || evidence.cells.iter().filter(|cell| !cell.is_clear());
    // An unclear cell counts as hidden if that is probable, or is its main source of doubt.
    let hidden = || {
        unclear().filter(|cell| {
            cell.hidden > 0.5 || 2.0 * cell.hidden > 1.0 - cell.probability_of(cell.best())
        })
    };
    if hidden().any(|cell| cell.is_at_image_edge) {
        Some(Doubt::CutOff)
    } else if hidden().next().is_some() {
        Some(Doubt::Covered)
    } else {
        unclear().next().map(|_| Doubt::Unreadable)
    }
}

/// The digits as they were read. The clues are those that look like clues, and any that `best` needs.
fn raw_position(evidence: &Evidence, shape: Shape, best: Option<&Explanation>) -> Position {
    let needed = best.and_then(|best| best.clues);
    let splits = evidence.splits.iter();
    let split = splits.max_by(|a, b| a.probability.total_cmp(&b.probability));
    Position::split(evidence.raw_digits(shape), |cell| {
        needed.is_some_and(|clues| clues[cell].is_some())
            || split.is_none_or(|split| split.entries[shape.index_of(cell)] < 0.5)
    })
}

/// The cells that are unclear, and the digits that a likely explanation calls wrong.
fn doubtful_cells(evidence: &Evidence, shape: Shape, posterior: &Posterior) -> Vec<Cell> {
    let raw = evidence.raw_digits(shape);
    let explanations = &posterior.explanations;
    // If a cell cannot be read at all, that is the cause, and the other digits are not in dispute.
    let has_unknown = evidence.count(|cell| cell.best() == CellContent::Unknown) > 0;
    let likely = explanations.iter().take_while(|other| {
        other.weight() > MIN_RIVAL_WEIGHT * explanations[0].weight()
            && other.likelihood >= MIN_LIKELIHOOD
    });
    let is_disputed = |cell: Cell| {
        let mut solutions = likely.clone().map(|other| other.solution);
        !has_unknown && raw[cell].is_some() && solutions.any(|other| other[cell] != raw[cell])
    };
    shape
        .cells()
        .filter(|&cell| !evidence.cells[shape.index_of(cell)].is_clear() || is_disputed(cell))
        .collect()
}

/// Builds the answer for a solved board, with its repairs and its doubtful cells.
fn judge_cells(evidence: &Evidence, clues: &Board, solution: &Board) -> Answer {
    let mut digits = Board::empty(solution.shape());
    let (mut repairs, mut doubtful) = (Vec::new(), Vec::new());
    for ((cell, correct), cell_evidence) in solution.filled().zip(&evidence.cells) {
        let verdict = judge_cell(cell_evidence, correct);
        let (before, after) = (cell_evidence.best().digit(), verdict.digit);
        digits.set(cell, after);
        if after != before {
            repairs.push(Repair {
                cell,
                before,
                after,
            });
        }
        if !verdict.is_sure {
            doubtful.push(cell);
        }
    }
    Answer {
        repairs,
        doubtful,
        ..Answer::of(Position::split(digits, |cell| clues[cell].is_some()))
    }
}
