//! A reduced grey copy of the picture, in which grids are looked for.

use image::{GrayImage, RgbImage};

use crate::vision::Point;

/// No board can be made out in fewer pixels than this each way.
const SMALLEST_SIDE: usize = 32;

pub(super) struct SmallCopy {
    /// The copy itself, then each half the size of the last.
    halvings: Vec<GrayImage>,
    /// Picture pixels to one of the copy's.
    pub shrink: f32,
}

impl SmallCopy {
    pub fn new(picture: &RgbImage, shrink: usize) -> Option<Self> {
        let grey = shrunk(picture, shrink)?;
        let halvings = std::iter::successors(Some(grey), halved).collect();
        Some(Self {
            halvings,
            shrink: shrink as f32,
        })
    }

    pub fn grey(&self) -> &GrayImage {
        &self.halvings[0]
    }

    pub fn size(&self) -> Point {
        Point::new(self.grey().width() as f32, self.grey().height() as f32)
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
fn shrunk(picture: &RgbImage, shrink: usize) -> Option<GrayImage> {
    let (width, height) = (
        picture.width() as usize / shrink,
        picture.height() as usize / shrink,
    );
    if width.min(height) < SMALLEST_SIDE {
        return None;
    }
    let row_length = picture.width() as usize * 3;
    let scale = 1.0 / (shrink * shrink * 8) as f32;
    let mut levels = Vec::with_capacity(width * height);
    let mut columns = vec![0_u16; row_length];
    for band in picture.as_raw().chunks_exact(row_length * shrink) {
        columns.fill(0);
        for row in band.chunks_exact(row_length) {
            for (sum, &level) in columns.iter_mut().zip(row) {
                *sum += u16::from(level);
            }
        }
        levels.extend(
            columns
                .as_chunks::<3>()
                .0
                .chunks_exact(shrink)
                .map(|block| {
                    let brightness = |&[red, green, blue]: &[u16; 3]| {
                        2 * u32::from(red) + 5 * u32::from(green) + u32::from(blue)
                    };
                    (block.iter().map(brightness).sum::<u32>() as f32 * scale) as u8
                }),
        );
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
