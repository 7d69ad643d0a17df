//! Draws a board or a single cell on a transparent background, for the web page's canvases.

use tiny_skia::Pixmap;

use crate::board::Cell;
use crate::render::board::{Appearance, BoardLayout, SourceImage, clean};
use crate::render::paint::{Colour, Outline, RectF, filled_pixmap};
use crate::render::theme::Theme;
use crate::session::{DigitKind, Game};

/// The space around the board, in points. It holds the frame and the row and column numbers.
const MARGIN: f32 = 20.0;
/// The side of the drawing, in CSS pixels, at which one point is one CSS pixel.
const DEFAULT_SIDE: f32 = 450.0;
/// The limits on how much the margin and its numbers scale with the drawing.
const ZOOM_RANGE: (f32, f32) = (0.8, 1.3);

/// A square drawing of a game.
pub(crate) struct WebBoard {
    /// In row-major order, not premultiplied, as a canvas expects.
    pub rgba: Vec<u8>,
    /// Each cell's corners in row-major order, clockwise from the top left, as fractions of the
    /// side.
    pub cells: Vec<[[f32; 2]; 4]>,
}

impl WebBoard {
    /// `side` is in device pixels, and `density` is the number of device pixels per CSS pixel.
    pub fn draw(
        game: &Game,
        source_image: Option<&SourceImage>,
        dark: bool,
        side: u32,
        density: f32,
    ) -> Self {
        let theme = Appearance::plain(dark).theme();
        let (mut pixmap, bounds) = transparent_square(side);
        let scale =
            density * (side as f32 / density / DEFAULT_SIDE).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1);
        let layout = match source_image {
            Some(source_image) => source_image.draw(
                &mut pixmap,
                bounds.inflated(-MARGIN * scale / 2.0),
                game,
                theme,
            ),
            None => {
                let layout = BoardLayout::fit(game.shape(), bounds.inflated(-MARGIN * scale), 1.0);
                clean::draw(&mut pixmap, &layout, game, theme);
                tile_solved_digits(&mut pixmap, &layout, game, theme);
                clean::draw_coordinates(&mut pixmap, &layout, game, theme, scale);
                layout
            }
        };
        let corners = |cell| {
            layout
                .corners(cell)
                .map(|corner| (corner / side as f32).into())
        };
        Self {
            rgba: pixmap.take_demultiplied(),
            cells: game.shape().cells().map(corners).collect(),
        }
    }
}

/// The image of `cell`, as a square of RGBA pixels.
pub(crate) fn crop(source_image: &SourceImage, cell: Cell, side: u32) -> Vec<u8> {
    let (mut pixmap, bounds) = transparent_square(side);
    source_image.draw_crop(&mut pixmap, bounds, cell);
    pixmap.take_demultiplied()
}

/// Puts a tile under each solved digit, so that colour-blind players can tell them from clues.
fn tile_solved_digits(pixmap: &mut Pixmap, layout: &BoardLayout, game: &Game, theme: &Theme) {
    let is_solved = |&cell: &Cell| matches!(game.cell(cell).digit, Some((_, DigitKind::Solved)));
    for cell in game.shape().cells().filter(is_solved) {
        let tile = Outline::rounded_rect(layout.cell_rect().inflated(-11.0), 16.0);
        layout
            .painter(pixmap, cell)
            .fill(tile, theme.solved.faded(0.13));
    }
}

fn transparent_square(side: u32) -> (Pixmap, RectF) {
    let pixmap = filled_pixmap(side, side, Colour::solid(0).faded(0.0));
    (pixmap, RectF::new(0.0, 0.0, side as f32, side as f32))
}
