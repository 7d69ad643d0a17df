//! A game on a freshly ruled board.

use tiny_skia::Pixmap;

use super::cell::DIGIT_HEIGHT;
use super::grid::BoardLayout;
use super::layers;
use crate::board::Cell;
use crate::geometry::Point;
use crate::render::paint::{Outline, Painter, RectF, TextStyle};
use crate::render::theme::Theme;
use crate::session::Game;

/// The width of the lines between cells, in per cent of a cell.
const THIN_LINE: f32 = 1.6;
/// The width of the lines between boxes and of the frame, in per cent of a cell.
const THICK_LINE: f32 = 5.5;

pub(in crate::render) fn draw(pixmap: &mut Pixmap, grid: &BoardLayout, game: &Game, theme: &Theme) {
    let thick = (THICK_LINE * grid.unit()).round().max(2.0);
    let mut painter = Painter::new(pixmap);
    let frame = Outline::rounded_rect(grid.bounds().inflated(thick), 2.0 * thick);
    painter.fill(frame, theme.thick_line);
    painter.fill(grid.bounds(), theme.cell);

    layers::draw_backgrounds(pixmap, grid, game, theme);
    let (mut painter, shape) = (Painter::new(pixmap), grid.shape());
    let thin = (THIN_LINE * grid.unit()).round().max(1.0);
    for line in lines(grid, 1, 1, thin) {
        painter.fill(line, theme.thin_line);
    }
    for line in lines(grid, shape.box_width(), shape.box_height(), thick) {
        painter.fill(line, theme.thick_line);
    }

    layers::draw_contents(pixmap, grid, game, theme, |painter, cell| {
        painter.draw_digit(game, cell, DIGIT_HEIGHT);
        painter.draw_notes(game, cell);
    });
}

/// The inner lines after every so many columns and rows, on whole pixels.
fn lines(
    grid: &BoardLayout,
    columns: usize,
    rows: usize,
    width: f32,
) -> impl Iterator<Item = RectF> {
    let (bounds, size) = (grid.bounds(), grid.shape().size());
    let start =
        move |index| grid.corners(Cell::new(index, index))[0].add_scalar(-(width / 2.0).floor());
    let vertical = (columns..size)
        .step_by(columns)
        .map(move |index| RectF::new(start(index).x, bounds.top_left.y, width, bounds.size.y));
    let horizontal = (rows..size)
        .step_by(rows)
        .map(move |index| RectF::new(bounds.top_left.x, start(index).y, bounds.size.x, width));
    vertical.chain(horizontal)
}

/// Numbers the rows and columns, if the status names cells by them. `scale` is pixels per point.
pub(in crate::render) fn draw_coordinates(
    pixmap: &mut Pixmap,
    grid: &BoardLayout,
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
    let edge = (grid.bounds().top_left).add_scalar(-THICK_LINE * grid.unit() - 11.0 * scale);
    for index in 0..grid.shape().size() {
        let centre = grid.point(Cell::new(index, index), Point::zeros());
        for position in [Point::new(centre.x, edge.y), Point::new(edge.x, centre.y)] {
            style.draw_centred(
                &mut Painter::new(pixmap),
                &(index + 1).to_string(),
                position,
            );
        }
    }
}
