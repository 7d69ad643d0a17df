//! Resamples a [`Frame`] of an image into a small square.
//!
//! Screenshots take a fast separable box filter, and photos take supersampled bilinear
//! interpolation. Both use fixed-point arithmetic, which is much faster here than floating point.

use std::array;

use image::RgbImage;

use super::ColourVector;
use crate::geometry::{Frame, Point};

/// The slope below which the sides of a frame count as horizontal and vertical.
const MAX_ALIGNED_SLOPE: f32 = 0.015;
/// The sum of a box filter's weights: 1 in fixed point.
const WEIGHT_SUM: u16 = 256;
/// The most points along each axis that are averaged into one sample of a tilted frame.
const MAX_TAPS: usize = 3;

/// Returns `SIDE` by `SIDE` colours from inside `frame`, in row-major order. Beyond the image, its
/// edge pixels are repeated.
pub(super) fn resample<const SIDE: usize>(image: &RgbImage, frame: &Frame) -> Vec<ColourVector> {
    let is_axis_aligned = frame.across.y.abs() < MAX_ALIGNED_SLOPE * frame.across.x
        && frame.down.x.abs() < MAX_ALIGNED_SLOPE * frame.down.y;
    if is_axis_aligned {
        resample_aligned::<SIDE>(image, frame)
    } else {
        resample_tilted::<SIDE>(image, frame)
    }
}

/// Filters vertically and then horizontally. Every pixel contributes, so no thin line is lost.
fn resample_aligned<const SIDE: usize>(image: &RgbImage, frame: &Frame) -> Vec<ColourVector> {
    let columns = BoxFilter::<SIDE>::new(frame.centre.x, frame.across.x, image.width());
    let rows = BoxFilter::<SIDE>::new(frame.centre.y, frame.down.y, image.height());
    let (left, right) = (columns.starts[0], columns.starts[SIDE - 1] + columns.taps);
    let mut column_sums = vec![0_u16; 3 * (right - left)];
    let mut colours = Vec::with_capacity(SIDE * SIDE);
    for (top, weights) in rows.windows() {
        column_sums.fill(0);
        for (y, &weight) in (top..).zip(weights).filter(|(_, weight)| **weight > 0) {
            let row = &image.as_raw()[3 * (y * image.width() as usize + left)..];
            for (sum, &level) in column_sums.iter_mut().zip(row) {
                *sum += weight * u16::from(level);
            }
        }
        let pixels = column_sums.as_chunks::<3>().0;
        for (start, weights) in columns.windows() {
            colours.push(weighted_colour(&pixels[start - left..], weights));
        }
    }
    colours
}

/// The horizontal pass for one sample. It also undoes the fixed-point scale of both passes.
#[inline]
fn weighted_colour(pixels: &[[u16; 3]], weights: &[u16]) -> ColourVector {
    let (mut red, mut green, mut blue) = (0, 0, 0);
    for (pixel, &weight) in pixels.iter().zip(weights) {
        red += u32::from(pixel[0]) * u32::from(weight);
        green += u32::from(pixel[1]) * u32::from(weight);
        blue += u32::from(pixel[2]) * u32::from(weight);
    }
    // Processors convert signed integers to floats faster than unsigned ones.
    let level = |total: u32| total as i32 as f32 / f32::from(WEIGHT_SUM).powi(2);
    ColourVector::new(level(red), level(green), level(blue))
}

/// Which pixels each of `SIDE` samples along one axis covers, and how much of each.
struct BoxFilter<const SIDE: usize> {
    /// The first pixel of each sample.
    starts: [usize; SIDE],
    /// The number of weights for each sample.
    taps: usize,
    weights: Vec<u16>,
}

impl<const SIDE: usize> BoxFilter<SIDE> {
    /// The samples cover `extent` pixels around `centre`, on an axis of `length` pixels.
    fn new(centre: f32, extent: f32, length: u32) -> Self {
        let spacing = extent / SIDE as f32;
        // When upsampling, a box one pixel wide interpolates linearly.
        let width = spacing.clamp(1.0, length as f32);
        let taps = (width as usize + 2).min(length as usize);
        let mut weights = Vec::with_capacity(SIDE * taps);
        let starts = array::from_fn(|sample| {
            let box_start = (centre + spacing * (sample as f32 + 0.5) - (extent + width) / 2.0)
                .min(length as f32 - width)
                .max(0.0);
            let start = (box_start as usize).min(length as usize - taps);
            // Differences of rounded running totals add up to exactly `WEIGHT_SUM`.
            let weight_before = |pixel: usize| {
                let covered = ((pixel as f32 - box_start) / width).clamp(0.0, 1.0);
                (covered * f32::from(WEIGHT_SUM) + 0.5) as u16
            };
            for pixel in start..start + taps {
                weights.push(weight_before(pixel + 1) - weight_before(pixel));
            }
            start
        });
        Self {
            starts,
            taps,
            weights,
        }
    }

