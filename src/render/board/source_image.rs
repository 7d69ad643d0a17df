//! Draws a game on the screenshot or photo that it was read from, and crops cells out of it.

use std::sync::Arc;

use image::{RgbImage, imageops};
use tiny_skia::{FilterQuality, Paint, Pattern, Pixmap, SpreadMode, Transform};

use super::appearance::Appearance;
use super::background::CellBackground;
use super::cell::hint_covers_notes;
use super::layers;
use super::layout::BoardLayout;
use crate::board::{Cell, Position};
use crate::geometry::Point;
use crate::reader::{GridLocation, Picture};
use crate::render::paint::{
    Outline, Painter, RectF, map_point, pixmap_from_image, pixmap_to_image,
};
use crate::render::theme::Theme;
use crate::session::Game;

/// How much of the image is shown around the board, in cell units.
const IMAGE_MARGIN: f32 = 45.0;
/// The minimum and maximum height of a digit drawn on the image, in cell units.
const DIGIT_HEIGHT_RANGE: (f32, f32) = (28.0, 62.0);
/// The margin left when a cell is painted over, so that its grid lines survive. In cell units.
const PATCH_INSET: f32 = 4.5;

/// An image, and the board that was found in it.
#[derive(Clone, Debug)]
pub(crate) struct SourceImage {
    pub picture: Arc<Picture>,
    pub location: GridLocation,
    /// The digits and notes that are visible in the image.
    pub position: Position,
    /// The height of the image's digits, as a fraction of a cell's height.
    pub digit_height: f32,
}

/// Draws each game on its board in `picture`, and returns the whole image at its original size.
pub(crate) fn draw_on_image(
    picture: &Picture,
    boards: &[(&Game, Appearance, &SourceImage)],
) -> RgbImage {
    let mut pixmap = pixmap_from_image(picture.pixels().clone());
    for (game, appearance, source_image) in boards {
        source_image.annotate(
            &mut pixmap,
            &source_image.layout(),
            game,
            appearance.theme(),
        );
    }
    pixmap_to_image(pixmap)
}

impl SourceImage {
    /// Draws the board's part of the image upright in `bounds`, with `game` on top. Returns where
    /// the cells ended up.
    pub(in crate::render) fn draw(
        &self,
        pixmap: &mut Pixmap,
        bounds: RectF,
        game: &Game,
        theme: &Theme,
    ) -> BoardLayout {
        let source = self.layout();
        let region = clipped(
            source.bounds().inflated(IMAGE_MARGIN * source.unit()),
            self.pixels(),
        );
        // A row that the image cuts off still needs space for its marks.
        let extent = region
            .corners()
            .into_iter()
            .chain(source.bounds().corners());
        let transform = fit(
            RectF::bounding(extent),
            quarter_turns_upright(&self.location),
            bounds,
        );
        self.paint(
            pixmap,
            region,
            transform,
            Outline::polygon(&region.corners().map(|corner| map_point(transform, corner))),
        );

        let layout = source.transformed(transform);
        self.annotate(pixmap, &layout, game, theme);
        layout
    }

    /// Draws what `game` adds to the image. `layout` says where the image's cells are on `pixmap`.
    fn annotate(&self, pixmap: &mut Pixmap, layout: &BoardLayout, game: &Game, theme: &Theme) {
        let source = self.layout();
        let is_redrawn = |cell| self.is_redrawn(game, cell);
        let backgrounds: Vec<_> = layout
            .shape()
            .cells()
            .map(|cell| CellBackground::sample(self.pixels(), &source, cell))
            .collect();
        let background = |cell| &backgrounds[layout.shape().index_of(cell)];
        for cell in layout.shape().cells() {
            if is_redrawn(cell) && background(cell).has_ink {
                let patch = Outline::rounded_rect(layout.cell_rect().inflated(-PATCH_INSET), 6.0);
                layout
                    .painter(pixmap, cell)
                    .fill(patch, background(cell).colour);
            }
        }

        layers::draw_backgrounds(pixmap, layout, game, theme);
        let height = (self.digit_height * layout.cell_rect().size.y)
            .clamp(DIGIT_HEIGHT_RANGE.0, DIGIT_HEIGHT_RANGE.1);
        layers::draw_contents(pixmap, layout, game, theme, |painter, cell| {
            if is_redrawn(cell) {
                painter.theme = background(cell).theme;
                painter.draw_digit(game, cell, height);
                painter.draw_notes(game, cell);
            }
        });
    }

    /// Whether `cell` must be painted over and drawn again.
    ///
    /// That includes unchanged notes which a hint marks, because the image may arrange its notes
    /// differently from [`BoardLayout::note_position`].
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

    /// Draws the image of `cell`, straightened, in `frame`.
    pub(in crate::render) fn draw_crop(&self, pixmap: &mut Pixmap, frame: RectF, cell: Cell) {
        let source = self.layout();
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

    /// Where the cells are in the image.
    fn layout(&self) -> BoardLayout {
        BoardLayout::new(self.position.shape(), |cell| self.location.corners(cell))
    }

    /// Fills `outline` with `region` of the image. `transform` maps the image to `pixmap`.
    fn paint(&self, pixmap: &mut Pixmap, region: RectF, transform: Transform, outline: Outline) {
        let [left, top] = region.top_left.map(|coordinate| coordinate as u32).into();
        let [width, height] = region.size.map(|side| side as u32).into();
        if width == 0 || height == 0 {
            return;
        }
        let mut pixels = imageops::crop_imm(self.pixels(), left, top, width, height).to_image();
        // tiny-skia skips pixels when it scales down, which loses thin lines, so resize first.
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

/// Rounds `area` to whole pixels and clips it to `image`.
fn clipped(area: RectF, image: &RgbImage) -> RectF {
    let limit = Point::new(image.width() as f32, image.height() as f32);
    let inside = |point: Point| point.map(f32::round).sup(&Point::zeros()).inf(&limit);
    RectF::bounding([area.top_left, area.bottom_right()].map(inside).into_iter())
}

/// The number of clockwise quarter turns that brings the board closest to upright.
fn quarter_turns_upright(location: &GridLocation) -> f32 {
    let x_axis = location.frame().across;
    -(x_axis.y.atan2(x_axis.x) / std::f32::consts::FRAC_PI_2).round()
}

/// The transform that rotates `region`, then scales and centres it to fit `bounds`.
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
