//! The picture that a puzzle was read from: the answer drawn on it, and crops of its cells.

use std::sync::Arc;

use image::{RgbImage, imageops};
use tiny_skia::{FilterQuality, Paint, Pattern, Pixmap, SpreadMode, Transform};

use super::appearance::Appearance;
use super::background::Ground;
use super::cell::{CellPainter, is_marked};
use super::grid::Grid;
use super::layers;
use crate::board::{Cell, Position};
use crate::geometry::Point;
use crate::reader::{GridLocation, Picture};
use crate::render::paint::{Area, Figure, Pen, from_image, into_image, mapped};
use crate::render::theme::Theme;
use crate::session::Game;

/// How much of the picture around the grid is shown, in per cent of a cell.
const SURROUNDINGS: f32 = 45.0;
/// The least and greatest height of a digit drawn on the picture, in per cent of a cell.
const DIGIT_HEIGHTS: (f32, f32) = (28.0, 62.0);
/// How far in from a cell's edge its pencil marks are painted over, in per cent of the cell.
const PATCH_INSET: f32 = 4.5;

/// A board in a picture.
#[derive(Clone, Debug)]
pub(crate) struct Original {
    pub picture: Arc<Picture>,
    pub location: GridLocation,
    /// The digits and notes that the picture itself shows.
    pub position: Position,
    /// How high the digits are, as a share of a cell's height.
    pub digit_height: f32,
}

/// The whole of `picture` at its own size, with each game drawn on its board there.
pub(crate) fn overlaid(picture: &Picture, boards: &[(&Game, Appearance, &Original)]) -> RgbImage {
    let mut pixmap = from_image(picture.pixels().clone());
    for (game, appearance, original) in boards {
        original.annotate(&mut pixmap, &original.grid(), game, appearance.theme());
    }
    into_image(pixmap)
}

impl Original {
    /// Draws the board's part of the picture upright in `room`, with `game` on it.
    pub(in crate::render) fn draw(
        &self,
        pixmap: &mut Pixmap,
        room: Area,
        game: &Game,
        theme: &Theme,
    ) -> Grid {
        let source = self.grid();
        let part = clipped(
            source.bounds().grown(SURROUNDINGS * source.unit()),
            self.pixels(),
        );
        // A row that the picture has lost still needs room for its marks.
        let both = part.corners().into_iter().chain(source.bounds().corners());
        let placement = fit(
            Area::bounding(both),
            quarter_turns_upright(&self.location),
            room,
        );
        self.paint(
            pixmap,
            part,
            placement,
            Figure::polygon(&part.corners().map(|corner| mapped(placement, corner))),
        );

        let grid = source.transformed(placement);
        self.annotate(pixmap, &grid, game, theme);
        grid
    }

    /// Draws on `grid`, where the picture's board now lies, whatever `game` adds to it.
    fn annotate(&self, pixmap: &mut Pixmap, grid: &Grid, game: &Game, theme: &Theme) {
        let source = self.grid();
        let shows_more = |cell| self.is_redrawn(game, cell);
        let grounds: Vec<_> = (grid.shape().cells())
            .map(|cell| Ground::of(self.pixels(), &source, cell))
            .collect();
        let ground = |cell| &grounds[grid.shape().index_of(cell)];
        for cell in grid.shape().cells() {
            if shows_more(cell) && ground(cell).has_ink {
                let patch = Figure::rounded(grid.cell_area().grown(-PATCH_INSET), 6.0);
                grid.pen(pixmap, cell).fill(patch, ground(cell).colour);
            }
        }

        layers::washes(pixmap, grid, game, theme);
        let height =
            (self.digit_height * grid.cell_area().size.y).clamp(DIGIT_HEIGHTS.0, DIGIT_HEIGHTS.1);
        layers::contents(
            pixmap,
            grid,
            game,
            theme,
            |painter: &mut CellPainter, cell| {
                if shows_more(cell) {
                    painter.theme = ground(cell).theme;
                    painter.content(game, cell, height);
                    painter.notes(game, cell);
                }
            },
        );
    }

