//! Resampling a part of a picture into a small square.

use image::RgbImage;

use super::location::{Frame, Point};

/// Red, green and blue, from 0 to 255.
pub(crate) type Colour = nalgebra::Vector3<f32>;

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
            let block = spacing.round() as usize;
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

    fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    fn interpolate(&self, point: Point) -> Colour {
        let (x, y) = ((point.x - 0.5).max(0.0), (point.y - 0.5).max(0.0));
        let (left, top) = (x as u16, y as u16);
        let (right_share, bottom_share) = (x - f32::from(left), y - f32::from(top));
        let (left, top) = (usize::from(left), usize::from(top));
        let blend = |y| {
            let (a, b) = (self.pixel(left, y), self.pixel(left + 1, y));
            Colour::from(a.map(f32::from)).lerp(&b.map(f32::from).into(), right_share)
        };
        blend(top).lerp(&blend(top + 1), bottom_share)
    }

    fn average(&self, centre: Point, block: usize) -> Colour {
        let corner = centre.add_scalar(0.5 - block as f32 / 2.0);
        let (left, top) = (usize::from(corner.x as u16), usize::from(corner.y as u16));
        let stride = block.div_ceil(MAX_TAPS);
        let taps = block.div_ceil(stride);
        let mut sum = [0_u16; 3];
        for row in 0..taps {
            for column in 0..taps {
                let pixel = self.pixel(left + column * stride, top + row * stride);
                sum = [0, 1, 2].map(|channel| sum[channel] + u16::from(pixel[channel]));
            }
        }
        Colour::from(sum.map(f32::from)) * (1.0 / (taps * taps) as f32)
    }
}
