//! Resampling a part of a picture into a small square.

use image::RgbImage;

use crate::geometry::{Frame, Point};
use crate::reader::statistics::median;

/// Red, green and blue, from 0 to 255.
pub type ColourVector = nalgebra::Vector3<f32>;

/// A frame whose sides lean by less than this share of their length is sampled as if upright.
const UPRIGHT: f32 = 0.015;
/// The weights of a sample's pixels along one axis add up to this. Whole numbers are much the faster.
const WHOLE: u16 = 256;
/// A tilted sample is the mean of at most this many points each way.
const MOST_TAPS: usize = 3;

/// Brightness, then red and blue against it. Compression smears the last two far more than the first.
pub fn luma_chroma(colour: ColourVector) -> ColourVector {
    let brightness = colour.dot(&ColourVector::new(0.3, 0.59, 0.11));
    ColourVector::new(
        brightness,
        (colour.x - brightness) / 2.0,
        (colour.z - brightness) / 2.0,
    )
}

/// `SIDE` by `SIDE` colours from inside `frame`, by rows. The picture's edge extends outwards.
pub(super) fn sample<const SIDE: usize>(picture: &RgbImage, frame: &Frame) -> Vec<ColourVector> {
    let is_upright = frame.across.y.abs() < UPRIGHT * frame.across.x
        && frame.down.x.abs() < UPRIGHT * frame.down.y;
    if is_upright {
        sample_upright::<SIDE>(picture, frame)
    } else {
        sample_tilted::<SIDE>(picture, frame)
    }
}

/// Averages every pixel, down and then across, so that a hairline keeps its weight.
fn sample_upright<const SIDE: usize>(picture: &RgbImage, frame: &Frame) -> Vec<ColourVector> {
    let columns = Footprints::<SIDE>::new(frame.centre.x, frame.across.x, picture.width());
    let rows = Footprints::<SIDE>::new(frame.centre.y, frame.down.y, picture.height());
    let (left, right) = (columns.firsts[0], columns.firsts[SIDE - 1] + columns.length);
    let mut sums = vec![0_u16; 3 * (right - left)];
    let mut colours = Vec::with_capacity(SIDE * SIDE);
    for (top, weights) in rows.iter() {
        sums.fill(0);
        for (y, &weight) in (top..).zip(weights).filter(|(_, weight)| **weight > 0) {
            let row = &picture.as_raw()[3 * (y * picture.width() as usize + left)..];
            sums.iter_mut()
                .zip(row)
                .for_each(|(sum, &level)| *sum += weight * u16::from(level));
        }
        colours.extend(columns.iter().map(|(first, weights)| {
            let mut total = [0_u32; 3];
            for (sum, &weight) in sums.as_chunks::<3>().0[first - left..].iter().zip(weights) {
                total = [0, 1, 2]
                    .map(|channel| total[channel] + u32::from(sum[channel]) * u32::from(weight));
            }
            ColourVector::from(total.map(|level| level as i32 as f32)) / f32::from(WHOLE).powi(2)
        }));
    }
    colours
}

/// Which pixels each sample along an axis covers, and how much of each.
struct Footprints<const SIDE: usize> {
    firsts: [usize; SIDE],
    /// Weights for each sample.
    length: usize,
    weights: Vec<u16>,
}

impl<const SIDE: usize> Footprints<SIDE> {
    fn new(centre: f32, extent: f32, pixels: u32) -> Self {
        let spacing = extent / SIDE as f32;
        // A footprint of one pixel interpolates between two.
        let width = spacing.clamp(1.0, pixels as f32);
        let length = (width as usize + 2).min(pixels as usize);
        let mut weights = Vec::with_capacity(SIDE * length);
        let firsts = std::array::from_fn(|nth| {
            let start = (centre + spacing * (nth as f32 + 0.5) - (extent + width) / 2.0)
                .min(pixels as f32 - width)
                .max(0.0);
            let first = (start as usize).min(pixels as usize - length);
            let before = |pixel: usize| {
                (((pixel as f32 - start) / width).clamp(0.0, 1.0) * f32::from(WHOLE) + 0.5) as u16
            };
            weights.extend((first..first + length).map(|pixel| before(pixel + 1) - before(pixel)));
            first
        });
        Self {
            firsts,
            length,
            weights,
        }
    }

