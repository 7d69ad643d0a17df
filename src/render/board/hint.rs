//! A hint drawn on the board. Lengths are in per cent of a cell.

use tiny_skia::Pixmap;

use super::cell::{CANDIDATE_RADIUS, CellPainter, DIGIT_HEIGHT, NOTE_HEIGHT};
use super::grid::BoardLayout;
use super::links;
use crate::board::{Board, Cell};
use crate::coach::{Candidate, Highlight};
use crate::geometry::Point;
use crate::render::paint::{CAP_HEIGHT, Colour, Outline, Painter, TextStyle};
use crate::render::theme::Theme;

/// The radius of the ring around a digit that rules something out.
const BLOCKER_RADIUS: f32 = 35.0;
/// From the middle of a fin's diamond to its corners.
const FIN_RADIUS: f32 = 20.0;
/// Of the letter that names a set.
const LETTER_HEIGHT: f32 = 20.0;

/// The colour behind the houses of `hint`. It goes under the grid's lines.
pub(super) fn draw_tints(pixmap: &mut Pixmap, grid: &BoardLayout, hint: &Highlight, theme: &Theme) {
    for cell in grid.shape().cells() {
        let own = grid.shape().houses_of(cell);
        let opacity = if own.iter().any(|house| hint.houses.contains(house)) {
            0.34
        } else if own.iter().any(|house| hint.affected.contains(house)) {
            0.13
        } else {
            continue;
        };
        Painter::new(pixmap).fill(grid.outline(cell), theme.highlight.faded(opacity));
    }
    for (cells, colour) in hint.sets.iter().zip(theme.sets.iter().cycle()) {
        for &cell in cells {
            Painter::new(pixmap).fill(grid.outline(cell), colour.faded(0.24));
        }
    }
    links::draw_groups(&mut Painter::new(pixmap), grid, hint, theme);
}

/// The lines from the provers. They break off at each of the `digits`, so as not to strike it out.
pub(super) fn draw_rays(
    pixmap: &mut Pixmap,
    grid: &BoardLayout,
    hint: &Highlight,
    digits: &Board,
    theme: &Theme,
) {
    let gap = |cell| digits[cell].map_or(0.0, |_| BLOCKER_RADIUS * grid.unit());
    for &(a, b) in &hint.rays {
        let spans = |a: usize, b: usize, middle| (a.min(b)..=a.max(b)).contains(&middle);
        let is_on_ray = |cell: &Cell| {
            spans(a.row(), b.row(), cell.row()) && spans(a.column(), b.column(), cell.column())
        };
        let cells: Vec<_> = grid.shape().cells().filter(is_on_ray).collect();
        let segments = cells.array_windows().map(|&[near, far]| {
            let [from, to] = [near, far].map(|cell| grid.point(cell, Point::zeros()));
            let direction = (to - from).try_normalize(0.0).unwrap_or_default();
            [from + direction * gap(near), to - direction * gap(far)]
        });
        Painter::new(pixmap).stroke(
            Outline::lines(segments),
            3.0 * grid.unit(),
            theme.evidence.faded(0.45),
        );
    }
}

/// The rest of `hint`, which goes over the digits.
pub(super) fn draw_marks(
    pixmap: &mut Pixmap,
    grid: &BoardLayout,
    hint: &Highlight,
    digits: &Board,
    theme: &Theme,
) {
    for cell in grid.shape().cells() {
        mark_cell(
            &mut CellPainter::new(pixmap, grid, cell, theme),
            cell,
            hint,
            theme,
        );
    }
    links::draw(&mut Painter::new(pixmap), grid, hint, digits, theme);
    let placed = hint.place.map(|place| place.cell);
    for cell in grid.shape().cells().filter(|&cell| Some(cell) != placed) {
        let mut cell_painter = CellPainter::new(pixmap, grid, cell, theme);
        for digit in grid.shape().digits() {
            let position = grid.note_position(digit);
            mark_candidate(
                &mut cell_painter,
                Candidate { cell, digit },
                position,
                hint,
                theme,
            );
        }
        label_sets(&mut cell_painter, grid, cell, hint, theme);
    }
    if let Some(Candidate { cell, digit }) = hint.place {
        let mut cell_painter = CellPainter::new(pixmap, grid, cell, theme);
        cell_painter.draw_bold_digit(digit, Point::zeros(), DIGIT_HEIGHT, theme.solved);
        let frame = cell_painter.frame(4.0);
        cell_painter.painter.stroke(frame, 5.5, theme.solved);
        // The move fills the middle, so what is struck from its cell goes along the top.
        let mut position = cell_painter.area().top_left.add_scalar(19.0);
        for eliminated in hint
            .struck
            .iter()
            .filter(|eliminated| eliminated.cell == cell)
        {
            cell_painter.draw_eliminated(eliminated.digit, position);
            position.x += 2.0 * CANDIDATE_RADIUS;
        }
    }
}

