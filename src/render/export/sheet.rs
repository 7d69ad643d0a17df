//! Boards side by side, as a picture to save or copy. Lengths are in points.

use image::RgbImage;
use tiny_skia::Pixmap;

use crate::geometry::Point;
use crate::render::board::{Appearance, Grid, Original, ruled};
use crate::render::paint::{Area, Paragraph, Pen, blank, into_image};
use crate::render::theme::Theme;
use crate::render::ui::{BOARD_WIDTH, GAP, MARGIN, WINDOW_SIZE, fitted};
use crate::session::{Game, StatusLine};

/// The most boards on one sheet.
pub(crate) const MAX_PER_SHEET: usize = 36;
/// Pixels per point for a lone board on a screen. Several get one.
const LONE_SCALE: f32 = 1.5;

/// A game to be put on a sheet.
pub(crate) struct Exhibit<'a> {
    pub game: &'a Game,
    pub appearance: Appearance,
    /// The picture to draw it on, in place of a ruled board.
    pub on: Option<&'a Original>,
}

/// Each game with its status under it, in the first one's theme.
pub(crate) fn sheet(exhibits: &[Exhibit]) -> RgbImage {
    let theme = exhibits
        .first()
        .map_or(Appearance::PLAIN, |first| first.appearance)
        .theme();
    let scale = if exhibits.len() == 1 { LONE_SCALE } else { 1.0 };
    let room = Point::new(BOARD_WIDTH * scale, f32::INFINITY);
    let panels: Vec<_> = (exhibits.iter())
        .map(
            |&Exhibit {
                 game,
                 appearance,
                 on,
             }| Panel {
                game,
                on,
                cell_aspect: appearance.cell_aspect,
                caption: fitted(&caption(game), theme, room, scale),
            },
        )
        .collect();
    let columns = (panels.len() as f32).sqrt().ceil() as usize;
    lay_out(&panels, columns, theme, scale)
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

struct Panel<'a> {
    game: &'a Game,
    on: Option<&'a Original>,
    cell_aspect: f32,
    caption: Paragraph,
}

impl Panel<'_> {
    fn board_height(&self, scale: f32) -> f32 {
        BOARD_WIDTH * scale / self.cell_aspect.max(1.0)
    }

    fn height(&self, scale: f32) -> f32 {
        let caption = self.caption.height() + GAP * scale / 2.0;
        self.board_height(scale) + caption + 2.0 * MARGIN * scale
    }

    fn draw(&self, pixmap: &mut Pixmap, corner: Point, theme: &Theme, scale: f32) {
        let corner = corner.add_scalar(MARGIN * scale);
        let room = Area::new(
            corner.x,
            corner.y,
            BOARD_WIDTH * scale,
            self.board_height(scale),
        );
        if let Some(original) = self.on {
            original.draw(pixmap, room, self.game, theme);
        } else {
            let grid = Grid::ruled(self.game.shape(), room, self.cell_aspect);
            ruled::draw(pixmap, &grid, self.game, theme);
            ruled::number(pixmap, &grid, self.game, theme, scale);
        }
        let start = Point::new(corner.x, room.far_corner().y + GAP * scale);
        self.caption.write(&mut Pen::new(pixmap), start);
    }
}

fn lay_out(panels: &[Panel], columns: usize, theme: &Theme, scale: f32) -> RgbImage {
    let rows = panels.chunks(columns.max(1));
    let row_height = |row: &[Panel]| {
        row.iter()
            .map(|panel| panel.height(scale))
            .fold(0.0, f32::max)
            .ceil()
    };
    let panel_width = WINDOW_SIZE.0 * scale;
    let height: f32 = rows.clone().map(row_height).sum();
    let mut pixmap = blank(
        columns as u32 * panel_width as u32,
        height as u32,
        theme.page,
    );
    let mut top = 0.0;
    for row in rows {
        for (nth, panel) in row.iter().enumerate() {
            panel.draw(
                &mut pixmap,
                Point::new(nth as f32 * panel_width, top),
                theme,
                scale,
            );
        }
        top += row_height(row);
    }
    into_image(pixmap)
}
