//! Resamples a located grid into the inputs of the networks.
//!
//! There is one type for each kind of input: a [`RectifiedGrid`] of the whole board, a [`Patch`]
//! around one digit, and a [`CellCrop`] of one cell's pencil marks. Each subtracts the background
//! and normalises the contrast, so that light and dark themes look alike. [`resample`] reads the
//! pixels for all three.

mod cell_crop;
mod colour;
mod patch;
mod rectified_grid;
mod resample;
mod wide_cell;

pub use cell_crop::CellCrop;
pub use colour::{ColourVector, luma_chroma, median_colour};
pub use patch::{GlyphStyle, Patch};
pub use rectified_grid::RectifiedGrid;
