//! Draws things in front of a board, such as a pointer or a dialog.

use super::canvas::Canvas;
use super::layout::BoardLayout;
use super::prose;
use crate::synth::geometry::{Point, Rect};
use crate::synth::rng::Rng;
use crate::synth::style::{Colour, LineStyle, TextStyle};

/// The outlines of an arrow, a hand and a text cursor, in twentieths of their height.
#[rustfmt::skip]
const POINTERS: [&[(u8, u8)]; 3] = [
    &[(0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12), (0, 0)],
    &[(4, 0), (7, 0), (7, 7), (15, 9), (15, 15), (13, 20), (6, 20), (0, 11), (2, 10), (4, 12), (4, 0)],
    &[(0, 0), (8, 0), (5, 2), (5, 18), (8, 20), (0, 20), (3, 18), (3, 2), (0, 0)],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    /// A pointer at a random position.
    Pointer,
    /// A hand pointer that hides the digit of this cell.
    PointerOver(usize),
    /// Lines, circles and boxes that explain a move, or confetti.
    Annotation,
    Tooltip,
    /// A message across the top or the bottom, or down a side.
    Banner,
    Dialog,
    /// The translucent layer behind a dialog.
    Dimming,
}

pub fn draw(canvas: &mut Canvas, rng: &mut Rng, board: &BoardLayout, overlay: Overlay) {
    let (area, cell) = (board.area(), board.style.cell.y);
    let size = |rng: &mut Rng, min: Point, max: Point| {
        Point::new(rng.between(min.x, max.x), rng.between(min.y, max.y)) * cell
    };
    match overlay {
        Overlay::Pointer => draw_pointer(canvas, rng, board),
        Overlay::PointerOver(target) => draw_pointer_over(canvas, board, target),
        Overlay::Annotation => (0..1 + rng.below(6)).for_each(|_| annotate(canvas, rng, board)),
        Overlay::Tooltip => {
            let bounds = Rect::around(
                rng.point_in(area),
                size(rng, Point::new(1.0, 0.33), Point::new(3.5, 0.85)),
            );
            draw_panel(canvas, rng, board, bounds);
        }
        Overlay::Dialog => {
            let bounds = Rect::around(
                rng.point_in(area),
                size(rng, Point::new(1.5, 1.0), Point::new(5.0, 3.2)),
            );
            draw_panel(canvas, rng, board, bounds);
        }
        Overlay::Banner => {
            let mut bounds = area.expanded(cell * rng.between(0.08, 0.8));
            let axis = rng.weighted(&[(4, 1), (1, 0)]);
            let depth = cell * rng.between(0.4, 2.8);
            let shortfall = rng.maybe(0.35, |rng| rng.between(0.0, 0.8));
            bounds.origin[axis] += (bounds.size[axis] - depth) * rng.below(2) as f32;
            bounds.origin[1 - axis] +=
                bounds.size[1 - axis] * shortfall.unwrap_or(0.0) * *rng.pick(&[1.0, -1.0]);
            bounds.size[axis] = depth;
            draw_panel(canvas, rng, board, bounds);
        }
        Overlay::Dimming => {
            canvas.opacity = rng.between(0.3, 0.78);
            canvas.fill(
                canvas.area(),
                0.0,
                rng.weighted(&[(5, Colour::BLACK), (1, Colour::WHITE)]),
            );
            canvas.opacity = 1.0;
        }
    }
}

fn draw_pointer(canvas: &mut Canvas, rng: &mut Rng, board: &BoardLayout) {
    let tip = rng.point_in(board.area());
    let unit = (board.style.cell.y * rng.between(0.22, 0.7)).max(9.0) / 20.0;
    let shape = rng.weighted(&[(3, POINTERS[0]), (2, POINTERS[1]), (2, POINTERS[2])]);
    let corners = pointer_outline(shape, tip, unit);
    let colour = *rng.pick(&[Colour::BLACK, Colour::WHITE]);
    canvas.occlude(|canvas| canvas.polygon(&corners, colour));
    canvas.trace(&corners, colour.opposite(), unit * rng.between(1.0, 1.8));
}

fn draw_pointer_over(canvas: &mut Canvas, board: &BoardLayout, cell: usize) {
    let unit = 0.8 * board.style.cell.y / 20.0;
    let palm = Point::new(9.0, 13.5) * unit;
    let corners = pointer_outline(POINTERS[1], board.digit_area(cell).centre() - palm, unit);
    canvas.occlude(|canvas| canvas.polygon(&corners, Colour::WHITE));
    canvas.trace(&corners, Colour::BLACK, unit);
}

fn pointer_outline(shape: &[(u8, u8)], origin: Point, unit: f32) -> Vec<Point> {
    shape
        .iter()
        .map(|&(x, y)| origin + Point::new(x.into(), y.into()) * unit)
        .collect()
}

fn annotate(canvas: &mut Canvas, rng: &mut Rng, board: &BoardLayout) {
    let from = rng.point_in(board.area());
    let cell = board.style.cell.y;
    let size = board.game.size();
    let line = LineStyle::solid(
        Colour::random(rng, 130.0, 130.0),
        cell * rng.between(0.025, 0.08),
    );
    match rng.below(5) {
        0 | 1 => canvas.line(from, from + rng.offset(cell * 3.0), line),
        2 => canvas.frame(
            Rect::around(from, Point::repeat(cell * rng.between(0.3, 1.1))),
            cell,
            line,
        ),
        3 => {
            let (row, column) = (rng.below(size), rng.below(size));
            let last = (row + rng.below(size - row)) * size + column + rng.below(size - column);
            canvas.frame(board.span(row * size + column, last), 0.0, line);
        }
        _ => canvas.occlude(|canvas| {
            canvas.fill(
                Rect::around(from, Point::repeat(cell * 0.15)),
                cell,
                line.colour,
            )
        }),
    }
}

/// Draws a panel with text. Some have the colour of the cells, and show only as gaps in the lines.
fn draw_panel(canvas: &mut Canvas, rng: &mut Rng, board: &BoardLayout, bounds: Rect) {
    let (style, cell) = (board.style, board.style.cell.y);
    let grey = Colour::grey(rng.between(0.0, 300.0).min(255.0));
    let any = Colour::any(rng);
    let colour = rng.weighted(&[(3, style.paper), (1, style.page), (4, grey), (2, any)]);
    let radius = cell * rng.between(0.0, 0.25);
    canvas.occlude(|canvas| canvas.fill(bounds, radius, colour));
    if rng.chance(0.4) {
        canvas.frame(
            bounds,
            radius,
            LineStyle::solid(colour.contrasting(rng, 0.2..0.7, 0.0), 1.0),
        );
    }
    let height = (cell * rng.between(0.14, 0.36)).min(bounds.size.y * 0.55);
    let text_fraction = Point::new(
        rng.between(0.3, 1.3).min(1.0),
        rng.between(0.3, 1.5).min(1.0),
    );
    let text = Rect {
        size: bounds
            .size
            .component_mul(&text_fraction)
            .sup(&Point::repeat(height * 1.8)),
        ..bounds
    };
    prose::write_column(
        canvas,
        rng,
        text,
        TextStyle::new(style.note.font, colour.opposite(), height),
    );
}
