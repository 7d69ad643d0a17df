//! Each proposer finds a tiny board of its own kind, and the fit puts its cells in place.

use image::{Rgb, RgbImage};

use super::*;
use crate::geometry::Point;

const CELL: f32 = 20.0;
const MARGIN: f32 = 25.0;

/// A picture that is black wherever `is_ink` says, given a place in cells from the board's corner.
fn picture(side: u32, is_ink: impl Fn(Point) -> bool) -> RgbImage {
    RgbImage::from_fn(side, side, |x, y| {
        let place = Point::new(x as f32, y as f32).add_scalar(0.5 - MARGIN) / CELL;
        Rgb([if is_ink(place) { 0 } else { 255 }; 3])
    })
}

fn is_on_board(place: Point, size: f32) -> bool {
    place.min() > -0.05 && place.max() < size + 0.05
}

fn is_line(place: Point, size: f32) -> bool {
    is_on_board(place, size) && place.iter().any(|at| (at - at.round()).abs() < 0.05)
}

/// A block of a digit's size in every other cell.
fn is_digit(place: Point, size: f32) -> bool {
    let from_centre = place.map(|at| (at.fract() - 0.5).abs());
    is_on_board(place, size)
        && from_centre.x < 0.15
        && from_centre.y < 0.25
        && place.map(f32::floor).sum() % 2.0 == 0.0
}

fn lattices(picture: &RgbImage) -> Vec<FittedGrid> {
    let mut pass = passes(picture).next().unwrap();
    std::iter::from_fn(|| pass.next_lattices(&[]))
        .flatten()
        .collect()
}

/// Whether the first and last cells of `lattice` are centred on these places, in cells.
fn spans(lattice: &FittedGrid, first: Point, last: Point) -> bool {
    let centres: Vec<_> = lattice
        .location
        .frames()
        .map(|cell| cell.centre.add_scalar(-MARGIN) / CELL)
        .collect();
    (centres[0] - first).amax() < 0.15 && (centres[centres.len() - 1] - last).amax() < 0.15
}

#[test]
fn a_ruled_board_comes_first_and_at_its_own_size() {
    for size in [6.0, 9.0] {
        let best = lattices(&picture(230, |place| {
            is_line(place, size) || is_digit(place, size)
        }))
        .remove(0);
        assert_eq!(best.location.size(), size as usize);
        assert!(
            spans(&best, Point::repeat(0.5), Point::repeat(size - 0.5)),
            "{best:?}"
        );
    }
}

#[test]
fn a_tilted_board_is_followed() {
    let (tilt, middle) = (nalgebra::Rotation2::new(0.15), Point::repeat(3.0));
    let tilted = picture(170, |place| {
        let flat = tilt.inverse() * (place - middle) + middle;
        is_line(flat, 6.0) || is_digit(flat, 6.0)
    });
    let reach = tilt * Point::repeat(2.5);
    assert!(spans(&lattices(&tilted)[0], middle - reach, middle + reach));
}

#[test]
fn digits_without_lines_are_found_across_the_gaps_between_boxes() {
    let is_gap = |at: f32| (3.0..4.0).contains(&(at % 4.0));
    let terminal = picture(270, |place| {
        !is_gap(place.x) && !is_gap(place.y) && is_digit(place, 11.0)
    });
    let found = lattices(&terminal);
    assert!(
        found
            .iter()
            .any(|lattice| spans(lattice, Point::repeat(0.5), Point::repeat(10.5)))
    );
}

#[test]
fn a_plain_picture_or_a_taken_place_gives_nothing() {
    assert!(lattices(&picture(170, |_| false)).is_empty());
    let board = picture(170, |place| is_line(place, 6.0));
    let taken = [lattices(&board)[0].location.frame()];
    let mut pass = passes(&board).next().unwrap();
    assert_eq!(
        std::iter::from_fn(|| pass.next_lattices(&taken))
            .flatten()
            .count(),
        0
    );
    assert!(passes(&RgbImage::new(20, 400)).next().is_none());
}
