//! Recognises sudokus with other rules. Solved by the classic ones, they would get wrong answers.

use super::Unsupported;
use super::sheet::Sheet;
use crate::board::{Cell, Shape};
use crate::vision::{Boxes, Colour, Grid, median_colour, quantile};

/// A corner holds a mark if it has this much more ink than the others, against a digit's strength.
const CORNER_MARK: f32 = 0.1;
/// A line inside a cell is an outline if it has this much ink.
const OUTLINE: f32 = 0.02;
/// An outline of this roughness is dashed. The edge of a tile has next to none.
const DASHED: f32 = 0.25;
/// Two grounds differ if they are this many levels apart.
const SHADING: f32 = 4.0;

pub(super) fn recognise(sheet: &Sheet, grid: &Grid) -> Option<Unsupported> {
    let has_boxes = grid.has_boxes();
    // Wide cells are a spreadsheet's, whose digits stand where a cage's marks would.
    let may_have_cages = grid.location.frame().aspect() < 1.5;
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
    if grid.boxes == Boxes::Irregular {
        (sheet.clear_digits() >= sheet.size).then_some(Unsupported::Jigsaw)
    } else if may_have_cages && (has_cage_outlines(sheet, shape) || has_cage_sums(sheet, shape)) {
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
        // A line along the top or the left shows in another corner too.
        top_left > (top_right + bottom_left - bottom_right).max(bottom_right) + CORNER_MARK
    };
    let has_digit = |&cell: &Cell| sheet.reading(cell).best().digit().is_some();
    let (with_digit, without): (Vec<_>, Vec<_>) = shape.cells().partition(has_digit);
    let often =
        |cells: &[Cell]| cells.iter().filter(|cell| has_sum(cell)).count() * 6 >= cells.len();
    let is_everywhere = shape.cells().filter(has_sum).count() * 10 > shape.cell_count() * 7;
    has_sum(&Cell::new(0, 0)) && !is_everywhere && often(&with_digit) && often(&without)
}

/// A cage's outline runs along both sides of a wall or along neither, and most cells have walls of
/// both kinds. The edge of a tile or a plate goes all round its own cell, whatever the next one does.
fn has_cage_outlines(sheet: &Sheet, shape: Shape) -> bool {
    let outlines = |cell: Cell| sheet.image(cell).margins.outlines;
    let strong = quantile(
        shape.cells().flat_map(outlines).map(|outline| outline.ink),
        0.65,
    );
    let strong_ones = shape
        .cells()
        .flat_map(outlines)
        .filter(|outline| outline.ink >= strong);
    let is_dashed = quantile(strong_ones.map(|outline| outline.roughness), 0.3) > DASHED;
    let outlined = |cell: Cell| outlines(cell).map(|outline| outline.ink > 0.4 * strong);
    let walls = shape.cells().flat_map(|cell| {
        let (right, below) = (
            Cell::new(cell.row(), cell.column() + 1),
            Cell::new(cell.row() + 1, cell.column()),
        );
        let neighbours = [(right, 1, 3), (below, 2, 0)]
            .into_iter()
            .filter(|&(next, ..)| shape.contains(next));
        neighbours.map(move |(next, near, far)| [outlined(cell)[near], outlined(next)[far]])
    });
    let share = |kind: [bool; 2]| {
        walls.clone().filter(|&wall| wall == kind).count() as f32 / walls.clone().count() as f32
    };
    let mixed_cells = shape
        .cells()
        .filter(|&cell| outlined(cell).contains(&true) && outlined(cell).contains(&false));
    let (between_cages, within_cages) = (share([true; 2]), share([false; 2]));
    strong > OUTLINE
        && between_cages > 0.25
        && within_cages > 0.12
        && between_cages + within_cages > if is_dashed { 0.55 } else { 0.8 }
        && mixed_cells.count() * 10 > shape.cell_count() * 6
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
