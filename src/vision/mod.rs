//! From a file's bytes to straightened pictures of grids and their cells. This is geometry only:
//! nothing here says what a cell holds.

mod close_up;
mod decode;
mod locate;
mod location;
mod patch;
mod sample;
mod statistics;
mod straightened;
mod wide_cell;

pub use close_up::CloseUp;
pub use decode::{DecodeError, Picture};
pub use locate::{Pass, passes};
pub use location::{Frame, GridLocation, Point};
pub use patch::{Ink, Patch};
pub use sample::{Colour, opponents};
pub use statistics::{median, median_colour, quantile};
pub use straightened::Straightened;
