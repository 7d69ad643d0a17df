//! Resampling a part of a picture into a small square.

use image::RgbImage;

use super::location::{Frame, Point};

/// Red, green and blue, from 0 to 255.
pub type Colour = nalgebra::Vector3<f32>;

/// Samples further apart than this many pixels would skip thin strokes, so they average a block.
const SPARSE: f32 = 1.6;
/// A block is averaged from at most this many pixels each way.
const MAX_TAPS: usize = 4;

/// `columns` by `rows` colours from inside `frame`, by rows. The picture's edge extends outwards.
pub(super) fn sample(
    picture: &RgbImage,
    frame: &Frame,
    columns: usize,
    rows: usize,
) -> Vec<Colour> {
    let (across, down) = (frame.across / columns as f32, frame.down / rows as f32);
    let first = frame.at(Point::repeat(-0.5)) + (across + down) / 2.0;
    let spacing = across.norm().max(down.norm());
    let source = Source::new(picture);
    let mut colours = Vec::with_capacity(columns * rows);
    for row in 0..rows {
        let start = first + down * row as f32;
        let points = (0..columns).map(|column| start + across * column as f32);
        if spacing < SPARSE {
            colours.extend(points.map(|point| source.interpolate(point)));
        } else {
            let block = Block::new(spacing);
            colours.extend(points.map(|point| source.average(point, block)));
        }
    }
    colours
}

/// The middle value of each channel.
pub(crate) fn median_colour(colours: impl Iterator<Item = Colour> + Clone) -> Colour {
    Colour::from_fn(|channel, _| median(colours.clone().map(|colour| colour[channel])))
}

/// The middle value, or 0 if there is none.
pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The value that `share` of them lie below, or 0 if there is none.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<_> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    let rank = (last as f32 * share).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

struct Source<'a> {
    pixels: &'a [[u8; 3]],
    width: usize,
    height: usize,
}

impl<'a> Source<'a> {
    fn new(picture: &'a RgbImage) -> Self {
        Self {
            pixels: picture.as_raw().as_chunks().0,
            width: picture.width() as usize,
            height: picture.height() as usize,
        }
    }

    fn row(&self, y: usize) -> &[[u8; 3]] {
        &self.pixels[y.min(self.height - 1) * self.width..][..self.width]
    }

    fn interpolate(&self, point: Point) -> Colour {
        /// Whole numbers are much the faster here.
        const ONE: u32 = 1 << 8;
        let fixed = |at: f32| ((at - 0.5) * ONE as f32) as u32;
        let (x, y) = (fixed(point.x), fixed(point.y));
        let (left, top) = ((x / ONE) as usize, (y / ONE) as usize);
        let (left, right) = (left.min(self.width - 1), (left + 1).min(self.width - 1));
        let blend = |row: &[[u8; 3]]| {
            Sum::of(row[left]).0 * u64::from(ONE - x % ONE)
                + Sum::of(row[right]).0 * u64::from(x % ONE)
        };
        let (upper, lower) = (
            Sum(blend(self.row(top))).colour(),
            Sum(blend(self.row(top + 1))).colour(),
        );
        upper.lerp(&lower, (y % ONE) as f32 / ONE as f32) / ONE as f32
    }

    fn average(&self, centre: Point, block: Block) -> Colour {
        let corner = centre.add_scalar(block.offset);
        let (left, top) = (corner.x as u32 as usize, corner.y as u32 as usize);
        let mut sum = 0;
        for y in 0..block.taps {
            let row = self.row(top + y * block.stride);
            for x in 0..block.taps {
                sum += Sum::of(row[(left + x * block.stride).min(self.width - 1)]).0;
            }
        }
        Sum(sum).colour() * block.weight
    }
}

/// The pixels that are averaged for one sample.
#[derive(Clone, Copy)]
struct Block {
    taps: usize,
    stride: usize,
    /// From the sample to the first tap.
    offset: f32,
    weight: f32,
}

impl Block {
    fn new(spacing: f32) -> Self {
        let side = spacing.round() as usize;
        let stride = side.div_ceil(MAX_TAPS);
        let taps = side.div_ceil(stride);
        Self {
            taps,
            stride,
            offset: -(((taps - 1) * stride) as f32) / 2.0,
            weight: 1.0 / (taps * taps) as f32,
        }
    }
}

/// Three channels side by side in one number, so that one addition serves them all.
struct Sum(u64);

impl Sum {
    fn of([red, green, blue]: [u8; 3]) -> Self {
        Self(u64::from(red) | u64::from(green) << 16 | u64::from(blue) << 32)
    }

    fn colour(self) -> Colour {
        let channel = |shift: u32| f32::from((self.0 >> shift) as u16);
        Colour::new(channel(0), channel(16), channel(32))
    }
}
