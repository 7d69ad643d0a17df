//! Drawing primitives on top of tiny-skia. Nothing here knows about sudoku.
//!
//! A [`Pen`] fills and strokes each [`Figure`] on a pixmap. Text is converted to outlines by a
//! [`Style`], so it can be scaled and skewed like any other shape.

mod colour;
mod font;
mod outline;
mod painter;
mod pixmap;
mod rect;
mod text;

pub(super) use colour::Colour;
pub(crate) use font::borrow_letters_from;
pub(super) use outline::Figure;
pub(super) use painter::{Pen, mapped};
pub(super) use pixmap::{blank, from_image, into_image};
pub(super) use rect::Area;
pub(super) use text::{CAP_HEIGHT, Paragraph, Style};