    /// Whether `cell` is painted over. A hint finds a candidate by its place in our own layout, so
    /// the notes that it speaks of are written again.
    fn is_redrawn(&self, game: &Game, cell: Cell) -> bool {
        let (view, notes) = (game.cell(cell), self.position.notes());
        let is_in_the_way = game.digit_map().is_some()
            || game.highlight().is_some_and(|hint| is_marked(hint, cell));
        view.digit.map(|(digit, _)| digit) != self.position.digits()[cell]
            || view.notes != notes.at(cell)
            || (notes.has_any(cell) && is_in_the_way)
            || (view.digit.is_none() && game.highlight().is_some_and(|hint| hint.context.is_some()))
    }

    /// Draws `cell` as the picture has it, straightened, in `frame`.
    pub(in crate::render) fn draw_crop(&self, pixmap: &mut Pixmap, frame: Area, cell: Cell) {
        let source = self.grid();
        let Some(into_cell) = source.transform(cell).invert() else {
            return;
        };
        let scale = frame.size.component_div(&source.cell_area().size);
        let placement = into_cell
            .post_scale(scale.x, scale.y)
            .post_translate(frame.centre().x, frame.centre().y);
        let part = Area::bounding(source.corners(cell).into_iter()).grown(2.0);
        let outline = Figure::rounded(frame, frame.size.x / 8.0);
        self.paint(pixmap, clipped(part, self.pixels()), placement, outline);
    }

    fn pixels(&self) -> &RgbImage {
        self.picture.pixels()
    }

    fn grid(&self) -> Grid {
        Grid::new(self.position.shape(), |cell| self.location.corners(cell))
    }

    /// Fills `outline` with `part` of the picture, moved by `placement`.
    fn paint(&self, pixmap: &mut Pixmap, part: Area, placement: Transform, outline: Figure) {
        let [left, top] = part.corner.map(|place| place as u32).into();
        let [width, height] = part.size.map(|side| side as u32).into();
        if width == 0 || height == 0 {
            return;
        }
        let mut pixels = imageops::crop_imm(self.pixels(), left, top, width, height).to_image();
        // A pattern skips pixels when it shrinks, and thin lines would go with them.
        let zoom = placement.sx.hypot(placement.ky);
        if zoom < 1.0 {
            let [width, height] = part
                .size
                .map(|side| (side * zoom).ceil().max(1.0) as u32)
                .into();
            pixels = imageops::resize(&pixels, width, height, imageops::Triangle);
        }
        let placement = placement
            .pre_translate(part.corner.x, part.corner.y)
            .pre_scale(
                part.size.x / pixels.width() as f32,
                part.size.y / pixels.height() as f32,
            );
        let texture = from_image(pixels);
        let paint = Paint {
            shader: Pattern::new(
                texture.as_ref(),
                SpreadMode::Pad,
                FilterQuality::Bicubic,
                1.0,
                placement,
            ),
            ..Paint::default()
        };
        Pen::new(pixmap).fill_with(outline, &paint);
    }
}

/// The whole pixels of `area` that lie in `image`.
fn clipped(area: Area, image: &RgbImage) -> Area {
    let limit = Point::new(image.width() as f32, image.height() as f32);
    let inside = |point: Point| point.map(f32::round).sup(&Point::zeros()).inf(&limit);
    Area::bounding([area.corner, area.far_corner()].map(inside).into_iter())
}

/// The quarter turns, clockwise, that bring the digits of `grid` nearest to upright.
fn quarter_turns_upright(grid: &GridLocation) -> f32 {
    let across = grid.frame().across;
    -(across.y.atan2(across.x) / std::f32::consts::FRAC_PI_2).round()
}

/// Turns `part`, and then centres it in `room` as large as it fits.
fn fit(part: Area, quarter_turns: f32, room: Area) -> Transform {
    let turned_size = if quarter_turns.abs() == 1.0 {
        part.size.yx()
    } else {
        part.size
    };
    let zoom = room
        .size
        .component_div(&turned_size.sup(&Point::repeat(1.0)))
        .min();
    Transform::from_translate(-part.centre().x, -part.centre().y)
        .post_rotate(90.0 * quarter_turns)
        .post_scale(zoom, zoom)
        .post_translate(room.centre().x, room.centre().y)
}
