//! Paints a worksheet as one image, with any answers below the puzzles.

use image::RgbImage;
use tiny_skia::Transform;

use super::layout::{DrawOp, Exercise, WorksheetPanel, panels};
use crate::geometry::Point;
use crate::render::paint::{Colour, Painter, filled_pixmap, pixmap_to_image};

/// A board's side, in points.
const BOARD_SIDE: f32 = 240.0;
/// The maximum pixels per point. Two boards side by side then fill an A4 page at about 250 dpi.
const MAX_SCALE: f32 = 4.0;
/// The maximum width of the image, in pixels. A wider one is scaled down for printing anyway.
const MAX_WIDTH: f32 = 3300.0;

/// Draws the puzzles in black on white, arranged for a portrait page.
pub(crate) fn draw_worksheet(exercises: &[Exercise]) -> RgbImage {
    let sections = panels(exercises);
    let columns = (sections[0].len() + sections[1].len()).isqrt().max(1);
    let pitch = WorksheetPanel::outer_size(BOARD_SIDE);
    let (mut ops, mut rows) = (Vec::new(), 0.0);
    for row in sections.iter().flat_map(|section| section.chunks(columns)) {
        for (index, panel) in row.iter().enumerate() {
            panel.draw_padded(
                Point::new(index as f32, rows).component_mul(&pitch),
                BOARD_SIDE,
                &mut ops,
            );
        }
        rows += 1.0;
    }
    let size = Point::new(columns as f32, rows).component_mul(&pitch);
    let scale = MAX_SCALE.min(MAX_WIDTH / size.x);
    let white = Colour::solid(0xffffff);
    let mut pixmap = filled_pixmap((size.x * scale) as u32, (size.y * scale) as u32, white);
    let mut painter = Painter::with_transform(&mut pixmap, Transform::from_scale(scale, scale));
    for op in ops {
        match op {
            DrawOp::Fill(area, colour) => painter.fill(area, colour),
            DrawOp::Text(text, style, start) => {
                painter.fill(style.outline(&text, start), style.colour)
            }
        }
    }
    pixmap_to_image(pixmap)
}
