//! Resamples a located grid and its cells into the inputs of the networks.

mod cell_crop;
mod patch;
mod rectified_grid;
mod resample;
mod wide_cell;

pub use cell_crop::CellCrop;
pub use patch::{GlyphStyle, Patch};
pub use rectified_grid::RectifiedGrid;
pub use resample::{ColourVector, luma_chroma, median_colour};