    fn iter(&self) -> impl Iterator<Item = (usize, &[u16])> {
        self.firsts
            .into_iter()
            .zip(self.weights.chunks_exact(self.length))
    }
}

fn sample_tilted<const SIDE: usize>(picture: &RgbImage, frame: &Frame) -> Vec<ColourVector> {
    // Each point blends two pixels each way.
    let spacing = frame.across.norm().max(frame.down.norm()) / SIDE as f32;
    let taps = ((spacing / 2.0).ceil() as usize).clamp(1, MOST_TAPS);
    let (across, down) = (
        frame.across / (SIDE * taps) as f32,
        frame.down / (SIDE * taps) as f32,
    );
    let first = frame.at(Point::repeat(-0.5)) + (across + down) / 2.0;
    let mut colours = vec![ColourVector::zeros(); SIDE * SIDE];
    for y in 0..SIDE * taps {
        let mut point = first + down * y as f32;
        for colour in &mut colours[y / taps * SIDE..][..SIDE] {
            for _ in 0..taps {
                *colour += interpolate(picture, point) * (1.0 / (taps * taps) as f32);
                point += across;
            }
        }
    }
    colours
}

#[inline]
fn interpolate(picture: &RgbImage, point: Point) -> ColourVector {
    const STEPS: u64 = 16;
    let fixed = |at: f32, side: u32| {
        (((at - 0.5) * STEPS as f32) as i32).clamp(0, (side as i32 - 1) * STEPS as i32 - 1) as u64
    };
    let (x, y, width) = (
        fixed(point.x, picture.width()),
        fixed(point.y, picture.height()),
        picture.width() as usize,
    );
    let block = &picture.as_raw().as_chunks::<3>().0
        [(y / STEPS) as usize * width + (x / STEPS) as usize..][..width + 2];
    // Three channels side by side in one number, so that one multiplication serves them all.
    let packed = |at: usize| {
        u64::from(block[at][0]) | u64::from(block[at][1]) << 16 | u64::from(block[at][2]) << 32
    };
    let blend = |near: u64, far: u64, at: u64| near * (STEPS - at % STEPS) + far * (at % STEPS);
    let sum = blend(
        blend(packed(0), packed(1), x),
        blend(packed(width), packed(width + 1), x),
        y,
    );
    ColourVector::from([0, 16, 32].map(|shift| f32::from((sum >> shift) as u16)))
        / (STEPS * STEPS) as f32
}

/// The middle value of each channel.
pub fn median_colour(colours: impl Iterator<Item = ColourVector> + Clone) -> ColourVector {
    ColourVector::from_fn(|channel, _| median(colours.clone().map(|colour| colour[channel])))
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    fn square(centre: f32, side: f32, lean: f32) -> Frame {
        Frame {
            centre: Point::repeat(centre),
            across: Point::new(side, lean),
            down: Point::new(-lean, side),
        }
    }

    #[test]
    fn a_hairline_keeps_its_weight_wherever_it_falls() {
        for line in 20..40 {
            let picture =
                RgbImage::from_fn(100, 100, |x, _| Rgb([if x == line { 200 } else { 0 }; 3]));
            let row = &sample::<16>(&picture, &square(50.0, 88.0, 0.0))[..16];
            let ink: f32 = row.iter().map(|colour| colour.x * 5.5).sum();
            assert!((ink - 200.0).abs() < 6.0, "{ink} at {line}");
        }
    }

    #[test]
    fn upright_and_tilted_sampling_agree_and_extend_the_edge() {
        let ramp = RgbImage::from_fn(60, 60, |x, y| Rgb([4 * x as u8, 4 * y as u8, 9]));
        for (centre, side) in [(30.0, 8.0), (30.0, 40.0), (55.0, 30.0), (-90.0, 20.0)] {
            let frame = square(centre, side, 0.0);
            let pairs = std::iter::zip(
                sample_upright::<8>(&ramp, &frame),
                sample_tilted::<8>(&ramp, &frame),
            );
            assert!(
                pairs.into_iter().all(|(a, b)| (a - b).amax() < 7.0),
                "{frame:?}"
            );
        }
    }
}
