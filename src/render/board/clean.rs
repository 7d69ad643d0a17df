//! Draws a clean board, with its own background and grid lines.

use tiny_skia::Pixmap;

use super::cell::DIGIT_HEIGHT;
use super::layers;
use super::layout::BoardLayout;
use crate::board::Cell;
use crate::geometry::Point;
use crate::render::paint::{Outline, Painter, RectF, TextStyle};
use crate::render::theme::Theme;
use crate::session::Game;

/// The width of the lines between cells, in cell units.
const THIN_LINE: f32 = 1.6;
/// The width of the frame and of the lines between boxes, in cell units.
const THICK_LINE: f32 = 5.5;

pub(in crate::render) fn draw(
    pixmap: &mut Pixmap,
    layout: &BoardLayout,
    game: &Game,
    theme: &Theme,
) {
    let thick = (THICK_LINE * layout.unit()).round().max(2.0);
    let mut painter = Painter::new(pixmap);
    let frame = Outline::rounded_rect(layout.bounds().inflated(thick), 2.0 * thick);
    painter.fill(frame, theme.thick_line);
    painter.fill(layout.bounds(), theme.cell);

    layers::draw_backgrounds(pixmap, layout, game, theme);
    let (mut painter, shape) = (Painter::new(pixmap), layout.shape());
    let thin = (THIN_LINE * layout.unit()).round().max(1.0);
    for line in lines(layout, 1, 1, thin) {
        painter.fill(line, theme.thin_line);
    }
    for line in lines(layout, shape.box_width(), shape.box_height(), thick) {
        painter.fill(line, theme.thick_line);
    }

    layers::draw_contents(pixmap, layout, game, theme, |painter, cell| {
        painter.draw_digit(game, cell, DIGIT_HEIGHT);
        painter.draw_notes(game, cell);
    });
}

/// The inner grid lines, one every `column_step` columns and `row_step` rows, on whole pixels.
fn lines(
    layout: &BoardLayout,
    column_step: usize,
    row_step: usize,
    width: f32,
) -> impl Iterator<Item = RectF> {
    let (bounds, size) = (layout.bounds(), layout.shape().size());
    let start =
        move |index| layout.corners(Cell::new(index, index))[0].add_scalar(-(width / 2.0).floor());
    let vertical = (column_step..size)
        .step_by(column_step)
        .map(move |index| RectF::new(start(index).x, bounds.top_left.y, width, bounds.size.y));
    let horizontal = (row_step..size)
        .step_by(row_step)
        .map(move |index| RectF::new(bounds.top_left.x, start(index).y, bounds.size.x, width));
    vertical.chain(horizontal)
}

/// Numbers the rows and columns whenever the status may name a cell such as `r3c4`. `scale` is in
/// pixels per point.
pub(in crate::render) fn draw_coordinates(
    pixmap: &mut Pixmap,
    layout: &BoardLayout,
    game: &Game,
    theme: &Theme,
    scale: f32,
) {
    let answer = game.answer();
    let names_mistakes = game.is_answer_shown() && !answer.mistakes().is_empty();
    if game.highlight().is_none() && !names_mistakes && answer.solution().is_some() {
        return;
    }
    let style = TextStyle::regular(12.0 * scale, theme.muted);
    let edge = layout
        .bounds()
        .top_left
        .add_scalar(-THICK_LINE * layout.unit() - 11.0 * scale);
    for index in 0..layout.shape().size() {
        let centre = layout.point(Cell::new(index, index), Point::zeros());
        for position in [Point::new(centre.x, edge.y), Point::new(edge.x, centre.y)] {
            style.draw_centred(
                &mut Painter::new(pixmap),
                &(index + 1).to_string(),
                position,
            );
        }
    }
}
