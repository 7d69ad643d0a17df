//! A hint drawn on the board. Lengths are in per cent of a cell.

use tiny_skia::Pixmap;

use super::grid::Grid;
use super::marks::{DIGIT_HEIGHT, Marks, NOTE_HEIGHT};
use super::pen::{Figure, Pen};
use super::theme::Theme;
use crate::board::Cell;
use crate::coach::{Candidate, Highlight, Link, LinkKind};
use crate::vision::Point;

/// The radius of the ring around a digit that rules something out.
const PROVER_RADIUS: f32 = 35.0;
/// The radius of the disc behind a candidate. Links end at its rim.
const CANDIDATE_RADIUS: f32 = 14.5;

/// Whether `hint` writes in `cell`, so that the player's notes there would be in its way.
pub(super) fn fills(hint: &Highlight, cell: Cell) -> bool {
    let mut candidates = (hint.pattern.iter().chain(&hint.struck))
        .chain(&hint.trial)
        .chain(&hint.place);
    hint.ruled_out.contains(&cell) || candidates.any(|candidate| candidate.cell == cell)
}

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

/// The lines from the provers. They go under the digits.
pub(super) fn rays(pixmap: &mut Pixmap, grid: &Grid, hint: &Highlight, theme: &Theme) {
    for &(prover, last) in &hint.rays {
        let [from, to] = [prover, last].map(|cell| grid.point(cell, Point::zeros()));
        let Some(way) = (to - from).try_normalize(f32::EPSILON) else {
            continue;
        };
        let ray = Figure::line(from + way * PROVER_RADIUS * grid.unit(), to);
        Pen::new(pixmap).trace(ray, 3.0 * grid.unit(), theme.evidence.faded(0.4));
    }
}

/// The rest of `hint`, which goes over the digits.
pub(super) fn argument(pixmap: &mut Pixmap, grid: &Grid, hint: &Highlight, theme: &Theme) {
    for cell in grid.shape().cells() {
        mark_cell(
            &mut Marks::new(pixmap, grid, cell, theme),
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
        let mut marks = Marks::new(pixmap, grid, cell, theme);
        for digit in grid.shape().digits() {
            let place = grid.note_place(digit);
            mark_candidate(&mut marks, Candidate { cell, digit }, place, hint, theme);
        }
    }
    if let Some(Candidate { cell, digit }) = hint.place {
        let mut marks = Marks::new(pixmap, grid, cell, theme);
        marks.digit(digit, Point::zeros(), DIGIT_HEIGHT, theme.solved);
        // The move fills the middle, so what is struck from its cell goes along the top.
        let mut place = marks.area().corner.add_scalar(18.0);
        for struck in hint.struck.iter().filter(|struck| struck.cell == cell) {
            marks.struck(struck.digit, place);
            place.x += 21.0;
        }
    }
}

fn mark_cell(marks: &mut Marks, cell: Cell, hint: &Highlight, theme: &Theme) {
    let centre = Point::zeros();
    if hint.cells.contains(&cell) {
        let frame = marks.frame(3.0);
        marks.pen.trace(frame, 4.5, theme.evidence);
    }
    if hint.provers.contains(&cell) {
        let ring = Figure::circle(centre, PROVER_RADIUS);
        marks.pen.trace(ring, 3.5, theme.evidence);
    }
    if hint.ruled_out.contains(&cell) {
        marks.pen.cross(centre, 9.0, 4.0, theme.bad);
    }
    if hint.wrong.contains(&cell) {
        marks.flag_as_wrong();
    }
}

fn mark_candidate(
    marks: &mut Marks,
    candidate: Candidate,
    place: Point,
    hint: &Highlight,
    theme: &Theme,
) {
    let disc = || Figure::circle(place, CANDIDATE_RADIUS);
    let is_struck = hint.struck.contains(&candidate);
    if hint.trial.contains(&candidate) {
        let colour = if is_struck { theme.bad } else { theme.evidence };
        marks.pen.fill(disc(), theme.cell);
        marks.pen.trace(disc(), 2.0, colour);
        marks.digit(candidate.digit, place, NOTE_HEIGHT, colour);
    } else if hint.pattern.contains(&candidate) && !is_struck {
        marks.pen.fill(disc(), theme.evidence);
        marks.digit(candidate.digit, place, NOTE_HEIGHT, theme.cell);
    }
    if is_struck {
        marks.struck(candidate.digit, place);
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