    /// The first pixel and the weights of each sample.
    #[inline]
    fn windows(&self) -> impl Iterator<Item = (usize, &[u16])> {
        let weights = self.weights.chunks_exact(self.taps);
        self.starts.iter().copied().zip(weights)
    }
}

fn resample_tilted<const SIDE: usize>(image: &RgbImage, frame: &Frame) -> Vec<ColourVector> {
    let spacing = frame.across.norm().max(frame.down.norm()) / SIDE as f32;
    // Bilinear interpolation covers two pixels along each axis.
    let taps = ((spacing / 2.0).ceil() as usize).clamp(1, MAX_TAPS);
    let step_across = frame.across / (SIDE * taps) as f32;
    let step_down = frame.down / (SIDE * taps) as f32;
    let first = frame.at(Point::repeat(-0.5)) + (step_across + step_down) / 2.0;
    let mut colours = vec![ColourVector::zeros(); SIDE * SIDE];
    for y in 0..SIDE * taps {
        let mut point = first + step_down * y as f32;
        for colour in &mut colours[y / taps * SIDE..][..SIDE] {
            for _ in 0..taps {
                *colour += bilinear(image, point) * (1.0 / (taps * taps) as f32);
                point += step_across;
            }
        }
    }
    colours
}

#[inline(always)]
fn bilinear(image: &RgbImage, point: Point) -> ColourVector {
    /// One pixel in fixed point.
    const ONE: u64 = 16;
    let to_fixed = |coordinate: f32, length: u32| {
        let max = (length as i32 - 1) * ONE as i32 - 1;
        (((coordinate - 0.5) * ONE as f32) as i32).clamp(0, max) as u64
    };
    let x = to_fixed(point.x, image.width());
    let y = to_fixed(point.y, image.height());
    let width = image.width() as usize;
    let top_left = (y / ONE) as usize * width + (x / ONE) as usize;
    let pixels = &image.as_raw().as_chunks::<3>().0[top_left..][..width + 2];
    // With the channels packed into one integer, one multiplication scales all three.
    let packed = |index: usize| {
        let [red, green, blue] = pixels[index];
        u64::from(red) | u64::from(green) << 16 | u64::from(blue) << 32
    };
    let lerp = |from: u64, to: u64, at: u64| from * (ONE - at % ONE) + to * (at % ONE);
    let top = lerp(packed(0), packed(1), x);
    let bottom = lerp(packed(width), packed(width + 1), x);
    let sum = lerp(top, bottom, y);
    let level = |shift: u32| f32::from((sum >> shift) as u16) / (ONE * ONE) as f32;
    ColourVector::new(level(0), level(16), level(32))
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    fn square(centre: f32, side: f32) -> Frame {
        Frame {
            centre: Point::repeat(centre),
            across: Point::x() * side,
            down: Point::y() * side,
        }
    }

    #[test]
    fn a_thin_line_keeps_its_weight_wherever_it_falls() {
        for line in 20..40 {
            let image =
                RgbImage::from_fn(100, 100, |x, _| Rgb([if x == line { 200 } else { 0 }; 3]));
            let row = &resample::<16>(&image, &square(50.0, 88.0))[..16];
            let total: f32 = row.iter().map(|colour| colour.x * 5.5).sum();
            assert!((total - 200.0).abs() < 6.0, "{total} for x = {line}");
        }
    }

    #[test]
    fn both_methods_agree_inside_and_outside_the_image() {
        let ramp = RgbImage::from_fn(60, 60, |x, y| Rgb([4 * x as u8, 4 * y as u8, 9]));
        for (centre, side) in [(30.0, 8.0), (30.0, 40.0), (55.0, 30.0), (-90.0, 20.0)] {
            let frame = square(centre, side);
            let mut pairs = std::iter::zip(
                resample_aligned::<8>(&ramp, &frame),
                resample_tilted::<8>(&ramp, &frame),
            );
            assert!(pairs.all(|(a, b)| (a - b).amax() < 7.0), "{frame:?}");
        }
    }
}
