//! Lets the digits settle what a grid's lines leave open: which way is up, and where it ends.

use super::sheet::{Sheet, SheetReader, are_enough_clues};
use crate::board::{Cell, Shape};
use crate::vision::{Boxes, Grid};

/// A grid that scores this much has lines around most cells, and is worth a second reading.
pub(super) const WELL_LINED: f32 = 0.5;
/// With more than this share of its marks unreadable, a grid may be lying on its side.
const SIDEWAYS_SHARE: f32 = 0.2;
/// Another way up must show this many more digits, so that chance does not turn a screenshot.
const TURN_LEAD: f32 = 3.0;
/// A grid follows its digits for at most this many cells.
const MOST_MOVES: usize = 4;

/// Cells across and down.
type Move = (isize, isize);

/// Reads the grid whichever way up its digits stand.
pub(super) fn read_upright(reader: &mut SheetReader, grid: &Grid) -> Option<(Grid, Sheet)> {
    let legibility = |sheet: &Sheet| sheet.clear_digits() as f32 - sheet.unreadable() as f32;
    let may_be_turned = grid.is_firm() || grid.is_photographed && grid.score >= WELL_LINED;
    let is_solvable_size = Shape::of_size(grid.location.size()).next().is_some();
    let turns = if may_be_turned && is_solvable_size {
        4
    } else {
        1
    };
    let mut best: Option<(Grid, Sheet)> = None;
    for grid in std::iter::successors(Some(grid.clone()), |grid| Some(grid.turned())).take(turns) {
        let Some(sheet) = reader.read(&grid.location) else {
            continue;
        };
        let is_upright = looks_upright(&sheet, &grid);
        if best
            .as_ref()
            .is_none_or(|(_, known)| legibility(&sheet) > legibility(known) + TURN_LEAD)
        {
            best = Some((grid, sheet));
        }
        if is_upright {
            break;
        }
    }
    best
}

fn looks_upright(sheet: &Sheet, grid: &Grid) -> bool {
    let (unreadable, digits) = (sheet.unreadable(), sheet.clear_digits());
    // Blurred digits that lie on their side pass for pencil marks.
    let has_too_few =
        grid.is_photographed && grid.is_firm() && !are_enough_clues(digits, sheet.size);
    !has_too_few && unreadable as f32 <= SIDEWAYS_SHARE * (unreadable + digits) as f32
}

/// The moves that would lose no digit.
pub(super) fn moves_off_empty_edges(sheet: &Sheet) -> Vec<Move> {
    let edge = |step: isize, along: usize| match step {
        0 => along,
        1 => 0,
        _ => sheet.size - 1,
    };
    let loses_nothing = |&(across, down): &Move| {
        (0..sheet.size)
            .all(|along| !sheet.has_clear_digit(Cell::new(edge(down, along), edge(across, along))))
    };
    [(1, 0), (-1, 0), (0, 1), (0, -1)]
        .into_iter()
        .filter(loses_nothing)
        .collect()
}

/// Moves the grid for as long as that takes in more than its `digits`, if it does at all.
pub(super) fn follow_digits(
    reader: &mut SheetReader,
    grid: &Grid,
    moves: Vec<Move>,
    digits: usize,
) -> Option<(Grid, Sheet)> {
    let mut step = |from: &Grid, moves: Vec<Move>, digits: usize| {
        moves.into_iter().find_map(|(across, down)| {
            // Without boxes, nothing shows whether the picture's edge has cut a row off.
            let may_be_cut = from.boxes == Boxes::Unmarked;
            let location = from.location.shifted(across, down);
            let sheet = reader.read(&location).filter(|sheet| {
                sheet.clear_digits() > digits || may_be_cut && sheet.cut_off() > 0
            })?;
            Some((from.moved_to(location), sheet))
        })
    };
    let mut reached = step(grid, moves, digits)?;
    for _ in 1..MOST_MOVES {
        let (grid, sheet) = &reached;
        if sheet.cut_off() > 0 {
            break;
        }
        let Some(further) = step(grid, moves_off_empty_edges(sheet), sheet.clear_digits()) else {
            break;
        };
        reached = further;
    }
    Some(reached)
}
