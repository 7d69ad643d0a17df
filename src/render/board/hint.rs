//! Draws a hint's tints, rays and marks. Lengths are in cell units (hundredths of a cell).

use tiny_skia::Pixmap;

use super::cell::{CANDIDATE_RADIUS, CellPainter, DIGIT_HEIGHT, NOTE_HEIGHT};
use super::layout::BoardLayout;
use super::links;
use crate::board::{Board, Cell};
use crate::coach::{Candidate, Highlight};
use crate::geometry::Point;
use crate::render::paint::{CAP_HEIGHT, Colour, Outline, Painter, TextStyle};
use crate::render::theme::Theme;

/// The radius of the ring around a digit that rules something out.
const BLOCKER_RADIUS: f32 = 35.0;
/// The distance from the centre of a fin's diamond to its corners.
const FIN_RADIUS: f32 = 20.0;
/// The height of the letter that labels a set of cells.
const LETTER_HEIGHT: f32 = 20.0;

/// Tints the houses, sets and candidate groups of `hint`.
pub(super) fn draw_tints(
    pixmap: &mut Pixmap,
    layout: &BoardLayout,
    hint: &Highlight,
    theme: &Theme,
) {
    for cell in layout.shape().cells() {
        let houses = layout.shape().houses_of(cell);
        let opacity = if houses.iter().any(|house| hint.houses.contains(house)) {
            0.34
        } else if houses.iter().any(|house| hint.affected.contains(house)) {
            0.13
        } else {
            continue;
        };
        Painter::new(pixmap).fill(layout.outline(cell), theme.highlight.faded(opacity));
    }
    for (cells, colour) in hint.sets.iter().zip(theme.sets.iter().cycle()) {
        for &cell in cells {
            Painter::new(pixmap).fill(layout.outline(cell), colour.faded(0.24));
        }
    }
    links::draw_groups(&mut Painter::new(pixmap), layout, hint, theme);
}

/// Draws a line from each blocking digit across the cells that it rules out. The lines leave a gap
/// around each of the board's `digits`, which would otherwise look crossed out.
pub(super) fn draw_rays(
    pixmap: &mut Pixmap,
    layout: &BoardLayout,
    hint: &Highlight,
    digits: &Board,
    theme: &Theme,
) {
    let gap = |cell| digits[cell].map_or(0.0, |_| BLOCKER_RADIUS * layout.unit());
    for &(a, b) in &hint.rays {
        let spans = |a: usize, b: usize, middle| (a.min(b)..=a.max(b)).contains(&middle);
        let is_on_ray = |cell: &Cell| {
            spans(a.row(), b.row(), cell.row()) && spans(a.column(), b.column(), cell.column())
        };
        let cells: Vec<_> = layout.shape().cells().filter(is_on_ray).collect();
        let segments = cells.array_windows().map(|&[first, second]| {
            let [from, to] = [first, second].map(|cell| layout.point(cell, Point::zeros()));
            let direction = (to - from).try_normalize(0.0).unwrap_or_default();
            [from + direction * gap(first), to - direction * gap(second)]
        });
        Painter::new(pixmap).stroke(
            Outline::lines(segments),
            3.0 * layout.unit(),
            theme.evidence.faded(0.45),
        );
    }
}

/// Draws the parts of `hint` that go on top of the digits: frames, links and candidates.
pub(super) fn draw_marks(
    pixmap: &mut Pixmap,
    layout: &BoardLayout,
    hint: &Highlight,
    digits: &Board,
    theme: &Theme,
) {
    for cell in layout.shape().cells() {
        mark_cell(
            &mut CellPainter::new(pixmap, layout, cell, theme),
            cell,
            hint,
            theme,
        );
    }
    links::draw(&mut Painter::new(pixmap), layout, hint, digits, theme);
    let placed = hint.placement.map(|placement| placement.cell);
    for cell in layout.shape().cells().filter(|&cell| Some(cell) != placed) {
        let mut cell_painter = CellPainter::new(pixmap, layout, cell, theme);
        for digit in layout.shape().digits() {
            let position = layout.note_position(digit);
            mark_candidate(
                &mut cell_painter,
                Candidate { cell, digit },
                position,
                hint,
                theme,
            );
        }
        label_sets(&mut cell_painter, layout, cell, hint, theme);
    }
    if let Some(Candidate { cell, digit }) = hint.placement {
        let mut cell_painter = CellPainter::new(pixmap, layout, cell, theme);
        cell_painter.draw_bold_digit(digit, Point::zeros(), DIGIT_HEIGHT, theme.solved);
        let frame = cell_painter.frame(4.0);
        cell_painter.painter.stroke(frame, 5.5, theme.solved);
        // The placed digit fills the centre, so this cell's eliminations go along its top edge.
        let mut position = cell_painter.area().top_left.add_scalar(19.0);
        for eliminated in hint
            .eliminated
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
    // Frames would only add clutter to a chain that is drawn over all the candidates.
    let is_framed = hint.links.is_empty() || hint.context.is_none();
    if is_framed
        && hint.cells.contains(&cell)
        && hint
            .placement
            .is_none_or(|placement| placement.cell != cell)
    {
        let frame = cell_painter.frame(3.0);
        cell_painter.painter.stroke(frame, 4.5, theme.evidence);
    }
    if hint.blockers.contains(&cell) {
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

/// Labels `cell` with the letter of each set that contains it, in an unused note position.
fn label_sets(
    cell_painter: &mut CellPainter,
    layout: &BoardLayout,
    cell: Cell,
    hint: &Highlight,
    theme: &Theme,
) {
    let taken = hint.context.unwrap_or_default().digits_at(cell);
    let free: Vec<_> = (layout.shape().all_digits() - taken).iter().collect();
    let sets = hint.sets.iter().zip(theme.sets.iter().cycle()).enumerate();
    let containing = sets.filter(|(_, (cells, _))| cells.contains(&cell));
    for ((index, (_, &colour)), &digit) in containing.zip(free.iter().rev()) {
        let style = TextStyle::bold(LETTER_HEIGHT / CAP_HEIGHT, colour);
        let letter = Highlight::letter(index).to_string();
        style.draw_centred(
            &mut cell_painter.painter,
            &letter,
            layout.note_position(digit),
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
    if hint.eliminated.contains(&candidate) {
        cell_painter.draw_eliminated(candidate.digit, position);
    } else if hint.fins.contains(&candidate) {
        let directions = [Point::x(), Point::y(), -Point::x(), -Point::y()];
        badge(
            Outline::polygon(&directions.map(|direction| position + direction * FIN_RADIUS)),
            theme.good,
        );
    } else if !hint.has_reached(candidate) {
        // Leave the candidate unmarked until the player steps to its link.
    } else if hint.pattern.contains(&candidate) {
        badge(disc(), theme.evidence);
    } else if hint.denied.contains(&candidate) {
        cell_painter.painter.fill(disc(), theme.cell);
        cell_painter.painter.stroke(disc(), 2.4, theme.evidence);
        cell_painter.draw_bold_digit(candidate.digit, position, NOTE_HEIGHT, theme.evidence);
    }
}
