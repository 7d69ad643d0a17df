//! Recognises sudokus with other rules. Solved by the classic ones, they would get wrong answers.

use super::Unsupported;
use super::sheet::Sheet;
use crate::board::{Cell, Shape};
use crate::vision::{Boxes, Colour, median, median_colour, quantile};

/// A corner holds a mark if it has this much more ink than the others, against a digit's strength.
const CORNER_MARK: f32 = 0.1;
/// A line inside a cell is an outline if it has this much ink.
const OUTLINE: f32 = 0.04;
/// Two grounds differ if they are this many levels apart.
const SHADING: f32 = 6.0;

pub(super) fn recognise(sheet: &Sheet, boxes: Boxes) -> Option<Unsupported> {
    let has_boxes = matches!(boxes, Boxes::Regular { .. });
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
    if boxes == Boxes::Irregular {
        (sheet.clear_digits() >= sheet.size).then_some(Unsupported::Jigsaw)
    } else if has_cage_sums(sheet, shape) || has_cage_outlines(sheet, shape) {
        Some(Unsupported::Killer)
    } else if is_shaded(sheet, shape, on_diagonal) || has_diagonal_lines(sheet) {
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

/// Sums stand in the top left of many cells. Pencil marks do too, but never beside a digit.
fn has_cage_sums(sheet: &Sheet, shape: Shape) -> bool {
    let has_sum = |&cell: &Cell| {
        let [top_left, top_right, bottom_right, bottom_left] = sheet.image(cell).margins.corners;
        top_left > median([top_right, bottom_right, bottom_left]) + CORNER_MARK
    };
    let has_digit = |&cell: &Cell| sheet.reading(cell).best().digit().is_some();
    let (with_digit, without): (Vec<_>, Vec<_>) = shape.cells().partition(has_digit);
    let often =
        |cells: &[Cell]| cells.iter().filter(|cell| has_sum(cell)).count() * 6 >= cells.len();
    has_sum(&Cell::new(0, 0)) && often(&with_digit) && often(&without)
}

/// A cage's outline runs along both sides of a wall, and some walls, those within cages, have none.
/// Tiles have outlines at every wall; pencil marks and plates go by what the cells hold.
fn has_cage_outlines(sheet: &Sheet, shape: Shape) -> bool {
    let holds_digit = |cell: Cell| sheet.reading(cell).best().digit().is_some();
    [(0, 1, 1, 3), (1, 0, 2, 0)]
        .into_iter()
        .all(|(down, across, near_side, far_side)| {
            let pairs = shape
                .cells()
                .map(|cell| (cell, Cell::new(cell.row() + down, cell.column() + across)));
            let outline = |cell: Cell, side: usize| sheet.image(cell).margins.outlines[side];
            let walls: Vec<_> = pairs
                .filter(|&(_, next)| shape.contains(next))
                .map(|(cell, next)| {
                    (
                        outline(cell, near_side).min(outline(next, far_side)),
                        usize::from(holds_digit(cell)) + usize::from(holds_digit(next)),
                    )
                })
                .collect();
            let strong = quantile(walls.iter().map(|&(outline, _)| outline), 0.7);
            let is_mixed_beside = |digits: usize| {
                let outlines: Vec<_> = walls
                    .iter()
                    .filter(|wall| wall.1 == digits)
                    .map(|wall| wall.0)
                    .collect();
                let share = |test: &dyn Fn(f32) -> bool| {
                    outlines.iter().filter(|&&outline| test(outline)).count() as f32
                        / outlines.len() as f32
                };
                outlines.len() < 2 * sheet.size
                    || share(&|outline| outline > 0.5 * strong) > 0.35
                        && share(&|outline| outline < 0.2 * strong) > 0.08
            };
            strong > OUTLINE
                && quantile(walls.iter().map(|&(outline, _)| outline), 0.12) < 0.2 * strong
                && (0..=2).all(is_mixed_beside)
        })
}

/// Whether nearly all cells of a region have one ground, and nearly all others do not.
fn is_shaded(sheet: &Sheet, shape: Shape, in_region: impl Fn(Cell) -> bool) -> bool {
    let grounds = |inside: bool| -> Vec<Colour> {
        let cells = shape.cells().filter(|&cell| in_region(cell) == inside);
        cells.map(|cell| sheet.image(cell).ground).collect()
    };
    let (inside, outside) = (grounds(true), grounds(false));
    let [shade, plain] = [&inside, &outside].map(|grounds| median_colour(grounds.iter().copied()));
    let mostly_nearer = |grounds: &[Colour], own: Colour, other: Colour| {
        let leads = grounds
            .iter()
            .map(|ground| (ground - other).norm() - (ground - own).norm());
        quantile(leads, 0.15) > 0.0
    };
    (shade - plain).amax() > SHADING
        && mostly_nearer(&inside, shade, plain)
        && mostly_nearer(&outside, plain, shade)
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
