//! The input of the board and rules networks: a grid with its perspective removed.

use image::RgbImage;

use super::colour::{ColourVector, DARK_LUMA, luma_chroma, median_colour, normalise};
use super::resample::resample;
use super::wide_cell::crop_wide_cell;
use crate::geometry::{Frame, Point, image_contains};
use crate::reader::locate::GridLocation;
use crate::reader::statistics::quantile;

const TILE_SIDE: usize = RectifiedGrid::TILE_SIDE;
/// The fraction of the grid's contrast up to which differences stay nearly linear. Larger ones are
/// compressed, so that a faint line still shows beside a bright dialog.
const LINEAR_FRACTION: f32 = 0.125;
/// The row and column of the samples that give a tile's background. They avoid the borders, and
/// mostly avoid the digit.
const BACKGROUND_SAMPLES: [(usize, usize); 9] = [
    (3, 3),
    (3, 8),
    (3, 12),
    (6, 3),
    (9, 12),
    (9, 3),
    (12, 3),
    (12, 7),
    (12, 12),
];
/// The sample for a point that lies outside the image.
const OUTSIDE_IMAGE: [f32; 4] = [0.0, 0.0, 0.0, 1.0];

/// A grid resampled into square tiles. There is a tile for each cell, and one tile of padding all
/// around, which shows whether the board goes on beyond the grid.
pub struct RectifiedGrid {
    /// The number of tiles in each row and column: the grid's size plus 2.
    pub side: usize,
    /// Where each tile lies in the image, in row-major order.
    pub tiles: Vec<Frame>,
    /// The background colour of each tile.
    pub backgrounds: Vec<ColourVector>,
    /// One square image of all the tiles, in row-major order. The channels are luma and chroma
    /// relative to the grid's background, and a mask that is 1 outside the source image.
    pub samples: Vec<[f32; 4]>,
}

impl RectifiedGrid {
    /// The width and height of a tile, in samples.
    pub const TILE_SIDE: usize = 16;

    pub fn new(image: &RgbImage, location: &GridLocation) -> Self {
        let side = location.size() + 2;
        let resample_tile = |tile: Frame| {
            crop_wide_cell::<TILE_SIDE>(image, &tile)
                .unwrap_or_else(|| (tile, resample::<TILE_SIDE>(image, &tile)))
        };
        let (tiles, colours): (Vec<_>, Vec<_>) = location
            .padded()
            .tiles()
            .into_iter()
            .map(resample_tile)
            .unzip();
        let backgrounds = colours.iter().map(|tile| tile_background(tile)).collect();
        let mut grid = Self {
            side,
            tiles,
            backgrounds,
            samples: vec![OUTSIDE_IMAGE; (side * TILE_SIDE).pow(2)],
        };
        grid.fill_samples(image, &colours);
        grid
    }

    /// The index of the tile of each cell, in row-major order. This skips the padding.
    pub fn cell_tiles(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let side = self.side;
        (1..side - 1).flat_map(move |row| row * side + 1..(row + 1) * side - 1)
    }

    /// The samples without the padding, flattened.
    pub fn cell_samples(&self) -> Vec<f32> {
        let width = self.side * TILE_SIDE;
        let interior = TILE_SIDE..width - TILE_SIDE;
        let rows = interior
            .clone()
            .map(|y| self.samples[y * width..][interior.clone()].as_flattened());
        rows.collect::<Vec<_>>().concat()
    }

    /// Whether most of the cells have a dark background.
    pub fn is_dark(&self) -> bool {
        luma_chroma(self.background()).x < DARK_LUMA
    }

    fn background(&self) -> ColourVector {
        median_colour(self.cell_tiles().map(|tile| self.backgrounds[tile]))
    }

    /// Normalises `colours`, the resampled tiles, and arranges them into one image.
    fn fill_samples(&mut self, image: &RgbImage, colours: &[Vec<ColourVector>]) {
        let background = self.background();
        let gradients = self
            .cell_tiles()
            .flat_map(|tile| colours[tile][TILE_SIDE * TILE_SIDE / 2..][..TILE_SIDE].windows(2))
            .map(|pair| (pair[1] - pair[0]).amax());
        let contrast = quantile(gradients, 0.95);
        // The sign makes ink positive in both light and dark themes.
        let sign = if self.is_dark() { 1.0 } else { -1.0 };
        let gain = sign / (1.0 + LINEAR_FRACTION * contrast);

        for (index, (tile, colours)) in self.tiles.iter().zip(colours).enumerate() {
            let (tile_row, tile_column) = (index / self.side, index % self.side);
            let is_fully_visible = tile.is_within(image);
            for (y, row) in colours.chunks_exact(TILE_SIDE).enumerate() {
                let start = ((tile_row * TILE_SIDE + y) * self.side + tile_column) * TILE_SIDE;
                for (x, (sample, colour)) in self.samples[start..].iter_mut().zip(row).enumerate() {
                    if is_fully_visible || image_contains(image, sample_position(tile, x, y)) {
                        let [luma, red, blue] = normalise(colour - background, gain);
                        *sample = [luma, red, blue, 0.0];
                    }
                }
            }
        }
    }
}

fn tile_background(colours: &[ColourVector]) -> ColourVector {
    median_colour(
        BACKGROUND_SAMPLES
            .iter()
            .map(|(y, x)| colours[y * TILE_SIDE + x]),
    )
}

/// The point in the image at the centre of one sample of `tile`.
fn sample_position(tile: &Frame, x: usize, y: usize) -> Point {
    let from_corner = Point::new(x as f32, y as f32).add_scalar(0.5) / TILE_SIDE as f32;
    tile.at(from_corner.add_scalar(-0.5))
}
