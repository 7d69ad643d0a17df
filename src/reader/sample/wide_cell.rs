//! Crops the very wide cells of a spreadsheet to their content.
//!
//! Squeezed into a square tile, the digit of such a cell would be only a sample or two wide.

use image::RgbImage;

use super::ColourVector;
use super::resample::resample;
use crate::geometry::{Frame, Point};

/// The ratio of width to height from which a cell is cropped.
const MIN_WIDE_ASPECT: f32 = 2.0;
/// The ratio of width to height of the crop.
const CROP_ASPECT: f32 = 1.25;
/// The width, in samples, of the strip at each side of a tile that shows the cell's border.
const BORDER_WIDTH: usize = 2;
/// The width and height, in samples, at which a cell is searched for ink.
const SEARCH_SIDE: usize = 32;

/// Returns the part of `cell` around its ink, and the samples of that part. The cell's own left and
/// right borders are pasted onto the samples, so that they look like an ordinary cell.
///
/// Returns `None` if the cell is not wide, or if its digit may lie outside the image.
pub(super) fn crop_wide_cell<const SIDE: usize>(
    image: &RgbImage,
    cell: &Frame,
) -> Option<(Frame, Vec<ColourVector>)> {
    let aspect = cell.across.norm() / cell.down.norm();
    if aspect < MIN_WIDE_ASPECT || !cell.is_within(image) {
        return None;
    }
    let max_offset = (1.0 - CROP_ASPECT / aspect) / 2.0;
    let crop_at = |offset: f32| Frame {
        centre: cell.at(Point::x() * offset.clamp(-max_offset, max_offset)),
        across: cell.across * CROP_ASPECT / aspect,
        down: cell.down,
    };
    let crop = crop_at(ink_offset(image, cell));
    let [left, mut colours, right] = [crop_at(-max_offset), crop, crop_at(max_offset)]
        .map(|frame| resample::<SIDE>(image, &frame));
    for (index, colour) in colours.iter_mut().enumerate() {
        let column = index % SIDE;
        if column < BORDER_WIDTH {
            *colour = left[index];
        } else if column >= SIDE - BORDER_WIDTH {
            *colour = right[index];
        }
    }
    Some((crop, colours))
}

/// The horizontal offset of the ink from the centre of `cell`, in cell widths.
///
/// This is the centroid of the vertical gradient, to which side borders and shading add nothing.
fn ink_offset(image: &RgbImage, cell: &Frame) -> f32 {
    let between_borders = Frame {
        down: cell.down * 0.6,
        ..*cell
    };
    let colours = resample::<SEARCH_SIDE>(image, &between_borders);
    // Starting the total at 1 gives an empty cell an offset of 0.
    let (mut moment, mut total) = (0.0, 1.0);
    for (index, (above, below)) in colours.iter().zip(&colours[SEARCH_SIDE..]).enumerate() {
        let energy = (above - below).norm_squared();
        moment += energy * (((index % SEARCH_SIDE) as f32 + 0.5) / SEARCH_SIDE as f32 - 0.5);
        total += energy;
    }
    moment / total
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    #[test]
    fn a_wide_cell_keeps_its_ink_and_both_borders() {
        let is_dark = |x, y| !(2..98).contains(&x) || (68..72).contains(&x) && (8..12).contains(&y);
        let image = RgbImage::from_fn(100, 20, |x, y| Rgb([255 * u8::from(!is_dark(x, y)); 3]));
        let cell = |width: f32| Frame {
            centre: Point::new(50.0, 10.0),
            across: Point::x() * width,
            down: Point::y() * 20.0,
        };
        let (crop, colours) = crop_wide_cell::<16>(&image, &cell(100.0)).unwrap();
        assert!((crop.centre.x - 70.0).abs() < 1.0, "{crop:?}");
        let row = &colours[8 * 16..];
        assert_eq!(
            [0, 4, 8, 12, 15].map(|x| row[x].x < 128.0),
            [true, false, true, false, true]
        );
        assert!(crop_wide_cell::<16>(&image, &cell(30.0)).is_none());
    }
}
