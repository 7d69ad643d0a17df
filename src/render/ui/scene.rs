//! Lays out and draws the window: from top to bottom, the board, its status, buttons and a footer.
//!
//! Lengths are in points. A point is one pixel on a standard-density screen, when the window has
//! its default size.

use tiny_skia::Pixmap;

use super::buttons::{self, Button, ClickTarget};
use super::key_help;
use crate::board::Cell;
use crate::geometry::Point;
use crate::render::board::{Appearance, BoardLayout, SourceImage, clean};
use crate::render::paint::{Outline, Painter, Paragraph, RectF, TextStyle, filled_pixmap};
use crate::render::theme::Theme;
use crate::session::{Game, StatusLine, Tone};

/// The default width and height of the window.
pub(crate) const WINDOW_SIZE: (f32, f32) = (528.0, 752.0);
pub(crate) const BOARD_WIDTH: f32 = WINDOW_SIZE.0 - 2.0 * MARGIN;
/// The space around the board, which holds its frame and the row and column numbers.
pub(in crate::render) const MARGIN: f32 = 30.0;
/// The space between the board and its status.
pub(in crate::render) const GAP: f32 = 18.0;
/// The space reserved for the status, so that the board moves only for a very long hint.
const STATUS_HEIGHT: f32 = 79.0;
/// Font sizes for the status. The first that fits is used, or else the last.
const STATUS_SIZES: [f32; 3] = [16.0, 14.5, 13.0];
const FOOTER_HEIGHT: f32 = 28.0;
/// The side of the crop that shows the selected cell in the source image.
const CROP_SIDE: f32 = 72.0;
/// The limits on how much text and buttons scale with the window.
const ZOOM_RANGE: (f32, f32) = (0.6, 1.6);

/// A description of everything that the window shows.
pub(crate) struct Scene<'a> {
    pub content: SceneContent<'a>,
    pub appearance: Appearance,
    pub status: StatusLine,
    /// Rows of buttons, from top to bottom.
    pub buttons: Vec<Vec<Button>>,
    /// Where the puzzle came from, and how long it took to read.
    pub footer: String,
}

/// What fills the main part of the window.
pub(crate) enum SceneContent<'a> {
    Board {
        game: &'a Game,
        source_image: Option<&'a SourceImage>,
        /// Whether to draw on the source image instead of a clean board.
        on_image: bool,
    },
    /// The status alone, when there is no board.
    Message,
    /// The list of keys.
    Keys,
}

/// A drawn [`Scene`], with the positions of its cells and buttons for handling clicks.
pub(crate) struct RenderedScene {
    /// In row-major order, as `0x00RRGGBB`.
    pub pixels: Vec<u32>,
    pub width: usize,
    pub height: usize,
    layout: Option<BoardLayout>,
    click_targets: Vec<ClickTarget>,
}

impl RenderedScene {
    /// Draws `scene` at a size in pixels. `density` is the screen's pixels per point.
    pub fn draw(scene: &Scene, (width, height): (usize, usize), density: f32) -> Self {
        let theme = scene.appearance.theme();
        let pixmap = filled_pixmap(width as u32, height as u32, theme.page);
        let zoom = (width as f32 / WINDOW_SIZE.0).min(height as f32 / WINDOW_SIZE.1) / density;
        let scale = density * zoom.clamp(ZOOM_RANGE.0, ZOOM_RANGE.1);
        let mut renderer = SceneRenderer {
            pixmap,
            theme,
            scale,
            buttons_height: buttons::height(&scene.buttons, scale),
            click_targets: Vec::new(),
        };
        let layout = renderer.draw(scene);
        let pack = |&[red, green, blue, _]: &[u8; 4]| u32::from_be_bytes([0, red, green, blue]);
        let (rgba, _) = renderer.pixmap.data().as_chunks();
        Self {
            pixels: rgba.iter().map(pack).collect(),
            width: renderer.pixmap.width() as usize,
            height: renderer.pixmap.height() as usize,
            layout,
            click_targets: renderer.click_targets,
        }
    }

    /// The key of the enabled button at this pixel, if any.
    pub fn key_at(&self, x: f32, y: f32) -> Option<&'static str> {
        let target = self
            .click_targets
            .iter()
            .find(|(area, _)| area.contains(Point::new(x, y)));
        target.map(|&(_, key)| key)
    }

    pub fn cell_at(&self, x: f32, y: f32) -> Option<Cell> {
        self.layout.as_ref()?.cell_at(Point::new(x, y))
    }
}

struct SceneRenderer {
    pixmap: Pixmap,
    theme: &'static Theme,
    /// Pixels per point.
    scale: f32,
    buttons_height: f32,
    click_targets: Vec<ClickTarget>,
}

impl SceneRenderer {
    /// Returns the layout of the board, if the scene has one.
    fn draw(&mut self, scene: &Scene) -> Option<BoardLayout> {
        self.draw_footer(&scene.footer);
        let status_area = self.status_area();
        let buttons_area = RectF {
            top_left: status_area.top_left + Point::y() * status_area.size.y,
            ..status_area
        };
        self.click_targets = buttons::draw(
            &mut Painter::new(&mut self.pixmap),
            &scene.buttons,
            buttons_area,
            self.theme,
            self.scale,
        );
        match scene.content {
            SceneContent::Board {
                game,
                source_image,
                on_image,
            } => {
                let crop =
                    source_image.zip(game.selected().filter(|&cell| game.is_correcting(cell)));
                let bounds = self.draw_status(&scene.status, crop);
                return Some(self.draw_board(
                    bounds,
                    game,
                    scene.appearance,
                    source_image.filter(|_| on_image),
                ));
            }
            SceneContent::Message => self.draw_message(&scene.status),
            SceneContent::Keys => {
                let bounds = self.above_buttons().inflated(GAP * self.scale / 2.0);
                self.click_targets.extend(key_help::draw(
                    &mut self.pixmap,
                    bounds,
                    self.theme,
                    self.scale,
                ));
            }
        }
        None
    }

