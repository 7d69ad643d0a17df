//! Draws one or more boards with captions, as an image to save or copy. Lengths are in points.

use image::RgbImage;
use tiny_skia::Pixmap;

use crate::geometry::Point;
use crate::render::board::{Appearance, BoardLayout, SourceImage, clean};
use crate::render::paint::{Painter, Paragraph, RectF, filled_pixmap, pixmap_to_image};
use crate::render::theme::Theme;
use crate::render::ui::{BOARD_WIDTH, GAP, MARGIN, WINDOW_SIZE, wrap_status};
use crate::session::Game;

/// The maximum number of boards in one image.
pub(crate) const MAX_BOARDS_PER_IMAGE: usize = 36;
/// Pixels per point for a single board. Several boards are drawn at one pixel per point.
const SINGLE_BOARD_SCALE: f32 = 1.5;

/// One game to draw in a montage.
pub(crate) struct MontageItem<'a> {
    pub game: &'a Game,
    pub appearance: Appearance,
    /// The image to draw it on, instead of a clean board.
    pub source_image: Option<&'a SourceImage>,
}

/// Draws the games in a roughly square grid, in the theme of the first, each above its caption.
pub(crate) fn draw_montage(items: &[MontageItem]) -> RgbImage {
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
    let panels: Vec<_> = items
        .iter()
        .map(|item| MontagePanel {
            item,
            caption: wrap_status(&item.game.caption(), theme, bounds, scale),
        })
        .collect();
    let columns = (panels.len() as f32).sqrt().ceil() as usize;
    draw_panels(&panels, columns, theme, scale)
}

/// An item and its wrapped caption, which together decide the height of its row.
struct MontagePanel<'a> {
    item: &'a MontageItem<'a>,
    caption: Paragraph,
}

impl MontagePanel<'_> {
    fn board_height(&self, scale: f32) -> f32 {
        BOARD_WIDTH * scale / self.item.appearance.cell_aspect.max(1.0)
    }

    fn height(&self, scale: f32) -> f32 {
        let caption = self.caption.height() + GAP * scale / 2.0;
        self.board_height(scale) + caption + 2.0 * MARGIN * scale
    }

    fn draw(&self, pixmap: &mut Pixmap, corner: Point, theme: &Theme, scale: f32) {
        let game = self.item.game;
        let corner = corner.add_scalar(MARGIN * scale);
        let bounds = RectF::new(
            corner.x,
            corner.y,
            BOARD_WIDTH * scale,
            self.board_height(scale),
        );
        if let Some(source_image) = self.item.source_image {
            source_image.draw(pixmap, bounds, game, theme);
        } else {
            let layout = BoardLayout::fit(game.shape(), bounds, self.item.appearance.cell_aspect);
            clean::draw(pixmap, &layout, game, theme);
            clean::draw_coordinates(pixmap, &layout, game, theme, scale);
        }
        let start = Point::new(corner.x, bounds.bottom_right().y + GAP * scale);
        self.caption.draw(&mut Painter::new(pixmap), start);
    }
}

fn draw_panels(panels: &[MontagePanel], columns: usize, theme: &Theme, scale: f32) -> RgbImage {
    let rows = panels.chunks(columns.max(1));
    let row_height = |row: &[MontagePanel]| {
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
