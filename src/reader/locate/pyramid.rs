//! A reduced grey copy of the picture, in which grids are looked for.

use image::{GrayImage, RgbImage};
use multiversion::multiversion;

use crate::geometry::Point;

/// No board can be made out in fewer pixels than this each way.
const SMALLEST_SIDE: usize = 32;

pub(super) struct Pyramid {
    /// The copy itself, then each half the size of the last.
    halvings: Vec<GrayImage>,
    /// Picture pixels to one of the copy's.
    pub downscale: f32,
}

impl Pyramid {
    pub fn new(picture: &RgbImage, shrink: usize) -> Option<Self> {
        let grey = shrunk(picture, shrink)?;
        let halvings = std::iter::successors(Some(grey), halved).collect();
        Some(Self {
            halvings,
            downscale: shrink as f32,
        })
    }

    pub fn base(&self) -> &GrayImage {
        &self.halvings[0]
    }

    pub fn size(&self) -> Point {
        Point::new(self.base().width() as f32, self.base().height() as f32)
    }

    /// Reads the brightness at points `spacing` pixels apart, without skipping the lines between.
    pub fn sampler(&self, spacing: f32) -> Sampler<'_> {
        let halvings = ((spacing * 1.25).log2() as usize).min(self.halvings.len() - 1);
        Sampler {
            grey: &self.halvings[halvings],
            scale: 0.5_f32.powi(halvings as i32),
        }
    }
}

pub(super) struct Sampler<'a> {
    grey: &'a GrayImage,
    scale: f32,
}

impl Sampler<'_> {
    /// Evenly spaced levels, starting at `from` and stopping a step short of `to`.
    /// Fixed point, because turning floats into indices is most of the cost of locating.
    #[inline]
    pub fn along<const N: usize>(&self, from: Point, to: Point) -> [f32; N] {
        const ONE: i32 = 1 << 8;
        let fixed = |value: f32| (value * self.scale * ONE as f32).clamp(-1e8, 1e8) as i32;
        let (levels, width) = (self.grey.as_raw(), self.grey.width() as usize);
        let last = |side: u32| (side as i32 - 1) * ONE - 1;
        let (last_x, last_y) = (last(self.grey.width()), last(self.grey.height()));
        let (first, step) = (
            from.map(fixed).add_scalar(-ONE / 2),
            ((to - from) / N as f32).map(fixed),
        );
        let mut found = [0.0; N];
        for (nth, level) in found.iter_mut().enumerate() {
            let x = (first.x + step.x * nth as i32).clamp(0, last_x);
            let y = (first.y + step.y * nth as i32).clamp(0, last_y);
            let blend = |a: i32, b: i32, at: i32| a * ONE + (b - a) * (at % ONE);
            let block = &levels[(y / ONE) as usize * width + (x / ONE) as usize..][..width + 2];
            let across = |row: usize| blend(block[row].into(), block[row + 1].into(), x);
            *level = blend(across(0), across(width), y) as f32 / (ONE * ONE) as f32;
        }
        found
    }
}

/// Averages blocks and drops colour in one sweep. The `image` crate's two steps take several times
/// as long as all the rest of locating.
#[multiversion(targets("x86_64+avx2"))]
fn shrunk(picture: &RgbImage, shrink: usize) -> Option<GrayImage> {
    let (width, height) = (
        picture.width() as usize / shrink,
        picture.height() as usize / shrink,
    );
    if width.min(height) < SMALLEST_SIDE {
        return None;
    }
    let row_length = picture.width() as usize * 3;
    let scale = (1 << 24) / (shrink * shrink * 8) as u32;
    let mut levels = vec![0; width * height];
    let mut columns = vec![0_u32; picture.width() as usize];
    for (levels, band) in levels
        .chunks_exact_mut(width)
        .zip(picture.as_raw().chunks_exact(row_length * shrink))
    {
        columns.fill(0);
        for row in band.chunks_exact(row_length) {
            for (sum, &[red, green, blue]) in columns.iter_mut().zip(row.as_chunks().0) {
                *sum += u32::from(2 * u16::from(red) + 5 * u16::from(green) + u16::from(blue));
            }
        }
        // Sums from every column on, though only each block's first is used, since those vectorise.
        let mut blocks = columns.clone();
        for offset in 1..shrink {
            blocks
                .iter_mut()
                .zip(&columns[offset..])
                .for_each(|(sum, column)| *sum += column);
        }
        blocks
            .iter_mut()
            .for_each(|sum| *sum = (*sum * scale) >> 24);
        levels
            .iter_mut()
            .zip(blocks.iter().step_by(shrink))
            .for_each(|(level, &mean)| *level = mean as u8);
    }
    GrayImage::from_raw(width as u32, height as u32, levels)
}

fn halved(grey: &GrayImage) -> Option<GrayImage> {
    let (width, height) = (grey.width() as usize, grey.height() as usize);
    if width.min(height) < 2 * SMALLEST_SIDE {
        return None;
    }
    let mut levels = Vec::with_capacity(width * height / 4);
    for rows in grey.as_raw().chunks_exact(2 * width) {
        let (upper, lower) = rows.split_at(width);
        let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
        levels.extend(blocks.map(|(&[a, b], &[c, d])| {
            ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d)) / 4) as u8
        }));
    }
    GrayImage::from_raw(grey.width() / 2, grey.height() / 2, levels)
}
