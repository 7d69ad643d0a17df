//! All that a window shows: a board, its status and buttons under it, and a line of small print.
//!
//! Lengths are in points. A point is a pixel on an ordinary screen, in a window of the usual size.

use tiny_skia::Pixmap;

use super::buttons::{self, Button, ClickTarget};
use super::key_help;
use crate::board::Cell;
use crate::geometry::Point;
use crate::render::board::{Appearance, BoardLayout, Original, ruled};
use crate::render::paint::{Outline, Painter, Paragraph, RectF, TextStyle, filled_pixmap};
use crate::render::theme::Theme;
use crate::session::{Game, StatusLine, Tone};

/// The usual width and height of the window.
pub(crate) const WINDOW_SIZE: (f32, f32) = (528.0, 752.0);
pub(crate) const BOARD_WIDTH: f32 = WINDOW_SIZE.0 - 2.0 * MARGIN;
/// Around the board. Its frame and the numbers of its rows lie in this.
pub(in crate::render) const MARGIN: f32 = 30.0;
/// Between the board and its status.
pub(in crate::render) const GAP: f32 = 18.0;
/// Kept for the status, so that the board stays put unless a hint is very long.
const STATUS_HEIGHT: f32 = 79.0;
/// The status is written in the first of these sizes that fits, or else in the last.
const STATUS_SIZES: [f32; 3] = [16.0, 14.5, 13.0];
const FOOTER_HEIGHT: f32 = 28.0;
const CROP_SIDE: f32 = 72.0;
/// How far text shrinks and grows with the window.
const ZOOM_RANGE: (f32, f32) = (0.6, 1.6);

/// What to show.
pub(crate) struct Scene<'a> {
    pub content: SceneContent<'a>,
    pub appearance: Appearance,
    pub status: StatusLine,
    /// By rows.
    pub buttons: Vec<Vec<Button>>,
    /// Where the puzzle came from, and how long it took.
    pub footer: String,
}

pub(crate) enum SceneContent<'a> {
    Board {
        game: &'a Game,
        original: Option<&'a Original>,
        /// Whether to draw on the original and not on a ruled board.
        on_image: bool,
    },
    /// The status alone, for want of a board.
    Message,
    Keys,
}

/// A scene in pixels.
pub(crate) struct RenderedScene {
    /// By rows, as `0x00RRGGBB`.
    pub pixels: Vec<u32>,
    pub width: usize,
    pub height: usize,
    grid: Option<BoardLayout>,
    click_targets: Vec<ClickTarget>,
}

impl RenderedScene {
    /// `density` is the screen's pixels per point.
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
        let grid = renderer.draw(scene);
        let to_word = |&[red, green, blue, _]: &[u8; 4]| u32::from_be_bytes([0, red, green, blue]);
        Self {
            pixels: renderer
                .pixmap
                .data()
                .as_chunks()
                .0
                .iter()
                .map(to_word)
                .collect(),
            width: renderer.pixmap.width() as usize,
            height: renderer.pixmap.height() as usize,
            grid,
            click_targets: renderer.click_targets,
        }
    }

    /// The key that the button at this pixel stands for.
    pub fn key_at(&self, x: f32, y: f32) -> Option<&'static str> {
        let under = self
            .click_targets
            .iter()
            .find(|(area, _)| area.contains(Point::new(x, y)));
        under.map(|&(_, key)| key)
    }

    pub fn cell_at(&self, x: f32, y: f32) -> Option<Cell> {
        self.grid.as_ref()?.cell_at(Point::new(x, y))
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
    fn draw(&mut self, scene: &Scene) -> Option<BoardLayout> {
        self.footer(&scene.footer);
        let status_area = self.status_area();
        let below = RectF {
            top_left: status_area.top_left + Point::y() * status_area.size.y,
            ..status_area
        };
        self.click_targets = buttons::draw(
            &mut Painter::new(&mut self.pixmap),
            &scene.buttons,
            below,
            self.theme,
            self.scale,
        );
        match scene.content {
            SceneContent::Board {
                game,
                original,
                on_image,
            } => {
                let crop = original.zip(game.selected().filter(|&cell| game.corrects(cell)));
                let bounds = self.status(&scene.status, crop);
                return Some(self.board(
                    bounds,
                    game,
                    scene.appearance,
                    original.filter(|_| on_image),
                ));
            }
            SceneContent::Message => self.message(&scene.status),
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

    /// The page without its margins.
    fn content_area(&self) -> RectF {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        RectF::new(0.0, 0.0, width as f32, height as f32).inflated(-MARGIN * self.scale)
    }

    fn above_buttons(&self) -> RectF {
        let RectF {
            top_left: corner,
            size,
        } = self.content_area();
        RectF {
            top_left: corner,
            size: size - Point::y() * (self.buttons_height + GAP * self.scale),
        }
    }

    /// The least room for the status. In a wide window it keeps to the board's width.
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

    /// Draws the status and the crop of a cell, and returns the room left above them.
    fn status(&mut self, status: &StatusLine, crop: Option<(&Original, Cell)>) -> RectF {
        let (status_area, scale) = (self.status_area(), self.scale);
        let mut width = status_area.size.x;
        if let Some((original, cell)) = crop {
            let side = CROP_SIDE * scale;
            let frame = RectF::new(
                status_area.bottom_right().x - side,
                status_area.top_left.y,
                side,
                side,
            );
            original.draw_crop(&mut self.pixmap, frame, cell);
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

        let RectF {
            top_left: corner,
            size,
        } = self.content_area();
        RectF::new(corner.x, corner.y, size.x, top - GAP * scale - corner.y)
    }

    fn board(
        &mut self,
        bounds: RectF,
        game: &Game,
        appearance: Appearance,
        source_image: Option<&Original>,
    ) -> BoardLayout {
        if let Some(original) = source_image {
            let bounds = bounds.inflated(GAP * self.scale / 2.0);
            return original.draw(&mut self.pixmap, bounds, game, self.theme);
        }
        let grid = BoardLayout::ruled(game.shape(), bounds, appearance.cell_aspect);
        ruled::draw(&mut self.pixmap, &grid, game, self.theme);
        ruled::draw_coordinates(&mut self.pixmap, &grid, game, self.theme, self.scale);
        grid
    }

    fn footer(&mut self, text: &str) {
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

    /// The status in the middle of the page, under an emblem of four cells.
    fn message(&mut self, status: &StatusLine) {
        let (bounds, scale) = (self.above_buttons(), self.scale);
        let style = TextStyle::regular(18.0 * scale, self.theme.foreground);
        let paragraph = style.wrap(&status.text, bounds.size.x.min(400.0 * scale));
        let top = bounds.centre() - Point::y() * paragraph.height() / 2.0;
        let mut painter = Painter::new(&mut self.pixmap);
        paragraph.draw_centred(&mut painter, top);

        let emblem =
            RectF::from_centre(top - Point::y() * 62.0 * scale, Point::repeat(32.0 * scale));
        for (index, centre) in emblem.corners().into_iter().enumerate() {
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

/// `status` in the largest size that fits in `room`. Good and bad news are bold.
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
    let in_size = |size: f32| {
        font(size * scale, theme.status_colour(status.tone)).wrap(&status.text, bounds.x)
    };
    let [larger @ .., smallest] = STATUS_SIZES;
    (larger.into_iter().map(in_size))
        .find(|paragraph| paragraph.height() <= bounds.y)
        .unwrap_or_else(|| in_size(smallest))
}
