//! A board or a cell alone on a clear ground, for a page that lays out the rest itself.

use tiny_skia::Pixmap;

use crate::board::Cell;
use crate::render::board::{Appearance, BoardLayout, Original, ruled};
use crate::render::paint::{Colour, Outline, RectF, filled_pixmap};
use crate::render::theme::Theme;
use crate::session::{Game, Ink};

/// Around the board, in points. Its frame and the numbers of its rows lie in this.
const MARGIN: f32 = 20.0;
/// The side, in CSS pixels, of a drawing in which a point is one of them.
const DEFAULT_SIDE: f32 = 450.0;
/// How far the margin and its numbers shrink and grow with the drawing.
const ZOOM_RANGE: (f32, f32) = (0.8, 1.3);

/// A square drawing of a game.
pub(crate) struct BareBoard {
    /// By rows, as a canvas takes them.
    pub rgba: Vec<u8>,
    /// By rows, each cell's corners as shares of the side, clockwise from its top left.
    pub cells: Vec<[[f32; 2]; 4]>,
}

impl BareBoard {
    /// `side` is in pixels, of which `density` go to a CSS pixel.
    pub fn draw(
        game: &Game,
        source_image: Option<&Original>,
        dark: bool,
        side: u32,
        density: f32,
    ) -> Self {
        let theme = Appearance::plain(dark).theme();
        let (mut pixmap, whole) = transparent_square(side);
        let scale =
            density * (side as f32 / density / DEFAULT_SIDE).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1);
        let grid = match source_image {
            Some(original) => original.draw(
                &mut pixmap,
                whole.inflated(-MARGIN * scale / 2.0),
                game,
                theme,
            ),
            None => {
                let grid = BoardLayout::ruled(game.shape(), whole.inflated(-MARGIN * scale), 1.0);
                ruled::draw(&mut pixmap, &grid, game, theme);
                tile_solved_digits(&mut pixmap, &grid, game, theme);
                ruled::draw_coordinates(&mut pixmap, &grid, game, theme, scale);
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
    let (mut pixmap, whole) = transparent_square(side);
    original.draw_crop(&mut pixmap, whole, cell);
    pixmap.take_demultiplied()
}

/// So that they are told from the clues without colour vision too.
fn tile_solved_digits(pixmap: &mut Pixmap, grid: &BoardLayout, game: &Game, theme: &Theme) {
    let is_solved = |&cell: &Cell| matches!(game.cell(cell).digit, Some((_, Ink::Solved)));
    for cell in game.shape().cells().filter(is_solved) {
        let tile = Outline::rounded_rect(grid.cell_rect().inflated(-11.0), 16.0);
        grid.painter(pixmap, cell)
            .fill(tile, theme.solved.faded(0.13));
    }
}

fn transparent_square(side: u32) -> (Pixmap, RectF) {
    let pixmap = filled_pixmap(side, side, Colour::solid(0).faded(0.0));
    (pixmap, RectF::new(0.0, 0.0, side as f32, side as f32))
}
