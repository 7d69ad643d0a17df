//! The picture that a puzzle was read from: the answer drawn on it, and crops of its cells.

use std::sync::Arc;

use image::{RgbImage, imageops};
use tiny_skia::{FilterQuality, Paint, Pattern, Pixmap, SpreadMode, Transform};

use super::appearance::Appearance;
use super::background::CellBackground;
use super::cell::{CellPainter, hint_covers_notes};
use super::grid::BoardLayout;
use super::layers;
use crate::board::{Cell, Position};
use crate::geometry::Point;
use crate::reader::{GridLocation, Picture};
use crate::render::paint::{
    Outline, Painter, RectF, map_point, pixmap_from_image, pixmap_to_image,
};
use crate::render::theme::Theme;
use crate::session::Game;

/// How much of the picture around the grid is shown, in per cent of a cell.
const IMAGE_MARGIN: f32 = 45.0;
/// The least and greatest height of a digit drawn on the picture, in per cent of a cell.
const DIGIT_HEIGHT_RANGE: (f32, f32) = (28.0, 62.0);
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
    let mut pixmap = pixmap_from_image(picture.pixels().clone());
    for (game, appearance, original) in boards {
        original.annotate(&mut pixmap, &original.grid(), game, appearance.theme());
    }
    pixmap_to_image(pixmap)
}

impl Original {
    /// Draws the board's part of the picture upright in `room`, with `game` on it.
    pub(in crate::render) fn draw(
        &self,
        pixmap: &mut Pixmap,
        bounds: RectF,
        game: &Game,
        theme: &Theme,
    ) -> BoardLayout {
        let source = self.grid();
        let region = clipped(
            source.bounds().inflated(IMAGE_MARGIN * source.unit()),
            self.pixels(),
        );
        // A row that the picture has lost still needs room for its marks.
        let both = region
            .corners()
            .into_iter()
            .chain(source.bounds().corners());
        let transform = fit(
            RectF::bounding(both),
            quarter_turns_upright(&self.location),
            bounds,
        );
        self.paint(
            pixmap,
            region,
            transform,
            Outline::polygon(&region.corners().map(|corner| map_point(transform, corner))),
        );

        let grid = source.transformed(transform);
        self.annotate(pixmap, &grid, game, theme);
        grid
    }

    /// Draws on `grid`, where the picture's board now lies, whatever `game` adds to it.
    fn annotate(&self, pixmap: &mut Pixmap, grid: &BoardLayout, game: &Game, theme: &Theme) {
        let source = self.grid();
        let is_redrawn = |cell| self.is_redrawn(game, cell);
        let backgrounds: Vec<_> = (grid.shape().cells())
            .map(|cell| CellBackground::sample(self.pixels(), &source, cell))
            .collect();
        let background = |cell| &backgrounds[grid.shape().index_of(cell)];
        for cell in grid.shape().cells() {
            if is_redrawn(cell) && background(cell).has_ink {
                let patch = Outline::rounded_rect(grid.cell_rect().inflated(-PATCH_INSET), 6.0);
                grid.painter(pixmap, cell)
                    .fill(patch, background(cell).colour);
            }
        }

        layers::draw_backgrounds(pixmap, grid, game, theme);
        let height = (self.digit_height * grid.cell_rect().size.y)
            .clamp(DIGIT_HEIGHT_RANGE.0, DIGIT_HEIGHT_RANGE.1);
        layers::draw_contents(
            pixmap,
            grid,
            game,
            theme,
            |painter: &mut CellPainter, cell| {
                if is_redrawn(cell) {
                    painter.theme = background(cell).theme;
                    painter.draw_digit(game, cell, height);
                    painter.draw_notes(game, cell);
                }
            },
        );
    }

