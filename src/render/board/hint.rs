//! A hint drawn on the board. Lengths are in per cent of a cell.

use tiny_skia::Pixmap;

use super::cell::{CANDIDATE_RADIUS, CellPainter, DIGIT_HEIGHT, NOTE_HEIGHT};
use super::grid::Grid;
use super::links;
use crate::board::{Board, Cell};
use crate::coach::{Candidate, Highlight};
use crate::geometry::Point;
use crate::render::paint::{CAP_HEIGHT, Colour, Figure, Pen, Style};
use crate::render::theme::Theme;

/// The radius of the ring around a digit that rules something out.
const PROVER_RADIUS: f32 = 35.0;
/// From the middle of a fin's diamond to its corners.
const FIN_REACH: f32 = 20.0;
/// Of the letter that names a set.
const LETTER_HEIGHT: f32 = 20.0;

/// The colour behind the houses of `hint`. It goes under the grid's lines.
pub(super) fn tint(pixmap: &mut Pixmap, grid: &Grid, hint: &Highlight, theme: &Theme) {
    for cell in grid.shape().cells() {
        let own = grid.shape().houses_of(cell);
        let opacity = if own.iter().any(|house| hint.houses.contains(house)) {
            0.34
        } else if own.iter().any(|house| hint.affected.contains(house)) {
            0.13
        } else {
            continue;
        };
        Pen::new(pixmap).fill(grid.figure(cell), theme.spotlight.faded(opacity));
    }
    for (cells, colour) in hint.sets.iter().zip(theme.sets.iter().cycle()) {
        for &cell in cells {
            Pen::new(pixmap).fill(grid.figure(cell), colour.faded(0.24));
        }
    }
    links::groups(&mut Pen::new(pixmap), grid, hint, theme);
}

/// The lines from the provers. They break off at each of the `digits`, so as not to strike it out.
pub(super) fn rays(
    pixmap: &mut Pixmap,
    grid: &Grid,
    hint: &Highlight,
    digits: &Board,
    theme: &Theme,
) {
    let gap = |cell| digits[cell].map_or(0.0, |_| PROVER_RADIUS * grid.unit());
    for &(a, b) in &hint.rays {
        let spans = |a: usize, b: usize, middle| (a.min(b)..=a.max(b)).contains(&middle);
        let is_on_ray = |cell: &Cell| {
            spans(a.row(), b.row(), cell.row()) && spans(a.column(), b.column(), cell.column())
        };
        let cells: Vec<_> = grid.shape().cells().filter(is_on_ray).collect();
        let pieces = cells.array_windows().map(|&[near, far]| {
            let [from, to] = [near, far].map(|cell| grid.point(cell, Point::zeros()));
            let way = (to - from).try_normalize(0.0).unwrap_or_default();
            [from + way * gap(near), to - way * gap(far)]
        });
        Pen::new(pixmap).trace(
            Figure::lines(pieces),
            3.0 * grid.unit(),
            theme.evidence.faded(0.45),
        );
    }
}

/// The rest of `hint`, which goes over the digits.
pub(super) fn argument(
    pixmap: &mut Pixmap,
    grid: &Grid,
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
    links::draw(&mut Pen::new(pixmap), grid, hint, digits, theme);
    let placed = hint.place.map(|place| place.cell);
    for cell in grid.shape().cells().filter(|&cell| Some(cell) != placed) {
        let mut painter = CellPainter::new(pixmap, grid, cell, theme);
        for digit in grid.shape().digits() {
            let place = grid.note_place(digit);
            mark_candidate(&mut painter, Candidate { cell, digit }, place, hint, theme);
        }
        name_sets(&mut painter, grid, cell, hint, theme);
    }
    if let Some(Candidate { cell, digit }) = hint.place {
        let mut painter = CellPainter::new(pixmap, grid, cell, theme);
        painter.digit(digit, Point::zeros(), DIGIT_HEIGHT, theme.solved);
        let frame = painter.frame(4.0);
        painter.pen.trace(frame, 5.5, theme.solved);
        // The move fills the middle, so what is struck from its cell goes along the top.
        let mut place = painter.area().corner.add_scalar(19.0);
        for struck in hint.struck.iter().filter(|struck| struck.cell == cell) {
            painter.struck(struck.digit, place);
            place.x += 2.0 * CANDIDATE_RADIUS;
        }
    }
}

fn mark_cell(painter: &mut CellPainter, cell: Cell, hint: &Highlight, theme: &Theme) {
    let centre = Point::zeros();
    // Among a chain's many lines, frames would only be more.
    let is_framed = hint.links.is_empty() || hint.context.is_none();
    if is_framed && hint.cells.contains(&cell) && hint.place.is_none_or(|it| it.cell != cell) {
        let frame = painter.frame(3.0);
        painter.pen.trace(frame, 4.5, theme.evidence);
    }
    if hint.provers.contains(&cell) {
        let ring = Figure::circle(centre, PROVER_RADIUS);
        painter.pen.trace(ring, 3.5, theme.evidence);
    }
    if hint.ruled_out.contains(&cell) {
        painter.pen.cross(centre, 9.0, 4.0, theme.bad);
    }
    if hint.wrong.contains(&cell) {
        painter.flag_as_wrong();
    }
}

/// Writes the letter of each set that `cell` is in, in a place that no candidate takes.
fn name_sets(painter: &mut CellPainter, grid: &Grid, cell: Cell, hint: &Highlight, theme: &Theme) {
    let taken = hint.context.unwrap_or_default().digits_at(cell);
    let free: Vec<_> = (grid.shape().all_digits() - taken).iter().collect();
    let sets = hint.sets.iter().zip(theme.sets.iter().cycle()).enumerate();
    let own = sets.filter(|(_, (cells, _))| cells.contains(&cell));
    for ((index, (_, &colour)), &digit) in own.zip(free.iter().rev()) {
        let style = Style::bold(LETTER_HEIGHT / CAP_HEIGHT, colour);
        let letter = Highlight::letter(index).to_string();
        style.write_centred(&mut painter.pen, &letter, grid.note_place(digit));
    }
}

fn mark_candidate(
    painter: &mut CellPainter,
    candidate: Candidate,
    place: Point,
    hint: &Highlight,
    theme: &Theme,
) {
    let disc = || Figure::circle(place, CANDIDATE_RADIUS);
    let mut badge = |figure: Figure, colour: Colour| {
        painter.pen.fill(figure, colour);
        painter.digit(candidate.digit, place, NOTE_HEIGHT, theme.cell);
    };
    if hint.struck.contains(&candidate) {
        painter.struck(candidate.digit, place);
    } else if hint.fins.contains(&candidate) {
        let ways = [Point::x(), Point::y(), -Point::x(), -Point::y()];
        badge(
            Figure::polygon(&ways.map(|way| place + way * FIN_REACH)),
            theme.good,
        );
    } else if !hint.has_reached(candidate) {
        // It stays a plain note until the walk comes to it.
    } else if hint.pattern.contains(&candidate) {
        badge(disc(), theme.evidence);
    } else if hint.denied.contains(&candidate) {
        painter.pen.fill(disc(), theme.cell);
        painter.pen.trace(disc(), 2.4, theme.evidence);
        painter.digit(candidate.digit, place, NOTE_HEIGHT, theme.evidence);
    }
}
