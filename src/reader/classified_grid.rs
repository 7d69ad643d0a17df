//! A grid, straightened and looked over, before any digit is read.

use image::RgbImage;

use super::decide::layout::{Boxes, Layout};
use crate::reader::locate::GridLocation;
use crate::reader::ocr::{self, TilePrediction};
use crate::reader::sample::RectifiedGrid;

pub(super) struct Survey {
    pub location: GridLocation,
    pub grid: RectifiedGrid,
    /// As the grid's, with the ring.
    pub tiles: Vec<TilePrediction>,
    pub layout: Layout,
}

impl Survey {
    pub fn new(picture: &RgbImage, location: GridLocation) -> Self {
        let grid = RectifiedGrid::new(picture, &location);
        let tiles = ocr::classify_tiles(&grid);
        Self {
            layout: Layout::of(&tiles),
            location,
            grid,
            tiles,
        }
    }

    /// Whether its cells go on past its edge, and its heavy walls make none of its own boxes.
    pub fn is_part_of_a_9x9(&self) -> bool {
        self.location.size() < 9
            && !self.layout.is_placed()
            && self.layout.probability_of(Boxes::Irregular) > 0.5
    }
}
