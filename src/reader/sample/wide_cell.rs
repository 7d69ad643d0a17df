//! A spreadsheet's cell is so wide that its digit would vanish between the samples. It is seen without
//! its empty stretches.

use image::RgbImage;

use super::ColourVector;
use super::resample::sample;
use crate::geometry::{Frame, Point};

/// A cell is wide from this many times its height on.
const WIDE: f32 = 2.0;
/// Of such a cell, a part that is this many times as wide as high is kept.
const KEPT: f32 = 1.25;
/// The samples at each side that show a wall.
const WALL: usize = 2;
/// Samples each way, to find the ink.
const SEARCH: usize = 32;

/// The part of `cell` around its ink, and that part's samples between the cell's own walls.
/// There is none for a cell of usual shape, or one whose digit may lie outside the picture.
pub(super) fn narrowed<const SIDE: usize>(
    picture: &RgbImage,
    cell: &Frame,
) -> Option<(Frame, Vec<ColourVector>)> {
    let shape = cell.across.norm() / cell.down.norm();
    if shape < WIDE || !cell.is_within(picture) {
        return None;
    }
    let reach = (1.0 - KEPT / shape) / 2.0;
    let part = |offset: f32| Frame {
        centre: cell.at(Point::x() * offset.clamp(-reach, reach)),
        across: cell.across * KEPT / shape,
        down: cell.down,
    };
    let inked = part(ink_offset(picture, cell));
    let [left, mut colours, right] =
        [part(-reach), inked, part(reach)].map(|part| sample::<SIDE>(picture, &part));
    for (nth, colour) in colours.iter_mut().enumerate() {
        match nth % SIDE {
            column if column < WALL => *colour = left[nth],
            column if column >= SIDE - WALL => *colour = right[nth],
            _ => {}
        }
    }
    Some((inked, colours))
}

/// From the centre, in widths. GlyphStyle changes down a column, and a wall or a wash does not.
fn ink_offset(picture: &RgbImage, cell: &Frame) -> f32 {
    let between_walls = Frame {
        down: cell.down * 0.6,
        ..*cell
    };
    let colours = sample::<SEARCH>(picture, &between_walls);
    let (mut moment, mut total) = (0.0, 1.0);
    for (nth, (above, below)) in colours.iter().zip(&colours[SEARCH..]).enumerate() {
        let change = (above - below).norm_squared();
        moment += change * (((nth % SEARCH) as f32 + 0.5) / SEARCH as f32 - 0.5);
        total += change;
    }
    moment / total
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    #[test]
    fn a_wide_cell_keeps_its_ink_and_both_walls() {
        let is_dark = |x, y| !(2..98).contains(&x) || (68..72).contains(&x) && (8..12).contains(&y);
        let picture = RgbImage::from_fn(100, 20, |x, y| Rgb([255 * u8::from(!is_dark(x, y)); 3]));
        let cell = |width: f32| Frame {
            centre: Point::new(50.0, 10.0),
            across: Point::x() * width,
            down: Point::y() * 20.0,
        };
        let (part, colours) = narrowed::<16>(&picture, &cell(100.0)).unwrap();
        assert!((part.centre.x - 70.0).abs() < 1.0, "{part:?}");
        let row = &colours[8 * 16..];
        assert_eq!(
            [0, 4, 8, 12, 15].map(|x| row[x].x < 128.0),
            [true, false, true, false, true]
        );
        assert!(narrowed::<16>(&picture, &cell(30.0)).is_none());
    }
}
