//! Pictures of each stage of a reading, for `--debug-dir`.

use image::{DynamicImage, Rgb, RgbImage};
use imageproc::drawing::draw_line_segment_mut;

use super::candidate::Candidate;
use super::sheet::{CLEAR, Sheet};
use crate::ocr::Symbol;
use crate::vision::{Content, Grid, GridLocation, Pass, Patch, Point};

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

    /// The pixels whose contours were followed, and the outline of each grid that was read.
    pub fn add_pass(&mut self, pass: &Pass, grids: &[Grid]) {
        self.add(
            "contours",
            DynamicImage::from(pass.mask.clone()).into_rgb8(),
        );
        let mut picture = self.picture.clone();
        for (rank, grid) in grids.iter().enumerate().rev() {
            draw_outline(
                &mut picture,
                grid.location.outline(),
                if rank == 0 { GREEN } else { ORANGE },
            );
        }
        self.add("grids", picture);
    }

    /// The cells of a chosen grid, and what the reader was shown of each.
    pub fn add_candidate(&mut self, candidate: &Candidate) {
        self.add(
            "cells",
            with_cells(self.picture.clone(), &candidate.grid.location),
        );
        self.add("patches", patches(&candidate.sheet));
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

/// Each patch, framed in green for a clear digit, grey for a clear blank, orange or red for doubt.
fn patches(sheet: &Sheet) -> RgbImage {
    const ZOOM: usize = 2;
    const TILE: usize = Patch::SIDE + 2;
    let side = (sheet.size * TILE * ZOOM) as u32;
    RgbImage::from_fn(side, side, |x, y| {
        let (x, y) = (x as usize / ZOOM, y as usize / ZOOM);
        let cell = y / TILE * sheet.size + x / TILE;
        let reading = &sheet.readings[cell];
        match (x % TILE, y % TILE, &sheet.images[cell].content) {
            (x @ 1..=Patch::SIDE, y @ 1..=Patch::SIDE, Content::Marked(patch, _)) => {
                Rgb([(220.0 - 200.0 * patch.ink[(y - 1) * Patch::SIDE + x - 1]) as u8; 3])
            }
            (1..=Patch::SIDE, 1..=Patch::SIDE, _) => Rgb([255; 3]),
            _ => match reading.best() {
                Symbol::Unreadable => RED,
                _ if reading.confidence() < CLEAR => ORANGE,
                Symbol::Digit(_) => GREEN,
                Symbol::Blank => GREY,
            },
        }
    })
}
