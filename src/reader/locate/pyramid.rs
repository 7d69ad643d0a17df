//! An image pyramid: downscaled greyscale copies of the image, in which grids are located.

use image::{GrayImage, RgbImage};
use multiversion::multiversion;

use crate::geometry::Point;

/// The shortest side of an image in which a board can be found, in pixels.
const MIN_SIDE: usize = 32;

pub(super) struct Pyramid {
    /// The base, and then copies that are each half as wide and high as the one before.
    octaves: Vec<GrayImage>,
    /// The width of one pixel of the base, in pixels of the original image.
    pub downscale: f32,
}

impl Pyramid {
    /// Returns `None` if the base would be too small to show a board.
    pub fn new(image: &RgbImage, downscale: usize) -> Option<Self> {
        let base = downscale_to_grey(image, downscale)?;
        Some(Self {
            octaves: std::iter::successors(Some(base), halve).collect(),
            downscale: downscale as f32,
        })
    }

    /// The largest copy. Contours and proposals are in its coordinates.
    pub fn base(&self) -> &GrayImage {
        &self.octaves[0]
    }

    /// The width and height of the base.
    pub fn size(&self) -> Point {
        Point::new(self.base().width() as f32, self.base().height() as f32)
    }

    /// Chooses the copy in which samples that are `spacing` base pixels apart miss no thin line.
    pub fn sampler(&self, spacing: f32) -> OctaveSampler<'_> {
        let octave = ((spacing * 1.25).log2() as usize).min(self.octaves.len() - 1);
        OctaveSampler {
            image: &self.octaves[octave],
            scale: 0.5_f32.powi(octave as i32),
        }
    }
}

/// Samples one copy of a [`Pyramid`] at points that are given in the coordinates of the base.
pub(super) struct OctaveSampler<'a> {
    image: &'a GrayImage,
    scale: f32,
}

impl OctaveSampler<'_> {
    /// Interpolates `N` evenly spaced grey levels from `from` up to, but not including, `to`.
    ///
    /// It uses fixed point, because converting floats to indices would be most of the cost of
    /// locating a grid.
    #[inline]
    pub fn sample_line<const N: usize>(&self, from: Point, to: Point) -> [f32; N] {
        const ONE: i32 = 1 << 8;
        let to_fixed = |value: f32| (value * self.scale * ONE as f32).clamp(-1e8, 1e8) as i32;
        let max_coordinate = |length: u32| (length as i32 - 1) * ONE - 1;
        let lerp = |from: i32, to: i32, at: i32| from * ONE + (to - from) * (at % ONE);
        let (pixels, width) = (self.image.as_raw(), self.image.width() as usize);
        let max_x = max_coordinate(self.image.width());
        let max_y = max_coordinate(self.image.height());
        let start = from.map(to_fixed).add_scalar(-ONE / 2);
        let step = ((to - from) / N as f32).map(to_fixed);
        let mut samples = [0.0; N];
        for (index, sample) in samples.iter_mut().enumerate() {
            let x = (start.x + step.x * index as i32).clamp(0, max_x);
            let y = (start.y + step.y * index as i32).clamp(0, max_y);
            let pixels = &pixels[(y / ONE) as usize * width + (x / ONE) as usize..][..width + 2];
            let top = lerp(pixels[0].into(), pixels[1].into(), x);
            let bottom = lerp(pixels[width].into(), pixels[width + 1].into(), x);
            *sample = lerp(top, bottom, y) as f32 / (ONE * ONE) as f32;
        }
        samples
    }
}

/// Averages blocks of `factor` by `factor` pixels and converts them to grey, in one pass. Doing
/// this in two steps with the `image` crate takes several times as long as all the rest of
/// locating.
#[multiversion(targets("x86_64+avx2"))]
fn downscale_to_grey(image: &RgbImage, factor: usize) -> Option<GrayImage> {
    let width = image.width() as usize / factor;
    let height = image.height() as usize / factor;
    if width.min(height) < MIN_SIDE {
        return None;
    }
    let row_length = image.width() as usize * 3;
    // The reciprocal of a block's total weight, in fixed point. The luma weights add up to 8.
    let reciprocal = (1 << 24) / (factor * factor * 8) as u32;
    let mut levels = vec![0; width * height];
    let mut column_sums = vec![0_u32; image.width() as usize];
    let strips = image.as_raw().chunks_exact(row_length * factor);
    for (levels, strip) in levels.chunks_exact_mut(width).zip(strips) {
        column_sums.fill(0);
        for row in strip.chunks_exact(row_length) {
            for (sum, &[red, green, blue]) in column_sums.iter_mut().zip(row.as_chunks().0) {
                *sum += u32::from(2 * u16::from(red) + 5 * u16::from(green) + u16::from(blue));
            }
        }
        // A block is summed at every column, although most are not used, because that vectorises.
        let mut blocks = column_sums.clone();
        for offset in 1..factor {
            for (block, column) in blocks.iter_mut().zip(&column_sums[offset..]) {
                *block += column;
            }
        }
        for block in &mut blocks {
            *block = (*block * reciprocal) >> 24;
        }
        for (level, &mean) in levels.iter_mut().zip(blocks.iter().step_by(factor)) {
            *level = mean as u8;
        }
    }
    GrayImage::from_raw(width as u32, height as u32, levels)
}

/// Averages blocks of 2×2 pixels. Returns `None` if the result would be too small.
fn halve(image: &GrayImage) -> Option<GrayImage> {
    let (width, height) = (image.width() as usize, image.height() as usize);
    if width.min(height) < 2 * MIN_SIDE {
        return None;
    }
    let mut levels = Vec::with_capacity(width * height / 4);
    for rows in image.as_raw().chunks_exact(2 * width) {
        let (upper, lower) = rows.split_at(width);
        let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
        levels.extend(blocks.map(|(&[a, b], &[c, d])| {
            ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d)) / 4) as u8
        }));
    }
    GrayImage::from_raw(image.width() / 2, image.height() / 2, levels)
}
