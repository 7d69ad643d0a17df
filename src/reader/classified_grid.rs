//! Classifies the tiles of a located grid, to check that it lies on a board before any digit is
//! read.

use image::RgbImage;

use super::decide::{BoxLayout, GridLayout};
use super::locate::GridLocation;
use super::ocr::{self, TilePrediction};
use super::sample::RectifiedGrid;

/// A grid with the board network's prediction for each tile, which shows whether it lies on a
/// board.
pub(super) struct ClassifiedGrid {
    pub location: GridLocation,
    pub rectified: RectifiedGrid,
    /// One for each tile of `rectified`, including its padding.
    pub tiles: Vec<TilePrediction>,
    pub layout: GridLayout,
}

impl ClassifiedGrid {
    pub fn new(image: &RgbImage, location: GridLocation) -> Self {
        let rectified = RectifiedGrid::new(image, &location);
        let tiles = ocr::classify_tiles(&rectified);
        Self {
            layout: GridLayout::of(&tiles),
            location,
            rectified,
            tiles,
        }
    }

    /// Whether this is a small grid that probably covers only part of a 9×9: cells continue past
    /// its edge, and its thick borders do not form regular boxes.
    pub fn is_part_of_a_9x9(&self) -> bool {
        self.location.size() < 9
            && self.layout.confidence < 1.0
            && self.layout.probability_of(BoxLayout::Irregular) > 0.5
    }
}
