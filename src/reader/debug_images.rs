//! Draws each stage of the reader, for `--debug-dir`.

use image::{DynamicImage, Rgb, RgbImage};
use imageproc::drawing::draw_line_segment_mut;

use super::decide::CellContent;
use super::grid_reading::GridReading;
use super::locate::{GridLocation, Pass};
use super::sample::Patch;
use crate::geometry::Point;

const GREEN: Rgb<u8> = Rgb([0, 190, 60]);
const ORANGE: Rgb<u8> = Rgb([255, 150, 0]);
const RED: Rgb<u8> = Rgb([230, 0, 40]);
const GREY: Rgb<u8> = Rgb([200, 200, 200]);

/// A name for the file, and an image of one stage.
pub(crate) type DebugImage = (String, RgbImage);

pub(super) struct DebugImages<'a> {
    image: &'a RgbImage,
    images: Vec<DebugImage>,
}

impl<'a> DebugImages<'a> {
    pub fn new(image: &'a RgbImage) -> Self {
        Self {
            image,
            images: Vec::new(),
        }
    }

    /// Adds the binary mask, and the outline of each grid that was classified. The first is green.
    pub fn add_pass(&mut self, pass: &Pass, grids: &[GridLocation]) {
        self.add(
            "contours",
            DynamicImage::from(pass.mask.as_ref().clone()).into_rgb8(),
        );
        let mut image = self.image.clone();
        for (rank, grid) in grids.iter().enumerate().rev() {
            draw_outline(
                &mut image,
                grid.outline(),
                if rank == 0 { GREEN } else { ORANGE },
            );
        }
        self.add("grids", image);
    }

    /// Adds the cells of a grid that was kept, and what the glyph network was shown of each.
    pub fn add_reading(&mut self, reading: &GridReading) {
        self.add("cells", with_cells(self.image.clone(), &reading.location));
        self.add("patches", patches(reading));
    }

    pub fn finish(self) -> Vec<DebugImage> {
        self.images
    }

    fn add(&mut self, name: &str, image: RgbImage) {
        self.images
            .push((format!("{:02}-{name}", self.images.len() + 1), image));
    }
}

fn with_cells(mut image: RgbImage, location: &GridLocation) -> RgbImage {
    for frame in location.frames() {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        draw_outline(
            &mut image,
            corners.map(|(x, y)| frame.at(Point::new(x, y) * 0.45)),
            RED,
        );
    }
    image
}

fn draw_outline(image: &mut RgbImage, corners: [Point; 4], colour: Rgb<u8>) {
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        draw_line_segment_mut(image, (from.x, from.y), (to.x, to.y), colour);
    }
}

/// Each patch, framed in green for a clear digit, grey for a clear blank, orange for an unclear cell
/// and red for an unknown one.
fn patches(reading: &GridReading) -> RgbImage {
    const ZOOM: usize = 2;
    const TILE: usize = Patch::SIDE + 2;
    let size = reading.evidence.size;
    let side = (size * TILE * ZOOM) as u32;
    RgbImage::from_fn(side, side, |x, y| {
        let (x, y) = (x as usize / ZOOM, y as usize / ZOOM);
        let index = y / TILE * size + x / TILE;
        let cell = &reading.evidence.cells[index];
        match (x % TILE, y % TILE, &reading.patches[index]) {
            (x @ 1..=Patch::SIDE, y @ 1..=Patch::SIDE, Some(patch)) => {
                Rgb([(220.0 - 200.0 * patch.samples[(y - 1) * Patch::SIDE + x - 1]) as u8; 3])
            }
            (1..=Patch::SIDE, 1..=Patch::SIDE, None) => Rgb([255; 3]),
            _ => match cell.best() {
                CellContent::Unknown => RED,
                _ if !cell.is_clear() => ORANGE,
                CellContent::Digit(_) => GREEN,
                CellContent::Blank => GREY,
            },
        }
    })
}
