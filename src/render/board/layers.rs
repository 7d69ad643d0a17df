//! Layers.

use tiny_skia::Pixmap;

use super::cell::{self, CellPainter};
use super::grid::BoardLayout;
use super::hint;
use crate::board::Cell;
use crate::render::paint::Painter;
use crate::render::theme::Theme;
use crate::session::Game;

/// The colours behind the cells, for a ruled board and for a picture alike.
pub(super) fn draw_backgrounds(
    pixmap: &mut Pixmap,
    grid: &BoardLayout,
    game: &Game,
    theme: &Theme,
) {
    if let Some(hint) = game.highlight() {
        hint::draw_tints(pixmap, grid, hint, theme);
    }
    for cell in grid.shape().cells() {
        if let Some(colour) = cell::tint(game, cell, theme) {
            Painter::new(pixmap).fill(grid.outline(cell), colour);
        }
    }
}

/// All that goes over the lines. `write` gives each cell its digit or its notes.
pub(super) fn draw_contents(
    pixmap: &mut Pixmap,
    grid: &BoardLayout,
    game: &Game,
    theme: &Theme,
    write: impl Fn(&mut CellPainter, Cell),
) {
    if let Some(hint) = game.highlight() {
        hint::draw_rays(pixmap, grid, hint, game.answer().position.digits(), theme);
    }
    for cell in grid.shape().cells() {
        let mut painter = CellPainter::new(pixmap, grid, cell, theme);
        write(&mut painter, cell);
        painter.draw_annotations(game, cell);
    }
    if let Some(hint) = game.highlight() {
        hint::draw_marks(pixmap, grid, hint, game.answer().position.digits(), theme);
    }
}
