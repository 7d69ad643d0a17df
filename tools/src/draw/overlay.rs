//! What gets in front of a board.

use super::area::Area;
use super::canvas::{Canvas, Line, Pen};
use super::colour::Colour;
use super::placed::Placed;
use super::{Dice, Point, prose};

/// An arrow, a hand and a text cursor, in twentieths of their height.
#[rustfmt::skip]
const POINTERS: [&[(u8, u8)]; 3] = [
    &[(0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12), (0, 0)],
    &[(4, 0), (7, 0), (7, 7), (15, 9), (15, 15), (13, 20), (6, 20), (0, 11), (2, 10), (4, 12), (4, 0)],
    &[(0, 0), (8, 0), (5, 2), (5, 18), (8, 20), (0, 20), (3, 18), (3, 2), (0, 0)],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Pointer,
    /// Arrows, rings and boxes by which someone explains a move, and specks of confetti.
    Annotation,
    Tooltip,
    /// A message across the top or the bottom, or down a side.
    Banner,
    Dialog,
    /// The veil that lies behind a dialog.
    Dimming,
}

pub fn draw(canvas: &mut Canvas, dice: &mut Dice, board: &Placed, overlay: Overlay) {
    let (area, cell) = (board.area(), board.style.cell.y);
    let size = |dice: &mut Dice, least: Point, most: Point| {
        Point::new(dice.between(least.x, most.x), dice.between(least.y, most.y)) * cell
    };
    match overlay {
        Overlay::Pointer => draw_pointer(canvas, dice, board),
        Overlay::Annotation => (0..1 + dice.below(6)).for_each(|_| annotate(canvas, dice, board)),
        Overlay::Tooltip => {
            let place = Area::around(
                area.anywhere(dice),
                size(dice, Point::new(1.0, 0.33), Point::new(3.5, 0.85)),
            );
            draw_panel(canvas, dice, board, place);
        }
        Overlay::Dialog => {
            let place = Area::around(
                area.anywhere(dice),
                size(dice, Point::new(1.5, 1.0), Point::new(5.0, 3.2)),
            );
            draw_panel(canvas, dice, board, place);
        }
        Overlay::Banner => {
            let (mut place, axis) = (
                area.grown(cell * dice.between(0.08, 0.8)),
                dice.weighted(&[(4, 1), (1, 0)]),
            );
            let (depth, short) = (
                cell * dice.between(0.4, 2.8),
                dice.maybe(0.35, |dice| dice.between(0.0, 0.8)),
            );
            place.corner[axis] += (place.size[axis] - depth) * dice.below(2) as f32;
            place.corner[1 - axis] +=
                place.size[1 - axis] * short.unwrap_or(0.0) * *dice.pick(&[1.0, -1.0]);
            place.size[axis] = depth;
            draw_panel(canvas, dice, board, place);
        }
        Overlay::Dimming => {
            canvas.opacity = dice.between(0.3, 0.78);
            canvas.fill(
                canvas.area(),
                0.0,
                dice.weighted(&[(5, Colour::BLACK), (1, Colour::WHITE)]),
            );
            canvas.opacity = 1.0;
        }
    }
}

fn draw_pointer(canvas: &mut Canvas, dice: &mut Dice, board: &Placed) {
    let (tip, unit) = (
        board.area().anywhere(dice),
        (board.style.cell.y * dice.between(0.22, 0.7)).max(9.0) / 20.0,
    );
    let shape = dice.weighted(&[(3, POINTERS[0]), (2, POINTERS[1]), (2, POINTERS[2])]);
    let corners: Vec<_> = shape
        .iter()
        .map(|&(x, y)| tip + Point::new(x.into(), y.into()) * unit)
        .collect();
    let colour = *dice.pick(&[Colour::BLACK, Colour::WHITE]);
    canvas.covering(|canvas| canvas.polygon(&corners, colour));
    canvas.trace(&corners, colour.opposite(), unit * dice.between(1.0, 1.8));
}

fn annotate(canvas: &mut Canvas, dice: &mut Dice, board: &Placed) {
    let (from, cell, size) = (
        board.area().anywhere(dice),
        board.style.cell.y,
        board.play.size(),
    );
    let line = Line::solid(
        Colour::random(dice, 130.0, 130.0),
        cell * dice.between(0.025, 0.08),
    );
    match dice.below(5) {
        0 | 1 => canvas.line(from, from + dice.offset(cell * 3.0), line),
        2 => canvas.frame(
            Area::around(from, Point::repeat(cell * dice.between(0.3, 1.1))),
            cell,
            line,
        ),
        3 => {
            let (row, column) = (dice.below(size), dice.below(size));
            let last = (row + dice.below(size - row)) * size + column + dice.below(size - column);
            canvas.frame(board.span(row * size + column, last), 0.0, line);
        }
        _ => canvas.covering(|canvas| {
            canvas.fill(
                Area::around(from, Point::repeat(cell * 0.15)),
                cell,
                line.colour,
            )
        }),
    }
}

/// A panel with text. One in three has the cells' own colour, so that only broken walls show it.
fn draw_panel(canvas: &mut Canvas, dice: &mut Dice, board: &Placed, place: Area) {
    let (style, cell) = (board.style, board.style.cell.y);
    let (grey, any) = (
        Colour::grey(dice.between(0.0, 300.0).min(255.0)),
        Colour::any(dice),
    );
    let colour = dice.weighted(&[(3, style.paper), (1, style.page), (4, grey), (2, any)]);
    let radius = cell * dice.between(0.0, 0.25);
    canvas.covering(|canvas| canvas.fill(place, radius, colour));
    if dice.chance(0.4) {
        canvas.frame(
            place,
            radius,
            Line::solid(colour.ink(dice, 0.2..0.7, 0.0), 1.0),
        );
    }
    let height = (cell * dice.between(0.14, 0.36)).min(place.size.y * 0.55);
    let written = Point::new(
        dice.between(0.3, 1.3).min(1.0),
        dice.between(0.3, 1.5).min(1.0),
    );
    let text = Area {
        size: place
            .size
            .component_mul(&written)
            .sup(&Point::repeat(height * 1.8)),
        ..place
    };
    prose::write_column(
        canvas,
        dice,
        text,
        Pen::new(style.note.font, colour.opposite(), height),
    );
}
