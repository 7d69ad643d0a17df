//! Boards side by side, as a picture to save or copy. Lengths are in points.

use image::RgbImage;
use tiny_skia::Pixmap;

use crate::geometry::Point;
use crate::render::board::{Appearance, BoardLayout, Original, ruled};
use crate::render::paint::{Painter, Paragraph, RectF, filled_pixmap, pixmap_to_image};
use crate::render::theme::Theme;
use crate::render::ui::{BOARD_WIDTH, GAP, MARGIN, WINDOW_SIZE, wrap_status};
use crate::session::{Game, StatusLine};

/// The most boards on one sheet.
pub(crate) const MAX_PER_SHEET: usize = 36;
/// Pixels per point for a lone board on a screen. Several get one.
const SINGLE_BOARD_SCALE: f32 = 1.5;

/// A game to be put on a sheet.
pub(crate) struct Exhibit<'a> {
    pub game: &'a Game,
    pub appearance: Appearance,
    /// The picture to draw it on, in place of a ruled board.
    pub on: Option<&'a Original>,
}

/// Each game with its status under it, in the first one's theme.
pub(crate) fn sheet(items: &[Exhibit]) -> RgbImage {
    let theme = items
        .first()
        .map_or(Appearance::PLAIN, |first| first.appearance)
        .theme();
    let scale = if items.len() == 1 {
        SINGLE_BOARD_SCALE
    } else {
        1.0
    };
    let bounds = Point::new(BOARD_WIDTH * scale, f32::INFINITY);
    let panels: Vec<_> = (items.iter())
        .map(
            |&Exhibit {
                 game,
                 appearance,
                 on,
             }| SheetPanel {
                game,
                on,
                cell_aspect: appearance.cell_aspect,
                caption: wrap_status(&caption(game), theme, bounds, scale),
            },
        )
        .collect();
    let columns = (panels.len() as f32).sqrt().ceil() as usize;
    draw_panels(&panels, columns, theme, scale)
}

/// The status without its advice on keys, which follows the first sentence.
fn caption(game: &Game) -> StatusLine {
    let mut status = game.status();
    let shows_answer = game.is_answer_shown() && game.answer().solution().is_some();
    let is_explanation = game.highlight().is_some() || game.digit_map().is_some();
    if let Some(stop) = status
        .text
        .find(". ")
        .filter(|_| !shows_answer && !is_explanation)
    {
        status.text.truncate(stop + 1);
    }
    status
}

struct SheetPanel<'a> {
    game: &'a Game,
    on: Option<&'a Original>,
    cell_aspect: f32,
    caption: Paragraph,
}

impl SheetPanel<'_> {
    fn board_height(&self, scale: f32) -> f32 {
        BOARD_WIDTH * scale / self.cell_aspect.max(1.0)
    }

    fn height(&self, scale: f32) -> f32 {
        let caption = self.caption.height() + GAP * scale / 2.0;
        self.board_height(scale) + caption + 2.0 * MARGIN * scale
    }

    fn draw(&self, pixmap: &mut Pixmap, corner: Point, theme: &Theme, scale: f32) {
        let corner = corner.add_scalar(MARGIN * scale);
        let bounds = RectF::new(
            corner.x,
            corner.y,
            BOARD_WIDTH * scale,
            self.board_height(scale),
        );
        if let Some(original) = self.on {
            original.draw(pixmap, bounds, self.game, theme);
        } else {
            let grid = BoardLayout::ruled(self.game.shape(), bounds, self.cell_aspect);
            ruled::draw(pixmap, &grid, self.game, theme);
            ruled::draw_coordinates(pixmap, &grid, self.game, theme, scale);
        }
        let start = Point::new(corner.x, bounds.bottom_right().y + GAP * scale);
        self.caption.draw(&mut Painter::new(pixmap), start);
    }
}

fn draw_panels(panels: &[SheetPanel], columns: usize, theme: &Theme, scale: f32) -> RgbImage {
    let rows = panels.chunks(columns.max(1));
    let row_height = |row: &[SheetPanel]| {
        row.iter()
            .map(|panel| panel.height(scale))
            .fold(0.0, f32::max)
            .ceil()
    };
    let panel_width = WINDOW_SIZE.0 * scale;
    let height: f32 = rows.clone().map(row_height).sum();
    let mut pixmap = filled_pixmap(
        columns as u32 * panel_width as u32,
        height as u32,
        theme.page,
    );
    let mut top = 0.0;
    for row in rows {
        for (index, panel) in row.iter().enumerate() {
            panel.draw(
                &mut pixmap,
                Point::new(index as f32 * panel_width, top),
                theme,
                scale,
            );
        }
        top += row_height(row);
    }
    pixmap_to_image(pixmap)
}
