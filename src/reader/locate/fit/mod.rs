//! Refines a proposal into a grid of cells, and scores how well that grid fits the image.
//!
//! [`edge_map`] rectifies the proposed region and finds its edges. [`axis`] fits evenly spaced
//! columns and rows to the [`profile`]s of those edges, one axis at a time. In a photo, [`warp`]
//! then lets the lines bend.

mod axis;
mod edge_map;
mod profile;
mod warp;

use super::location::GridLocation;
use super::proposal::Proposal;
use super::pyramid::Pyramid;
use crate::geometry::Point;
use axis::{Axis, fit_axis};
use edge_map::{edge_maps, to_board_coordinates};
use warp::{Displacements, measure_displacements};

/// The score below which an axis shows neither lines nor aligned digits.
const MIN_AXIS_SCORE: f32 = 0.12;
/// The approximate floor on the score of a proposal whose spacing is known. Without it, tightly set
/// digits would be scored as clutter.
const KNOWN_SPACING_SCORE: f32 = 0.42;

/// A grid of evenly spaced cells. Later stages decide whether it is a board, and the whole of one.
#[derive(Clone, Debug)]
pub struct FittedGrid {
    /// In the coordinates of the original image.
    pub location: GridLocation,
    /// About 1 for sharp lines around every cell, and about 0.3 for aligned digits without lines.
    pub score: f32,
}

/// Returns `None` if either axis shows no grid.
pub(super) fn fit(pyramid: &Pyramid, proposal: &Proposal) -> Option<FittedGrid> {
    let size = proposal.size;
    let edges = edge_maps(pyramid, proposal);
    let fit_along = |axis: usize| {
        let known_spacing = proposal.spacing.map(|spacing| spacing[axis]);
        let fit = fit_axis(&edges[axis], size, known_spacing);
        (fit.score >= MIN_AXIS_SCORE || known_spacing.is_some()).then_some(fit)
    };
    let (columns, rows) = (fit_along(0)?, fit_along(1)?);
    let mut score = (columns.score + rows.score) / 2.0;
    if proposal.spacing.is_some() {
        score = score.max(KNOWN_SPACING_SCORE + 0.1 * score);
    }

    let (columns, rows) = (columns.axis, rows.axis);
    let may_be_photo = !proposal.homography.is_axis_aligned() || edges[0].is_noisy;
    let (x_displacements, y_displacements) = if may_be_photo && proposal.spacing.is_none() {
        (
            measure_displacements(&edges[0], &columns, &rows),
            measure_displacements(&edges[1], &rows, &columns),
        )
    } else {
        let zeros = vec![vec![0.0; size + 1]; size];
        (zeros.clone(), zeros)
    };
    let to_image = |(x, y)| {
        let on_board = to_board_coordinates(Point::new(x, y));
        proposal.homography.project(on_board) * pyramid.downscale
    };
    let cells = (0..size * size).map(|index| {
        let (row, column) = (index / size, index % size);
        let (left, right) = displaced_span(&columns, &x_displacements, row, column);
        let (top, bottom) = displaced_span(&rows, &y_displacements, column, row);
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(to_image)
    });
    let location = GridLocation::new(size, cells.collect());
    Some(FittedGrid { location, score })
}

/// Where the cell at `index` along `axis` begins and ends within one strip of cells.
fn displaced_span(
    axis: &Axis,
    displacements: &Displacements,
    strip: usize,
    index: usize,
) -> (f32, f32) {
    let (start, end) = axis.cell_span(index);
    let lines = &displacements[strip];
    (start + lines[index], end + lines[index + 1])
}
