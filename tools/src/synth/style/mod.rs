//! The appearance of a board, as data. Nothing here draws.
//!
//! [`Style::new`] starts from the style of an imaginary app (`random`), and changes it to suit a
//! [`Theme`] (`themes`). A scene may then apply some `adjustments`.

mod adjustments;
mod colour;
mod digit_shapes;
mod font;
mod fonts;
mod handwriting;
mod notes;
mod random;
mod stroke;
mod themes;
mod types;

pub use colour::Colour;
pub use digit_shapes::Curve;
pub use fonts::{FontGroup, Fonts};
pub use handwriting::Handwriting;
pub use notes::Emphasis;
pub use stroke::{LineStyle, TextStyle};
pub use types::{Backdrop, ErrorMarking, Relief, Style, Theme};
