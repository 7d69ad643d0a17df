//! Recognises the cages of a killer sudoku, by their sums, their outlines, or a little of both.

use super::CORNER_MARK;
use crate::board::{Cell, Shape};
use crate::scan::sheet::Sheet;
use crate::vision::quantile;

/// A blurred sum leaves this much ink in its corner, against a digit's strength.
const FAINT_SUM: f32 = 0.04;
/// A killer has sums in more than this share of its cells, and in less than that.
const CELLS_WITH_SUMS: std::ops::Range<f32> = 0.15..0.7;
/// Marks this far above and left of a cell's centre, in cells, are sums and not its digit.
const SUM_OFFSET: f32 = 0.18;
/// An outline of this roughness is dashed. The edge of a tile has next to none.
const DASHED: f32 = 0.25;
/// Wider cells than this are a spreadsheet's, whose digits stand where a cage's marks would.
const WIDEST_CELL: f32 = 1.5;

pub(super) fn has_cages(sheet: &Sheet, shape: Shape, cell_aspect: f32) -> bool {
    let outlines = Outlines::of(sheet, shape);
    let starts_with_sum = has_sum(sheet, Cell::new(0, 0), FAINT_SUM);
    cell_aspect < WIDEST_CELL
        && (has_only_sums(sheet)
            || outlines.are_plain()
            || starts_with_sum && has_sums(sheet, shape, CORNER_MARK)
            || outlines.are_possible() && has_sums(sheet, shape, FAINT_SUM))
}

/// A fresh killer has no clues, so its sums are taken for the board's digits.
pub(super) fn has_only_sums(sheet: &Sheet) -> bool {
    sheet.digit_place.max() < -SUM_OFFSET && sheet.look(Cell::new(0, 0)).is_some()
}

/// Sums stand in the top left of many cells. Pencil marks do too, but never beside a digit.
fn has_sums(sheet: &Sheet, shape: Shape, least_ink: f32) -> bool {
    let has_digit = |&cell: &Cell| sheet.reading(cell).best().digit().is_some();
    let (filled, empty): (Vec<_>, Vec<_>) = shape.cells().partition(has_digit);
    let with_sums =
        |cells: &[Cell]| share(cells.iter().map(|&cell| has_sum(sheet, cell, least_ink)));
    let has_few_empty = empty.len() < sheet.size;
    CELLS_WITH_SUMS.contains(&with_sums(&filled))
        && (has_few_empty || with_sums(&empty) > CELLS_WITH_SUMS.start)
}

fn has_sum(sheet: &Sheet, cell: Cell, least_ink: f32) -> bool {
    let [top_left, top_right, bottom_right, bottom_left] = sheet.image(cell).margins.corners;
    // A line along the top or the left shows in another corner too.
    top_left > (top_right + bottom_left - bottom_right).max(bottom_right) + least_ink
}

/// The lines just inside the cells' walls. A cage's outline runs along both sides of a wall or along
/// neither. The edge of a tile or a plate goes all round its own cell, whatever the next one does.
struct Outlines {
    /// Of the stronger ones, against a digit's strength.
    ink: f32,
    is_dashed: bool,
    /// The share of walls that are outlined on both sides.
    between_cages: f32,
    /// The share that are outlined on neither.
    within_cages: f32,
    /// The share of cells that have walls of both kinds.
    mixed_cells: f32,
}

impl Outlines {
    fn of(sheet: &Sheet, shape: Shape) -> Self {
        let sides = |cell: Cell| sheet.image(cell).margins.outlines;
        let all = || shape.cells().flat_map(sides);
        let ink = quantile(all().map(|outline| outline.ink), 0.65);
        let stronger = all().filter(|outline| outline.ink >= ink);
        let outlined = |cell: Cell| sides(cell).map(|outline| outline.ink > 0.4 * ink);
        let mut walls = Vec::new();
        for cell in shape.cells() {
            let [top, _, _, left] = outlined(cell);
            if let Some(row) = cell.row().checked_sub(1) {
                let [_, _, bottom, _] = outlined(Cell::new(row, cell.column()));
                walls.push([top, bottom]);
            }
            if let Some(column) = cell.column().checked_sub(1) {
                let [_, right, _, _] = outlined(Cell::new(cell.row(), column));
                walls.push([left, right]);
            }
        }
        let is_mixed = |sides: [bool; 4]| sides.contains(&true) && sides.contains(&false);
        Self {
            ink,
            is_dashed: quantile(stronger.map(|outline| outline.roughness), 0.3) > DASHED,
            between_cages: share(walls.iter().map(|&wall| wall == [true; 2])),
            within_cages: share(walls.iter().map(|&wall| wall == [false; 2])),
            mixed_cells: share(shape.cells().map(outlined).map(is_mixed)),
        }
    }

    /// Noise alone makes the two sides of a wall agree about half of the time.
    fn are_possible(&self) -> bool {
        self.exceed(0.008, 0.55)
    }

    /// The fainter they are, the more walls must agree.
    fn are_plain(&self) -> bool {
        self.exceed(0.02, if self.is_dashed { 0.6 } else { 0.8 }) || self.exceed(0.05, 0.7)
    }

    fn exceed(&self, ink: f32, agreement: f32) -> bool {
        let is_caged =
            self.between_cages > 0.25 && self.within_cages > 0.12 && self.mixed_cells > 0.6;
        is_caged && self.ink > ink && self.between_cages + self.within_cages > agreement
    }
}

fn share(answers: impl Iterator<Item = bool>) -> f32 {
    let (yes, all) = answers.fold((0, 0), |(yes, all), answer| {
        (yes + u16::from(answer), all + 1_u16)
    });
    f32::from(yes) / f32::from(all.max(1))
}
