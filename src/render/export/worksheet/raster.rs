//! A worksheet as one picture: the puzzles, and below them any answers.

use image::RgbImage;
use tiny_skia::Transform;

use super::layout::{DrawOp, Exercise, WorksheetPanel, panels};
use crate::geometry::Point;
use crate::render::paint::{Colour, Outline, Painter, filled_pixmap, pixmap_to_image};

/// A board's side, in points.
const BOARD_SIDE: f32 = 240.0;
/// Pixels per point: two boards abreast fill an A4 page at 250 dots per inch.
const MAX_SCALE: f32 = 4.0;
/// The widest picture, in pixels. More boards abreast are printed smaller anyway.
const MAX_WIDTH: f32 = 3300.0;

/// Black on white, arranged for an upright page.
pub(crate) fn printable_sheet(exercises: &[Exercise]) -> RgbImage {
    let parts = panels(exercises);
    let columns = (parts[0].len() + parts[1].len()).isqrt().max(1);
    let pitch = WorksheetPanel::outer_size(BOARD_SIDE);
    let (mut ops, mut rows) = (Vec::new(), 0.0);
    for row in parts.iter().flat_map(|part| part.chunks(columns)) {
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
            DrawOp::Fill(area, colour) => painter.fill(Outline::polygon(&area.corners()), colour),
            DrawOp::Text(text, style, start) => {
                painter.fill(style.outline(&text, start), style.colour)
            }
        }
    }
    pixmap_to_image(pixmap)
}
