//! A worksheet as one picture: the puzzles, and below them any answers.

use image::RgbImage;
use tiny_skia::Transform;

use super::layout::{Exercise, Ink, Panel, panels};
use crate::geometry::Point;
use crate::render::paint::{Colour, Figure, Pen, blank, into_image};

/// A board's side, in points.
const SIDE: f32 = 240.0;
/// Pixels per point: two boards abreast fill an A4 page at 250 dots per inch.
const FINEST_SCALE: f32 = 4.0;
/// The widest picture, in pixels. More boards abreast are printed smaller anyway.
const WIDEST: f32 = 3300.0;

/// Black on white, arranged for an upright page.
pub(crate) fn printable_sheet(exercises: &[Exercise]) -> RgbImage {
    let parts = panels(exercises);
    let columns = (parts[0].len() + parts[1].len()).isqrt().max(1);
    let pitch = Panel::outer_size(SIDE);
    let (mut inks, mut rows) = (Vec::new(), 0.0);
    for row in parts.iter().flat_map(|part| part.chunks(columns)) {
        for (nth, panel) in row.iter().enumerate() {
            panel.draw_padded(
                Point::new(nth as f32, rows).component_mul(&pitch),
                SIDE,
                &mut inks,
            );
        }
        rows += 1.0;
    }
    let size = Point::new(columns as f32, rows).component_mul(&pitch);
    let scale = FINEST_SCALE.min(WIDEST / size.x);
    let white = Colour::solid(0xffffff);
    let mut pixmap = blank((size.x * scale) as u32, (size.y * scale) as u32, white);
    let mut pen = Pen::within(&mut pixmap, Transform::from_scale(scale, scale));
    for ink in inks {
        match ink {
            Ink::Bar(area, colour) => pen.fill(Figure::polygon(&area.corners()), colour),
            Ink::Words(text, style, start) => pen.fill(style.outline(&text, start), style.colour),
        }
    }
    into_image(pixmap)
}
