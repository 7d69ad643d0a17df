//! All that a window shows: a board, its status and buttons under it, and a line of small print.
//!
//! Lengths are in points. A point is a pixel on an ordinary screen, in a window of the usual size.

use tiny_skia::Pixmap;

use super::buttons::{self, Button, Hotspot};
use super::key_help;
use crate::board::Cell;
use crate::geometry::Point;
use crate::render::board::{Appearance, Grid, Original, ruled};
use crate::render::paint::{Area, Figure, Paragraph, Pen, Style, blank};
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
const SMALL_PRINT_HEIGHT: f32 = 28.0;
const CROP_SIDE: f32 = 72.0;
/// How far text shrinks and grows with the window.
const ZOOMS: (f32, f32) = (0.6, 1.6);

/// What to show.
pub(crate) struct Scene<'a> {
    pub subject: Subject<'a>,
    pub appearance: Appearance,
    pub status: StatusLine,
    /// By rows.
    pub buttons: Vec<Vec<Button>>,
    /// Where the puzzle came from, and how long it took.
    pub small_print: String,
}

pub(crate) enum Subject<'a> {
    Board {
        game: &'a Game,
        original: Option<&'a Original>,
        /// Whether to draw on the original and not on a ruled board.
        on_original: bool,
    },
    /// The status alone, for want of a board.
    Message,
    Keys,
}

/// A scene in pixels.
pub(crate) struct Screen {
    /// By rows, as `0x00RRGGBB`.
    pub pixels: Vec<u32>,
    pub width: usize,
    pub height: usize,
    grid: Option<Grid>,
    hotspots: Vec<Hotspot>,
}

impl Screen {
    /// `density` is the screen's pixels per point.
    pub fn draw(scene: &Scene, (width, height): (usize, usize), density: f32) -> Self {
        let theme = scene.appearance.theme();
        let pixmap = blank(width as u32, height as u32, theme.page);
        let zoom = (width as f32 / WINDOW_SIZE.0).min(height as f32 / WINDOW_SIZE.1) / density;
        let scale = density * zoom.clamp(ZOOMS.0, ZOOMS.1);
        let mut canvas = Canvas {
            pixmap,
            theme,
            scale,
            buttons_height: buttons::height(&scene.buttons, scale),
            hotspots: Vec::new(),
        };
        let grid = canvas.draw(scene);
        let to_word = |&[red, green, blue, _]: &[u8; 4]| u32::from_be_bytes([0, red, green, blue]);
        Self {
            pixels: canvas
                .pixmap
                .data()
                .as_chunks()
                .0
                .iter()
                .map(to_word)
                .collect(),
            width: canvas.pixmap.width() as usize,
            height: canvas.pixmap.height() as usize,
            grid,
            hotspots: canvas.hotspots,
        }
    }

    /// The key that the button at this pixel stands for.
    pub fn key_at(&self, x: f32, y: f32) -> Option<&'static str> {
        let under = self
            .hotspots
            .iter()
            .find(|(area, _)| area.contains(Point::new(x, y)));
        under.map(|&(_, key)| key)
    }

    pub fn cell_at(&self, x: f32, y: f32) -> Option<Cell> {
        self.grid.as_ref()?.cell_at(Point::new(x, y))
    }
}

struct Canvas {
    pixmap: Pixmap,
    theme: &'static Theme,
    /// Pixels per point.
    scale: f32,
    buttons_height: f32,
    hotspots: Vec<Hotspot>,
}

impl Canvas {
    fn draw(&mut self, scene: &Scene) -> Option<Grid> {
        self.small_print(&scene.small_print);
        let footer = self.footer();
        let below = Area {
            corner: footer.corner + Point::y() * footer.size.y,
            ..footer
        };
        self.hotspots = buttons::draw(
            &mut Pen::new(&mut self.pixmap),
            &scene.buttons,
            below,
            self.theme,
            self.scale,
        );
        match scene.subject {
            Subject::Board {
                game,
                original,
                on_original,
            } => {
                let crop = original.zip(game.selected().filter(|&cell| game.corrects(cell)));
                let room = self.status(&scene.status, crop);
                return Some(self.board(
                    room,
                    game,
                    scene.appearance,
                    original.filter(|_| on_original),
                ));
            }
            Subject::Message => self.message(&scene.status),
            Subject::Keys => {
                let room = self.above_buttons().grown(GAP * self.scale / 2.0);
                self.hotspots.extend(key_help::draw(
                    &mut self.pixmap,
                    room,
                    self.theme,
                    self.scale,
                ));
            }
        }
        None
    }

    /// The page without its margins.
    fn inner(&self) -> Area {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        Area::new(0.0, 0.0, width as f32, height as f32).grown(-MARGIN * self.scale)
    }

