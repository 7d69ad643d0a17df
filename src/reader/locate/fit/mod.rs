//! Turns a guess into a lattice of cells, with a score for how well its lines fit.

mod axis;
mod bands;

use super::proposal::Proposal;
use super::pyramid::Pyramid;
use crate::geometry::Point;
use crate::reader::locate::GridLocation;
use axis::Axis;
use bands::{Bands, flat, straighten};

/// An axis that scores less has neither lines nor digits in columns.
const WEAKEST_AXIS: f32 = 0.12;
/// About the least score of a lattice whose spacing is known. Tightly set digits look like clutter.
const SPACED_SCORE: f32 = 0.42;
/// Bent paper moves a line up to this many samples from where a flat page would have it.
const FURTHEST_BEND: i32 = 5;

/// Evenly spaced cells. Whether they are a board, and the whole of one, is for its reading to show.
#[derive(Clone, Debug)]
pub struct FittedGrid {
    pub location: GridLocation,
    /// About 1 for sharp lines around every cell; about 0.3 for digits in rows without any line.
    pub score: f32,
}

pub(super) fn fit(pyramid: &Pyramid, guess: &Proposal) -> Option<FittedGrid> {
    let size = guess.size;
    let bands = straighten(pyramid, guess);
    let fit_axis = |axis: usize| {
        let known = guess.spacing.map(|spacing| spacing[axis]);
        Some(Axis::fit(&bands[axis], size, known))
            .filter(|&(_, score)| score >= WEAKEST_AXIS || known.is_some())
    };
    let ((columns, column_score), (rows, row_score)) = (fit_axis(0)?, fit_axis(1)?);
    let axes = [columns, rows];
    let may_be_bent =
        guess.spacing.is_none() && (!guess.homography.is_axis_aligned() || bands[0].is_grainy);
    let bends = [0, 1].map(|axis| match may_be_bent {
        true => bend(&bands[axis], &axes[axis], &axes[1 - axis]),
        false => vec![vec![0.0; size + 1]; size],
    });
    let cells = (0..size * size).map(|index| {
        let place = [index % size, index / size];
        let [(left, right), (top, bottom)] = [0, 1].map(|axis| {
            let (nth, bend) = (place[axis], &bends[axis][place[1 - axis]]);
            let (from, to) = axes[axis].span(nth);
            (from + bend[nth], to + bend[nth + 1])
        });
        [(left, top), (right, top), (right, bottom), (left, bottom)]
            .map(|(x, y)| guess.homography.project(flat(Point::new(x, y))) * pyramid.downscale)
    });
    let score = (column_score + row_score) / 2.0;
    Some(FittedGrid {
        location: GridLocation::new(size, cells.collect()),
        score: guess
            .spacing
            .map_or(score, |_| score.max(SPACED_SCORE + 0.1 * score)),
    })
}

/// For each strip of cells, how many samples each line that crosses it lies from its fitted place.
fn bend(bands: &Bands, axis: &Axis, strips: &Axis) -> Vec<Vec<f32>> {
    let measure_strip = |strip| {
        let (from, to) = strips.span(strip);
        let lines = bands.lines(from, to);
        let measure_line = |nth| {
            let (before, after) = axis.wall(nth);
            let offsets =
                (-2 * FURTHEST_BEND..=2 * FURTHEST_BEND).map(|halves| halves as f32 / 2.0);
            let strength = |offset: f32| {
                let at = (before + after) / 2.0 + offset;
                (lines.around(at, 1.5) + lines.around(at, 3.0)) * (1.0 - 0.05 * offset.abs())
            };
            let found = offsets
                .map(|offset| (offset, strength(offset)))
                .max_by(|a, b| a.1.total_cmp(&b.1));
            found.unwrap_or_default()
        };
        (0..=axis.size).map(measure_line).collect()
    };
    let measured: Vec<Vec<(f32, f32)>> = (0..strips.size).map(measure_strip).collect();
    // Paper bends smoothly, so a line that is faint here follows its neighbours.
    let smoothed = |strip: usize, line: usize| {
        let (mut total, mut weights) = (0.0, 0.05);
        for (near_strip, lines) in measured
            .iter()
            .enumerate()
            .take(strip + 2)
            .skip(strip.saturating_sub(1))
        {
            for (near_line, &(offset, strength)) in lines
                .iter()
                .enumerate()
                .take(line + 2)
                .skip(line.saturating_sub(1))
            {
                let weight = strength
                    / (1 + 2 * near_strip.abs_diff(strip) + 2 * near_line.abs_diff(line)) as f32;
                total += offset * weight;
                weights += weight;
            }
        }
        total / weights
    };
    (0..strips.size)
        .map(|strip| (0..=axis.size).map(|line| smoothed(strip, line)).collect())
        .collect()
}
