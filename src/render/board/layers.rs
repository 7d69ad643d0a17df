//! Layers.

use tiny_skia::Pixmap;

use super::cell::{self, CellPainter};
use super::grid::Grid;
use super::hint;
use crate::board::Cell;
use crate::render::paint::Pen;
use crate::render::theme::Theme;
use crate::session::Game;

/// The colours behind the cells, for a ruled board and for a picture alike.
pub(super) fn washes(pixmap: &mut Pixmap, grid: &Grid, game: &Game, theme: &Theme) {
    if let Some(hint) = game.highlight() {
        hint::tint(pixmap, grid, hint, theme);
    }
    for cell in grid.shape().cells() {
        if let Some(colour) = cell::wash(game, cell, theme) {
            Pen::new(pixmap).fill(grid.figure(cell), colour);
        }
    }
}

/// All that goes over the lines. `write` gives each cell its digit or its notes.
pub(super) fn contents(
    pixmap: &mut Pixmap,
    grid: &Grid,
    game: &Game,
    theme: &Theme,
    write: impl Fn(&mut CellPainter, Cell),
) {
    if let Some(hint) = game.highlight() {
        hint::rays(pixmap, grid, hint, game.answer().position.digits(), theme);
    }
    for cell in grid.shape().cells() {
        let mut painter = CellPainter::new(pixmap, grid, cell, theme);
        write(&mut painter, cell);
        painter.annotations(game, cell);
    }
    if let Some(hint) = game.highlight() {
        hint::argument(pixmap, grid, hint, game.answer().position.digits(), theme);
    }
}