fn mark_cell(cell_painter: &mut CellPainter, cell: Cell, hint: &Highlight, theme: &Theme) {
    let centre = Point::zeros();
    // Among a chain's many lines, frames would only be more.
    let is_framed = hint.links.is_empty() || hint.context.is_none();
    if is_framed && hint.cells.contains(&cell) && hint.place.is_none_or(|it| it.cell != cell) {
        let frame = cell_painter.frame(3.0);
        cell_painter.painter.stroke(frame, 4.5, theme.evidence);
    }
    if hint.provers.contains(&cell) {
        let ring = Outline::circle(centre, BLOCKER_RADIUS);
        cell_painter.painter.stroke(ring, 3.5, theme.evidence);
    }
    if hint.ruled_out.contains(&cell) {
        cell_painter.painter.cross(centre, 9.0, 4.0, theme.bad);
    }
    if hint.wrong.contains(&cell) {
        cell_painter.flag_as_wrong();
    }
}

/// Writes the letter of each set that `cell` is in, in a place that no candidate takes.
fn label_sets(
    cell_painter: &mut CellPainter,
    grid: &BoardLayout,
    cell: Cell,
    hint: &Highlight,
    theme: &Theme,
) {
    let taken = hint.context.unwrap_or_default().digits_at(cell);
    let free: Vec<_> = (grid.shape().all_digits() - taken).iter().collect();
    let sets = hint.sets.iter().zip(theme.sets.iter().cycle()).enumerate();
    let own = sets.filter(|(_, (cells, _))| cells.contains(&cell));
    for ((index, (_, &colour)), &digit) in own.zip(free.iter().rev()) {
        let style = TextStyle::bold(LETTER_HEIGHT / CAP_HEIGHT, colour);
        let letter = Highlight::letter(index).to_string();
        style.draw_centred(
            &mut cell_painter.painter,
            &letter,
            grid.note_position(digit),
        );
    }
}

fn mark_candidate(
    cell_painter: &mut CellPainter,
    candidate: Candidate,
    position: Point,
    hint: &Highlight,
    theme: &Theme,
) {
    let disc = || Outline::circle(position, CANDIDATE_RADIUS);
    let mut badge = |outline: Outline, colour: Colour| {
        cell_painter.painter.fill(outline, colour);
        cell_painter.draw_bold_digit(candidate.digit, position, NOTE_HEIGHT, theme.cell);
    };
    if hint.struck.contains(&candidate) {
        cell_painter.draw_eliminated(candidate.digit, position);
    } else if hint.fins.contains(&candidate) {
        let directions = [Point::x(), Point::y(), -Point::x(), -Point::y()];
        badge(
            Outline::polygon(&directions.map(|direction| position + direction * FIN_RADIUS)),
            theme.good,
        );
    } else if !hint.has_reached(candidate) {
        // It stays a plain note until the walk comes to it.
    } else if hint.pattern.contains(&candidate) {
        badge(disc(), theme.evidence);
    } else if hint.denied.contains(&candidate) {
        cell_painter.painter.fill(disc(), theme.cell);
        cell_painter.painter.stroke(disc(), 2.4, theme.evidence);
        cell_painter.draw_bold_digit(candidate.digit, position, NOTE_HEIGHT, theme.evidence);
    }
}
