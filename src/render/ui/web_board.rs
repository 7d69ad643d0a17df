//! A board or a cell alone on a clear ground, for a page that lays out the rest itself.

use tiny_skia::Pixmap;

use crate::board::Cell;
use crate::render::board::{Appearance, Grid, Original, ruled};
use crate::render::paint::{Area, Colour, Figure, blank};
use crate::render::theme::Theme;
use crate::session::{Game, Ink};

/// Around the board, in points. Its frame and the numbers of its rows lie in this.
const MARGIN: f32 = 20.0;
/// The side, in CSS pixels, of a drawing in which a point is one of them.
const USUAL_SIDE: f32 = 450.0;
/// How far the margin and its numbers shrink and grow with the drawing.
const ZOOMS: (f32, f32) = (0.8, 1.3);

/// A square drawing of a game.
pub(crate) struct BareBoard {
    /// By rows, as a canvas takes them.
    pub rgba: Vec<u8>,
    /// By rows, each cell's corners as shares of the side, clockwise from its top left.
    pub cells: Vec<[[f32; 2]; 4]>,
}

impl BareBoard {
    /// `side` is in pixels, of which `density` go to a CSS pixel.
    pub fn draw(game: &Game, on: Option<&Original>, dark: bool, side: u32, density: f32) -> Self {
        let theme = Appearance::plain(dark).theme();
        let (mut pixmap, whole) = clear(side);
        let scale = density * (side as f32 / density / USUAL_SIDE).clamp(ZOOMS.0, ZOOMS.1);
        let grid = match on {
            Some(original) => {
                original.draw(&mut pixmap, whole.grown(-MARGIN * scale / 2.0), game, theme)
            }
            None => {
                let grid = Grid::ruled(game.shape(), whole.grown(-MARGIN * scale), 1.0);
                ruled::draw(&mut pixmap, &grid, game, theme);
                tile_solved_digits(&mut pixmap, &grid, game, theme);
                ruled::number(&mut pixmap, &grid, game, theme, scale);
                grid
            }
        };
        let corners = |cell| {
            grid.corners(cell)
                .map(|corner| (corner / side as f32).into())
        };
        Self {
            rgba: pixmap.take_demultiplied(),
            cells: game.shape().cells().map(corners).collect(),
        }
    }
}

/// `cell` as the picture has it, in a square of RGBA pixels.
pub(crate) fn crop(original: &Original, cell: Cell, side: u32) -> Vec<u8> {
    let (mut pixmap, whole) = clear(side);
    original.draw_crop(&mut pixmap, whole, cell);
    pixmap.take_demultiplied()
}

/// So that they are told from the clues without colour vision too.
fn tile_solved_digits(pixmap: &mut Pixmap, grid: &Grid, game: &Game, theme: &Theme) {
    let is_solved = |&cell: &Cell| matches!(game.cell(cell).digit, Some((_, Ink::Solved)));
    for cell in game.shape().cells().filter(is_solved) {
        let tile = Figure::rounded(grid.cell_area().grown(-11.0), 16.0);
        grid.pen(pixmap, cell).fill(tile, theme.solved.faded(0.13));
    }
}

fn clear(side: u32) -> (Pixmap, Area) {
    let pixmap = blank(side, side, Colour::solid(0).faded(0.0));
    (pixmap, Area::new(0.0, 0.0, side as f32, side as f32))
}
