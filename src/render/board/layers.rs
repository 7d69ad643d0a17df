//! The two layers that clean boards and source images share. Grid lines go between them.

use tiny_skia::Pixmap;

use super::cell::{self, CellPainter};
use super::hint;
use super::layout::BoardLayout;
use crate::board::Cell;
use crate::render::paint::Painter;
use crate::render::theme::Theme;
use crate::session::Game;

/// Draws the lower layer: the tints of cells and houses.
pub(super) fn draw_backgrounds(
    pixmap: &mut Pixmap,
    layout: &BoardLayout,
    game: &Game,
    theme: &Theme,
) {
    if let Some(hint) = game.highlight() {
        hint::draw_tints(pixmap, layout, hint, theme);
    }
    for cell in layout.shape().cells() {
        if let Some(colour) = cell::tint(game, cell, theme) {
            Painter::new(pixmap).fill(layout.outline(cell), colour);
        }
    }
}

/// Draws the upper layer. The caller supplies `draw_cell`, which draws one cell's digit or notes.
pub(super) fn draw_contents(
    pixmap: &mut Pixmap,
    layout: &BoardLayout,
    game: &Game,
    theme: &Theme,
    draw_cell: impl Fn(&mut CellPainter, Cell),
) {
    if let Some(hint) = game.highlight() {
        hint::draw_rays(pixmap, layout, hint, game.answer().position.digits(), theme);
    }
    for cell in layout.shape().cells() {
        let mut painter = CellPainter::new(pixmap, layout, cell, theme);
        draw_cell(&mut painter, cell);
        painter.draw_annotations(game, cell);
    }
    if let Some(hint) = game.highlight() {
        hint::draw_marks(pixmap, layout, hint, game.answer().position.digits(), theme);
    }
}
