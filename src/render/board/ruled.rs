//! A game on a freshly ruled board.

use tiny_skia::Pixmap;

use super::cell::DIGIT_HEIGHT;
use super::grid::Grid;
use super::layers;
use crate::board::Cell;
use crate::geometry::Point;
use crate::render::paint::{Area, Figure, Pen, Style};
use crate::render::theme::Theme;
use crate::session::Game;

/// The width of the lines between cells, in per cent of a cell.
const THIN_LINE: f32 = 1.6;
/// The width of the lines between boxes and of the frame, in per cent of a cell.
const THICK_LINE: f32 = 5.5;

pub(in crate::render) fn draw(pixmap: &mut Pixmap, grid: &Grid, game: &Game, theme: &Theme) {
    let thick = (THICK_LINE * grid.unit()).round().max(2.0);
    let mut pen = Pen::new(pixmap);
    let frame = Figure::rounded(grid.bounds().grown(thick), 2.0 * thick);
    pen.fill(frame, theme.thick_line);
    pen.fill(grid.bounds(), theme.cell);

    layers::washes(pixmap, grid, game, theme);
    let (mut pen, shape) = (Pen::new(pixmap), grid.shape());
    let thin = (THIN_LINE * grid.unit()).round().max(1.0);
    for line in lines(grid, 1, 1, thin) {
        pen.fill(line, theme.thin_line);
    }
    for line in lines(grid, shape.box_width(), shape.box_height(), thick) {
        pen.fill(line, theme.thick_line);
    }

    layers::contents(pixmap, grid, game, theme, |painter, cell| {
        painter.content(game, cell, DIGIT_HEIGHT);
        painter.notes(game, cell);
    });
}

/// The inner lines after every so many columns and rows, on whole pixels.
fn lines(grid: &Grid, columns: usize, rows: usize, width: f32) -> impl Iterator<Item = Area> {
    let (bounds, size) = (grid.bounds(), grid.shape().size());
    let start = move |nth| grid.corners(Cell::new(nth, nth))[0].add_scalar(-(width / 2.0).floor());
    let upright = (columns..size)
        .step_by(columns)
        .map(move |nth| Area::new(start(nth).x, bounds.corner.y, width, bounds.size.y));
    let level = (rows..size)
        .step_by(rows)
        .map(move |nth| Area::new(bounds.corner.x, start(nth).y, bounds.size.x, width));
    upright.chain(level)
}

/// Numbers the rows and columns, if the status names cells by them. `scale` is pixels per point.
pub(in crate::render) fn number(
    pixmap: &mut Pixmap,
    grid: &Grid,
    game: &Game,
    theme: &Theme,
    scale: f32,
) {
    let answer = game.answer();
    let names_mistakes = game.is_answer_shown() && !answer.mistakes().is_empty();
    if game.highlight().is_none() && !names_mistakes && answer.solution().is_some() {
        return;
    }
    let style = Style::regular(12.0 * scale, theme.muted);
    let edge = (grid.bounds().corner).add_scalar(-THICK_LINE * grid.unit() - 11.0 * scale);
    for nth in 0..grid.shape().size() {
        let centre = grid.point(Cell::new(nth, nth), Point::zeros());
        for place in [Point::new(centre.x, edge.y), Point::new(edge.x, centre.y)] {
            style.write_centred(&mut Pen::new(pixmap), &(nth + 1).to_string(), place);
        }
    }
}