    /// The window without its margins.
    fn content_area(&self) -> RectF {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        RectF::new(0.0, 0.0, width as f32, height as f32).inflated(-MARGIN * self.scale)
    }

    fn above_buttons(&self) -> RectF {
        let mut area = self.content_area();
        area.size.y -= self.buttons_height + GAP * self.scale;
        area
    }

    /// The space reserved for the status. In a wide window it is only as wide as the board.
    fn status_area(&self) -> RectF {
        let height = STATUS_HEIGHT * self.scale;
        let top =
            self.pixmap.height() as f32 - FOOTER_HEIGHT * self.scale - self.buttons_height - height;
        let board_side = top - (MARGIN + GAP) * self.scale;
        let default_width = BOARD_WIDTH * self.scale;
        let width = board_side
            .max(default_width)
            .min(self.content_area().size.x);
        RectF::new(
            self.content_area().centre().x - width / 2.0,
            top,
            width,
            height,
        )
    }

    /// Draws the status, with an optional crop of one cell beside it. Returns the space left above.
    fn draw_status(&mut self, status: &StatusLine, crop: Option<(&SourceImage, Cell)>) -> RectF {
        let (status_area, scale) = (self.status_area(), self.scale);
        let mut width = status_area.size.x;
        if let Some((source_image, cell)) = crop {
            let side = CROP_SIDE * scale;
            let frame = RectF::new(
                status_area.bottom_right().x - side,
                status_area.top_left.y,
                side,
                side,
            );
            source_image.draw_crop(&mut self.pixmap, frame, cell);
            let outline = Outline::rounded_rect(frame, side / 8.0);
            Painter::new(&mut self.pixmap).stroke(outline, 2.0 * scale, self.theme.good);
            width -= side + GAP * scale;
        }
        let paragraph = wrap_status(
            status,
            self.theme,
            Point::new(width, status_area.size.y),
            scale,
        );
        let top = status_area.bottom_right().y - paragraph.height().max(status_area.size.y);
        paragraph.draw(
            &mut Painter::new(&mut self.pixmap),
            Point::new(status_area.top_left.x, top),
        );

        let RectF { top_left, size } = self.content_area();
        RectF::new(
            top_left.x,
            top_left.y,
            size.x,
            top - GAP * scale - top_left.y,
        )
    }

    fn draw_board(
        &mut self,
        bounds: RectF,
        game: &Game,
        appearance: Appearance,
        source_image: Option<&SourceImage>,
    ) -> BoardLayout {
        if let Some(source_image) = source_image {
            let bounds = bounds.inflated(GAP * self.scale / 2.0);
            return source_image.draw(&mut self.pixmap, bounds, game, self.theme);
        }
        let layout = BoardLayout::fit(game.shape(), bounds, appearance.cell_aspect);
        clean::draw(&mut self.pixmap, &layout, game, self.theme);
        clean::draw_coordinates(&mut self.pixmap, &layout, game, self.theme, self.scale);
        layout
    }

    fn draw_footer(&mut self, text: &str) {
        let (status_area, scale) = (self.status_area(), self.scale);
        let style = TextStyle::regular(12.5 * scale, self.theme.muted);
        let y = self.pixmap.height() as f32 - FOOTER_HEIGHT * scale * 0.6;
        let text = style.truncate_start(text, status_area.size.x);
        style.draw(
            &mut Painter::new(&mut self.pixmap),
            &text,
            Point::new(status_area.top_left.x, y),
        );
    }

    /// Draws the status in the middle of the window, under a logo of four cells.
    fn draw_message(&mut self, status: &StatusLine) {
        let (bounds, scale) = (self.above_buttons(), self.scale);
        let style = TextStyle::regular(18.0 * scale, self.theme.foreground);
        let paragraph = style.wrap(&status.text, bounds.size.x.min(400.0 * scale));
        let top = bounds.centre() - Point::y() * paragraph.height() / 2.0;
        let mut painter = Painter::new(&mut self.pixmap);
        paragraph.draw_centred(&mut painter, top);

        let logo = RectF::from_centre(top - Point::y() * 62.0 * scale, Point::repeat(32.0 * scale));
        for (index, centre) in logo.corners().into_iter().enumerate() {
            let colour = match (index, status.tone) {
                (2, Tone::Bad) => self.theme.bad,
                (2, _) => self.theme.good,
                _ => self.theme.thin_line,
            };
            let cell = RectF::from_centre(centre, Point::repeat(28.0 * scale));
            painter.fill(Outline::rounded_rect(cell, 7.0 * scale), colour);
        }
    }
}

/// Wraps `status` at the largest font size that fits `bounds`. A status whose tone is good or bad
/// is set in bold.
pub(in crate::render) fn wrap_status(
    status: &StatusLine,
    theme: &Theme,
    bounds: Point,
    scale: f32,
) -> Paragraph {
    let font = match status.tone {
        Tone::Plain => TextStyle::regular,
        Tone::Good | Tone::Bad => TextStyle::bold,
    };
    let wrap_at = |size: f32| {
        font(size * scale, theme.status_colour(status.tone)).wrap(&status.text, bounds.x)
    };
    let [larger @ .., smallest] = STATUS_SIZES;
    larger
        .into_iter()
        .map(wrap_at)
        .find(|paragraph| paragraph.height() <= bounds.y)
        .unwrap_or_else(|| wrap_at(smallest))
}