    /// Whether `cell` is painted over. A hint finds a candidate by its place in our own layout, so
    /// the notes that it speaks of are written again.
    fn is_redrawn(&self, game: &Game, cell: Cell) -> bool {
        let (view, notes) = (game.cell(cell), self.position.notes());
        let is_in_the_way = game.digit_map().is_some()
            || game
                .highlight()
                .is_some_and(|hint| hint_covers_notes(hint, cell));
        view.digit.map(|(digit, _)| digit) != self.position.digits()[cell]
            || view.notes != notes.at(cell)
            || (notes.has_any(cell) && is_in_the_way)
            || (view.digit.is_none() && game.highlight().is_some_and(|hint| hint.context.is_some()))
    }

    /// Draws `cell` as the picture has it, straightened, in `frame`.
    pub(in crate::render) fn draw_crop(&self, pixmap: &mut Pixmap, frame: RectF, cell: Cell) {
        let source = self.grid();
        let Some(into_cell) = source.transform(cell).invert() else {
            return;
        };
        let scale = frame.size.component_div(&source.cell_rect().size);
        let transform = into_cell
            .post_scale(scale.x, scale.y)
            .post_translate(frame.centre().x, frame.centre().y);
        let region = RectF::bounding(source.corners(cell).into_iter()).inflated(2.0);
        let outline = Outline::rounded_rect(frame, frame.size.x / 8.0);
        self.paint(pixmap, clipped(region, self.pixels()), transform, outline);
    }

    fn pixels(&self) -> &RgbImage {
        self.picture.pixels()
    }

    fn grid(&self) -> BoardLayout {
        BoardLayout::new(self.position.shape(), |cell| self.location.corners(cell))
    }

    /// Fills `outline` with `part` of the picture, moved by `placement`.
    fn paint(&self, pixmap: &mut Pixmap, region: RectF, transform: Transform, outline: Outline) {
        let [left, top] = region.top_left.map(|place| place as u32).into();
        let [width, height] = region.size.map(|side| side as u32).into();
        if width == 0 || height == 0 {
            return;
        }
        let mut pixels = imageops::crop_imm(self.pixels(), left, top, width, height).to_image();
        // A pattern skips pixels when it shrinks, and thin lines would go with them.
        let zoom = transform.sx.hypot(transform.ky);
        if zoom < 1.0 {
            let [width, height] = region
                .size
                .map(|side| (side * zoom).ceil().max(1.0) as u32)
                .into();
            pixels = imageops::resize(&pixels, width, height, imageops::Triangle);
        }
        let transform = transform
            .pre_translate(region.top_left.x, region.top_left.y)
            .pre_scale(
                region.size.x / pixels.width() as f32,
                region.size.y / pixels.height() as f32,
            );
        let texture = pixmap_from_image(pixels);
        let paint = Paint {
            shader: Pattern::new(
                texture.as_ref(),
                SpreadMode::Pad,
                FilterQuality::Bicubic,
                1.0,
                transform,
            ),
            ..Paint::default()
        };
        Painter::new(pixmap).fill_with(outline, &paint);
    }
}

/// The whole pixels of `area` that lie in `image`.
fn clipped(area: RectF, image: &RgbImage) -> RectF {
    let limit = Point::new(image.width() as f32, image.height() as f32);
    let inside = |point: Point| point.map(f32::round).sup(&Point::zeros()).inf(&limit);
    RectF::bounding([area.top_left, area.bottom_right()].map(inside).into_iter())
}

/// The quarter turns, clockwise, that bring the digits of `grid` nearest to upright.
fn quarter_turns_upright(grid: &GridLocation) -> f32 {
    let x_axis = grid.frame().across;
    -(x_axis.y.atan2(x_axis.x) / std::f32::consts::FRAC_PI_2).round()
}

/// Turns `part`, and then centres it in `room` as large as it fits.
fn fit(region: RectF, quarter_turns: f32, bounds: RectF) -> Transform {
    let turned_size = if quarter_turns.abs() == 1.0 {
        region.size.yx()
    } else {
        region.size
    };
    let zoom = bounds
        .size
        .component_div(&turned_size.sup(&Point::repeat(1.0)))
        .min();
    Transform::from_translate(-region.centre().x, -region.centre().y)
        .post_rotate(90.0 * quarter_turns)
        .post_scale(zoom, zoom)
        .post_translate(bounds.centre().x, bounds.centre().y)
}
