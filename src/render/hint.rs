//! A hint drawn on the board. Lengths are in per cent of a cell.

use tiny_skia::Pixmap;

use super::cell::{CANDIDATE_RADIUS, CellPainter, DIGIT_HEIGHT, NOTE_HEIGHT};
use super::grid::Grid;
use super::pen::{Figure, Pen};
use super::theme::Theme;
use crate::board::{Board, Cell};
use crate::coach::{Candidate, Highlight, Link, LinkKind};
use crate::vision::Point;

/// The radius of the ring around a digit that rules something out.
const PROVER_RADIUS: f32 = 35.0;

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
pub(super) fn argument(pixmap: &mut Pixmap, grid: &Grid, hint: &Highlight, theme: &Theme) {
    for cell in grid.shape().cells() {
        mark_cell(
            &mut CellPainter::new(pixmap, grid, cell, theme),
            cell,
            hint,
            theme,
        );
    }
    for link in &hint.links {
        draw_link(&mut Pen::new(pixmap), grid, link, theme);
    }
    let placed = hint.place.map(|place| place.cell);
    for cell in grid.shape().cells().filter(|&cell| Some(cell) != placed) {
        let mut painter = CellPainter::new(pixmap, grid, cell, theme);
        for digit in grid.shape().digits() {
            let place = grid.note_place(digit);
            mark_candidate(&mut painter, Candidate { cell, digit }, place, hint, theme);
        }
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
    if hint.cells.contains(&cell) && hint.place.is_none_or(|place| place.cell != cell) {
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

fn mark_candidate(
    painter: &mut CellPainter,
    candidate: Candidate,
    place: Point,
    hint: &Highlight,
    theme: &Theme,
) {
    let disc = || Figure::circle(place, CANDIDATE_RADIUS);
    if hint.struck.contains(&candidate) {
        painter.struck(candidate.digit, place);
    } else if hint.trial.contains(&candidate) {
        painter.pen.fill(disc(), theme.cell);
        painter.pen.trace(disc(), 2.0, theme.evidence);
        painter.digit(candidate.digit, place, NOTE_HEIGHT, theme.evidence);
    } else if hint.pattern.contains(&candidate) {
        painter.pen.fill(disc(), theme.evidence);
        painter.digit(candidate.digit, place, NOTE_HEIGHT, theme.cell);
    }
}

fn draw_link(pen: &mut Pen, grid: &Grid, link: &Link, theme: &Theme) {
    let [from, to] =
        [link.from, link.to].map(|end| grid.point(end.cell, grid.note_place(end.digit)));
    // Candidates that touch need no line.
    let Some(way) = (to - from).try_normalize(2.2 * CANDIDATE_RADIUS * grid.unit()) else {
        return;
    };
    let step = way * grid.unit();
    let tip = to - step * CANDIDATE_RADIUS;
    let line = Figure::line(from + step * CANDIDATE_RADIUS, tip - step);
    let (width, colour) = (2.6 * grid.unit(), theme.evidence.faded(0.8));
    match link.kind {
        LinkKind::NotBoth => pen.trace_dashed(line, width, colour),
        LinkKind::Either => pen.trace(line, width, colour),
        LinkKind::Forces => {
            pen.trace(line, width, colour);
            let (base, aside) = (tip - step * 14.0, Point::new(-step.y, step.x) * 6.0);
            let head = Figure::polygon(&[tip, base + aside, base - aside]);
            pen.fill(head, theme.evidence);
        }
    }
}
