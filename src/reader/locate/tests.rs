//! Locates small synthetic boards, of one kind for each source of proposals.

use image::{Rgb, RgbImage};

use super::*;
use crate::geometry::Point;

/// The side of a cell and the margin around a board, in pixels.
const CELL: f32 = 20.0;
const MARGIN: f32 = 25.0;

/// Draws black on white. `is_ink` gets each pixel's position in cells from the board's corner.
fn draw(side: u32, is_ink: impl Fn(Point) -> bool) -> RgbImage {
    RgbImage::from_fn(side, side, |x, y| {
        let point = Point::new(x as f32, y as f32).add_scalar(0.5 - MARGIN) / CELL;
        Rgb([if is_ink(point) { 0 } else { 255 }; 3])
    })
}

fn is_on_board(point: Point, size: f32) -> bool {
    point.min() > -0.05 && point.max() < size + 0.05
}

fn is_line(point: Point, size: f32) -> bool {
    is_on_board(point, size)
        && point
            .iter()
            .any(|coordinate| (coordinate - coordinate.round()).abs() < 0.05)
}

/// A block of a digit's size in every other cell.
fn is_digit(point: Point, size: f32) -> bool {
    let from_centre = point.map(|coordinate| (coordinate.fract() - 0.5).abs());
    is_on_board(point, size)
        && from_centre.x < 0.15
        && from_centre.y < 0.25
        && point.map(f32::floor).sum() % 2.0 == 0.0
}

fn find_grids(image: &RgbImage) -> Vec<FittedGrid> {
    let mut pass = passes(image).next().unwrap();
    std::iter::from_fn(|| pass.next_batch(&[]))
        .flatten()
        .collect()
}

/// Whether the first and last cells of `grid` are centred at these positions, which are in cells.
fn spans(grid: &FittedGrid, first: Point, last: Point) -> bool {
    let centres: Vec<_> = grid
        .location
        .frames()
        .map(|cell| cell.centre.add_scalar(-MARGIN) / CELL)
        .collect();
    (centres[0] - first).amax() < 0.15 && (centres[centres.len() - 1] - last).amax() < 0.15
}

#[test]
fn a_board_with_lines_is_found_first_and_at_the_right_size() {
    for size in [6.0, 9.0] {
        let best = find_grids(&draw(230, |point| {
            is_line(point, size) || is_digit(point, size)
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
fn a_tilted_board_is_found() {
    let (tilt, middle) = (nalgebra::Rotation2::new(0.15), Point::repeat(3.0));
    let tilted = draw(170, |point| {
        let on_board = tilt.inverse() * (point - middle) + middle;
        is_line(on_board, 6.0) || is_digit(on_board, 6.0)
    });
    let to_corner = tilt * Point::repeat(2.5);
    assert!(spans(
        &find_grids(&tilted)[0],
        middle - to_corner,
        middle + to_corner
    ));
}

#[test]
fn digits_without_lines_are_found_across_the_gaps_between_boxes() {
    let is_gap = |coordinate: f32| (3.0..4.0).contains(&(coordinate % 4.0));
    let terminal = draw(270, |point| {
        !is_gap(point.x) && !is_gap(point.y) && is_digit(point, 11.0)
    });
    let found = find_grids(&terminal);
    assert!(
        found
            .iter()
            .any(|grid| spans(grid, Point::repeat(0.5), Point::repeat(10.5)))
    );
}

#[test]
fn a_blank_image_or_an_excluded_region_gives_no_grid() {
    assert!(find_grids(&draw(170, |_| false)).is_empty());
    let board = draw(170, |point| is_line(point, 6.0));
    let excluded = [find_grids(&board)[0].location.frame()];
    let mut pass = passes(&board).next().unwrap();
    assert_eq!(
        std::iter::from_fn(|| pass.next_batch(&excluded))
            .flatten()
            .count(),
        0
    );
    assert!(passes(&RgbImage::new(20, 400)).next().is_none());
}
