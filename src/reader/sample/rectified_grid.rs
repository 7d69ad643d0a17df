//! A grid as a small square picture, with a ring of one more cell all round.

use image::RgbImage;

use super::resample::sample;
use super::wide_cell::narrowed;
use super::{ColourVector, luma_chroma, median_colour};
use crate::geometry::holds;
use crate::geometry::{Frame, Point};
use crate::reader::locate::GridLocation;
use crate::reader::statistics::quantile;

/// Differences below this share of the grid's contrast stay in proportion. Larger ones are pressed
/// together, so that a faint line beside a bright dialog still counts.
const LINEAR_SHARE: f32 = 0.125;

pub struct RectifiedGrid {
    /// Tiles each way: two more than the grid has cells.
    pub side: usize,
    /// Where each tile lies in the picture, by rows.
    pub tiles: Vec<Frame>,
    /// The usual colour in each tile.
    pub backgrounds: Vec<ColourVector>,
    /// By rows: three differences from the grid's ground, and 1 where the picture has ended.
    pub samples: Vec<[f32; 4]>,
}

impl RectifiedGrid {
    /// Samples each way in a tile.
    pub const TILE: usize = 16;

    pub fn new(picture: &RgbImage, location: &GridLocation) -> Self {
        const TILE: usize = RectifiedGrid::TILE;
        let side = location.size() + 2;
        let view = |tile: Frame| {
            narrowed::<TILE>(picture, &tile)
                .unwrap_or_else(|| (tile, sample::<TILE>(picture, &tile)))
        };
        let (tiles, colours): (Vec<_>, Vec<_>) =
            location.padded().tiles().into_iter().map(view).unzip();
        // Clear of the walls, and mostly of the digit.
        let spots = [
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
        let backgrounds: Vec<_> = colours
            .iter()
            .map(|tile| median_colour(spots.iter().map(|(y, x)| tile[y * TILE + x])))
            .collect();
        let ground = median_colour(inner(side).map(|tile| backgrounds[tile]));
        let middle_rows =
            inner(side).flat_map(|tile| colours[tile][TILE * TILE / 2..][..TILE].windows(2));
        let contrast = quantile(middle_rows.map(|pair| (pair[1] - pair[0]).amax()), 0.95);
        // A dark theme then looks like a light one.
        let gain = if is_dark(ground) { 1.0 } else { -1.0 } / (1.0 + LINEAR_SHARE * contrast);
        let pressed = |level: f32| (((1.0 + level.abs()).sqrt() - 1.0) / 2.0).copysign(level);
        let mut samples = vec![[0.0, 0.0, 0.0, 1.0]; (side * TILE).pow(2)];
        for (nth, (tile, colours)) in tiles.iter().zip(&colours).enumerate() {
            let is_whole = tile.is_within(picture);
            for (y, row) in colours.chunks_exact(TILE).enumerate() {
                let first = ((nth / side * TILE + y) * side + nth % side) * TILE;
                for (x, (sample, colour)) in samples[first..].iter_mut().zip(row).enumerate() {
                    let offset = || {
                        (Point::new(x as f32, y as f32).add_scalar(0.5) / TILE as f32)
                            .add_scalar(-0.5)
                    };
                    if is_whole || holds(picture, tile.at(offset())) {
                        *sample = (luma_chroma(colour - ground) * gain)
                            .push(0.0)
                            .map(pressed)
                            .into();
                    }
                }
            }
        }
        Self {
            side,
            tiles,
            backgrounds,
            samples,
        }
    }

    /// The tile of each of the grid's own cells, by rows.
    pub fn cell_tiles(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        inner(self.side)
    }

    /// The samples without the ring.
    pub fn cell_samples(&self) -> Vec<f32> {
        let width = self.side * Self::TILE;
        let within = Self::TILE..width - Self::TILE;
        let rows = within
            .clone()
            .map(|y| self.samples[y * width..][within.clone()].as_flattened());
        rows.collect::<Vec<_>>().concat()
    }

    /// Whether most of the cells are dark.
    pub fn is_dark(&self) -> bool {
        is_dark(median_colour(
            inner(self.side).map(|tile| self.backgrounds[tile]),
        ))
    }
}

/// The tiles that are not in the ring.
fn inner(side: usize) -> impl Iterator<Item = usize> + Clone {
    (1..side - 1).flat_map(move |row| row * side + 1..(row + 1) * side - 1)
}

fn is_dark(ground: ColourVector) -> bool {
    luma_chroma(ground).x < 110.0
}
