//! Resamples a located grid and its cells into the inputs of the networks.

mod close_up;
mod patch;
mod pixels;
mod straightened;
mod wide_cell;

pub use close_up::CloseUp;
pub use patch::{Ink, Patch};
pub use pixels::{Colour, median_colour, opponents};
pub use straightened::Straightened;
