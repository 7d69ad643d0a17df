//! Drawing primitives on top of tiny-skia. Nothing here knows about sudoku.
//!
//! A [`Painter`] fills and strokes each [`Outline`] on a pixmap. Text is converted to outlines by a
//! [`TextStyle`], so it can be scaled and skewed like any other shape.

mod colour;
mod font;
mod outline;
mod painter;
mod pixmap;
mod rect;
mod text;

pub(super) use colour::Colour;
pub(crate) use font::set_font_fallback;
pub(super) use outline::Outline;
pub(super) use painter::{Painter, map_point};
pub(super) use pixmap::{filled_pixmap, pixmap_from_image, pixmap_to_image};
pub(super) use rect::RectF;
pub(super) use text::{CAP_HEIGHT, Paragraph, TextStyle};
