//! Recognises sudokus with other rules. Solved by the classic ones, they would get wrong answers.

mod cages;

use super::Unsupported;
use super::sheet::Sheet;
use crate::board::{Cell, Shape};
use crate::vision::{Boxes, Colour, Grid, median_colour, quantile};

/// A corner holds a mark if it has this much more ink than the others, against a digit's strength.
const CORNER_MARK: f32 = 0.1;
/// Two grounds differ if they are this many levels apart.
const SHADING: f32 = 4.0;
/// Neighbours differ if their brightness does by this many levels.
const STEP: f32 = 2.5;
/// The lead of steps one way over steps the other, as a share of all, that highlights seldom reach.
const STEP_MAJORITY: f32 = 0.55;

pub(super) fn recognise(sheet: &Sheet, grid: &Grid) -> Option<Unsupported> {
    let has_boxes = grid.has_boxes();
    let Some(shape) = Shape::of_size(sheet.size)
        .next()
        .filter(|shape| shape.size() >= 6)
    else {
        return (has_boxes && sheet.clear_digits() >= sheet.size)
            .then_some(Unsupported::Size(sheet.size));
    };
    let last = sheet.size - 1;
    let on_diagonal =
        |cell: Cell| cell.row() == cell.column() || cell.row() + cell.column() == last;
    let in_window = |cell: Cell| !cell.row().is_multiple_of(4) && !cell.column().is_multiple_of(4);
    // Keys have outlines too, but their digits repeat as no game's do.
    let is_keypad = || {
        !cages::has_only_sums(sheet)
            && sheet.first_reading(shape).clashes().len() > shape.cell_count()
    };
    if grid.boxes == Boxes::Irregular {
        (sheet.clear_digits() >= sheet.size).then_some(Unsupported::Jigsaw)
    } else if cages::has_cages(sheet, shape, grid.location.frame().aspect()) && !is_keypad() {
        Some(Unsupported::Killer)
    } else if is_shaded(sheet, shape, on_diagonal)
        || stands_out(sheet, shape, on_diagonal)
        || has_diagonal_lines(sheet)
    {
        Some(Unsupported::Diagonal)
    } else if sheet.size == 9 && is_shaded(sheet, shape, in_window) {
        Some(Unsupported::ExtraRegions)
    } else {
        (has_boxes
            && sheet.unreadable() > 2 * sheet.clear_digits()
            && sheet.unreadable() >= 2 * sheet.size)
            .then_some(Unsupported::Symbols)
    }
}

/// Whether nearly all cells of a region have one ground, and nearly all others do not.
fn is_shaded(sheet: &Sheet, shape: Shape, in_region: impl Fn(Cell) -> bool) -> bool {
    let grounds = |inside: bool| -> Vec<Colour> {
        let cells = shape.cells().filter(|&cell| in_region(cell) == inside);
        cells.map(|cell| sheet.image(cell).ground).collect()
    };
    let (inside, outside) = (grounds(true), grounds(false));
    let [shade, plain] = [&inside, &outside].map(|grounds| median_colour(grounds.iter().copied()));
    let difference = (shade - plain).amax();
    // Highlights give other cells other grounds again, so only the shade itself is looked for.
    let share_shaded = |grounds: &[Colour]| {
        let shaded = grounds
            .iter()
            .filter(|&ground| (ground - shade).amax() < 0.3 * difference);
        shaded.count() as f32 / grounds.len() as f32
    };
    difference > SHADING && share_shaded(&inside) > 0.6 && share_shaded(&outside) < 0.15
}

/// Whether most of a region's edge is a step in one direction. That survives uneven highlights.
fn stands_out(sheet: &Sheet, shape: Shape, in_region: impl Fn(Cell) -> bool) -> bool {
    let (inside, outside): (Vec<_>, Vec<_>) = shape.cells().partition(|&cell| in_region(cell));
    let mut votes = Vec::new();
    for &cell in &inside {
        let is_next = |other: &&Cell| {
            cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column()) == 1
        };
        for &other in outside.iter().filter(is_next) {
            let step = (sheet.image(cell).ground - sheet.image(other).ground).mean();
            votes.push(if step.abs() > STEP {
                step.signum()
            } else {
                0.0
            });
        }
    }
    votes.iter().sum::<f32>().abs() > STEP_MAJORITY * votes.len() as f32
}

/// Whether a line runs through the corners of the cells along either diagonal.
fn has_diagonal_lines(sheet: &Sheet) -> bool {
    [false, true].into_iter().any(|rising| {
        let excess = (0..sheet.size).map(|row| {
            let mut ink = sheet
                .image(Cell::new(
                    row,
                    if rising { sheet.size - 1 - row } else { row },
                ))
                .margins
                .corners;
            ink.rotate_left(usize::from(rising));
            ink[0].min(ink[2]) - ink[1].max(ink[3])
        });
        quantile(excess, 0.3) > 0.2 * CORNER_MARK
    })
}
