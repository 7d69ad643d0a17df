//! Pictures of each stage of a reading, for `--debug-dir`.

use image::{DynamicImage, Rgb, RgbImage};
use imageproc::drawing::draw_line_segment_mut;

use super::decide::evidence::Symbol;
use super::reading::GridReading;
use crate::geometry::Point;
use crate::reader::locate::{GridLocation, Pass};
use crate::reader::sample::Patch;

const GREEN: Rgb<u8> = Rgb([0, 190, 60]);
const ORANGE: Rgb<u8> = Rgb([255, 150, 0]);
const RED: Rgb<u8> = Rgb([230, 0, 40]);
const GREY: Rgb<u8> = Rgb([200, 200, 200]);

/// A picture of one stage of a reading, and a name for its file.
pub(crate) type Stage = (String, RgbImage);

pub(super) struct Stages<'a> {
    picture: &'a RgbImage,
    stages: Vec<Stage>,
}

impl<'a> Stages<'a> {
    pub fn new(picture: &'a RgbImage) -> Self {
        Self {
            picture,
            stages: Vec::new(),
        }
    }

    /// The pixels whose contours were followed, and the outline of each grid that was surveyed.
    pub fn add_pass(&mut self, pass: &Pass, grids: &[GridLocation]) {
        self.add(
            "contours",
            DynamicImage::from(pass.mask.clone()).into_rgb8(),
        );
        let mut picture = self.picture.clone();
        for (rank, grid) in grids.iter().enumerate().rev() {
            draw_outline(
                &mut picture,
                grid.outline(),
                if rank == 0 { GREEN } else { ORANGE },
            );
        }
        self.add("grids", picture);
    }

    /// The cells of a chosen grid, and what the reader was shown of each.
    pub fn add_reading(&mut self, reading: &GridReading) {
        self.add("cells", with_cells(self.picture.clone(), &reading.location));
        self.add("patches", patches(reading));
    }

    pub fn finish(self) -> Vec<Stage> {
        self.stages
    }

    fn add(&mut self, name: &str, picture: RgbImage) {
        self.stages
            .push((format!("{:02}-{name}", self.stages.len() + 1), picture));
    }
}

fn with_cells(mut picture: RgbImage, location: &GridLocation) -> RgbImage {
    for frame in location.frames() {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        draw_outline(
            &mut picture,
            corners.map(|(x, y)| frame.at(Point::new(x, y) * 0.45)),
            RED,
        );
    }
    picture
}

fn draw_outline(picture: &mut RgbImage, corners: [Point; 4], colour: Rgb<u8>) {
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        draw_line_segment_mut(picture, (from.x, from.y), (to.x, to.y), colour);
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
                Symbol::Unknown => RED,
                _ if !cell.is_clear() => ORANGE,
                Symbol::Digit(_) => GREEN,
                Symbol::Blank => GREY,
            },
        }
    })
}
