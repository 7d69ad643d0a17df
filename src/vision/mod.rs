//! From a file's bytes to the pictures of a grid's cells. Nothing here solves or names a digit.

mod cells;
mod decode;
mod glyph;
mod locate;
mod location;
mod margins;
mod patch;
mod sample;

pub use cells::{CellImage, Content, cut_cells};
pub use decode::{DecodeError, Picture};
pub(crate) use locate::{Boxes, Grid, Pass, passes};
pub use location::{Frame, GridLocation, Point};
pub(crate) use patch::{Look, Patch};
pub(crate) use sample::{Colour, median, median_colour, quantile};