    fn above_buttons(&self) -> Area {
        let Area { corner, size } = self.inner();
        Area {
            corner,
            size: size - Point::y() * (self.buttons_height + GAP * self.scale),
        }
    }

    /// The least room for the status. In a wide window it keeps to the board's width.
    fn footer(&self) -> Area {
        let height = STATUS_HEIGHT * self.scale;
        let top = self.pixmap.height() as f32
            - SMALL_PRINT_HEIGHT * self.scale
            - self.buttons_height
            - height;
        let board_side = top - (MARGIN + GAP) * self.scale;
        let usual_width = BOARD_WIDTH * self.scale;
        let width = board_side.max(usual_width).min(self.inner().size.x);
        Area::new(self.inner().centre().x - width / 2.0, top, width, height)
    }

    /// Draws the status and the crop of a cell, and returns the room left above them.
    fn status(&mut self, status: &StatusLine, crop: Option<(&Original, Cell)>) -> Area {
        let (footer, scale) = (self.footer(), self.scale);
        let mut width = footer.size.x;
        if let Some((original, cell)) = crop {
            let side = CROP_SIDE * scale;
            let frame = Area::new(footer.far_corner().x - side, footer.corner.y, side, side);
            original.draw_crop(&mut self.pixmap, frame, cell);
            let outline = Figure::rounded(frame, side / 8.0);
            Pen::new(&mut self.pixmap).trace(outline, 2.0 * scale, self.theme.good);
            width -= side + GAP * scale;
        }
        let paragraph = fitted(status, self.theme, Point::new(width, footer.size.y), scale);
        let top = footer.far_corner().y - paragraph.height().max(footer.size.y);
        paragraph.write(
            &mut Pen::new(&mut self.pixmap),
            Point::new(footer.corner.x, top),
        );

        let Area { corner, size } = self.inner();
        Area::new(corner.x, corner.y, size.x, top - GAP * scale - corner.y)
    }

    fn board(
        &mut self,
        room: Area,
        game: &Game,
        appearance: Appearance,
        on: Option<&Original>,
    ) -> Grid {
        if let Some(original) = on {
            let room = room.grown(GAP * self.scale / 2.0);
            return original.draw(&mut self.pixmap, room, game, self.theme);
        }
        let grid = Grid::ruled(game.shape(), room, appearance.cell_aspect);
        ruled::draw(&mut self.pixmap, &grid, game, self.theme);
        ruled::number(&mut self.pixmap, &grid, game, self.theme, self.scale);
        grid
    }

    fn small_print(&mut self, text: &str) {
        let (footer, scale) = (self.footer(), self.scale);
        let style = Style::regular(12.5 * scale, self.theme.muted);
        let y = self.pixmap.height() as f32 - SMALL_PRINT_HEIGHT * scale * 0.6;
        let text = style.shorten(text, footer.size.x);
        style.write(
            &mut Pen::new(&mut self.pixmap),
            &text,
            Point::new(footer.corner.x, y),
        );
    }

    /// The status in the middle of the page, under an emblem of four cells.
    fn message(&mut self, status: &StatusLine) {
        let (room, scale) = (self.above_buttons(), self.scale);
        let style = Style::regular(18.0 * scale, self.theme.strong);
        let paragraph = style.wrap(&status.text, room.size.x.min(400.0 * scale));
        let top = room.centre() - Point::y() * paragraph.height() / 2.0;
        let mut pen = Pen::new(&mut self.pixmap);
        paragraph.write_centred(&mut pen, top);

        let emblem = Area::around(top - Point::y() * 62.0 * scale, Point::repeat(32.0 * scale));
        for (nth, centre) in emblem.corners().into_iter().enumerate() {
            let colour = match (nth, status.tone) {
                (2, Tone::Bad) => self.theme.bad,
                (2, _) => self.theme.good,
                _ => self.theme.thin_line,
            };
            let cell = Area::around(centre, Point::repeat(28.0 * scale));
            pen.fill(Figure::rounded(cell, 7.0 * scale), colour);
        }
    }
}

/// `status` in the largest size that fits in `room`. Good and bad news are bold.
pub(in crate::render) fn fitted(
    status: &StatusLine,
    theme: &Theme,
    room: Point,
    scale: f32,
) -> Paragraph {
    let font = match status.tone {
        Tone::Plain => Style::regular,
        Tone::Good | Tone::Bad => Style::bold,
    };
    let in_size =
        |size: f32| font(size * scale, theme.tone(status.tone)).wrap(&status.text, room.x);
    let [larger @ .., smallest] = STATUS_SIZES;
    (larger.into_iter().map(in_size))
        .find(|paragraph| paragraph.height() <= room.y)
        .unwrap_or_else(|| in_size(smallest))
}
