//! Proposes boards from groups of equal holes that lie side by side: cells, tiles or boxes.
//!
//! This needs no outer border, and survives lines that are broken or run into other print.

use std::collections::{BTreeMap, VecDeque};

use super::blob::{Blob, bounds, neighbours};
use super::proposal::{Proposal, SIZES, Spacing};
use crate::geometry::Homography;
use crate::geometry::Point;
use crate::reader::statistics::median;

/// A hole of fewer pixels each way is part of a letter.
const SMALLEST_HOLE: f32 = 5.0;
/// A hole that fills less of its bounding box is a disc, or nearly.
const ROUND_FILL: f32 = 0.9;
/// Sudokus of these sizes are recognised, so that they can be refused by name.
const OTHER_SIZES: [usize; 5] = [4, 8, 10, 12, 16];
/// A large lattice, such as a spreadsheet, is searched for this many boards.
const MOST_BOARDS: usize = 6;
/// How many placings of each are tried, when its cells leave the choice open.
const MOST_PLACINGS: usize = 6;

/// A column and a row in a lattice.
type Slot = [i32; 2];

/// A batch of rival guesses for each place, from the largest group first.
pub(super) fn propose(blobs: &[Blob]) -> Vec<Vec<Proposal>> {
    let holes: Vec<_> = blobs
        .iter()
        .filter(|blob| blob.is_hole && blob.size.min() >= SMALLEST_HOLE && blob.fill_ratio > 0.45)
        .filter(|blob| (0.35..5.0).contains(&blob.aspect()))
        .collect();
    let links = neighbours(&holes, 1.8, |a, b| step_between(a, b).is_some());
    let mut taken = vec![false; holes.len()];
    let mut lattices: Vec<_> = (0..holes.len())
        .filter_map(|seed| Lattice::grow(&holes, &links, seed, &mut taken))
        .collect();
    lattices.sort_by_key(|lattice| std::cmp::Reverse(lattice.cells.len()));
    lattices.iter().flat_map(Lattice::batches).collect()
}

/// The step from one hole to another, if they are alike and next to each other.
fn step_between(from: &Blob, to: &Blob) -> Option<Slot> {
    let size = (from.size + to.size) / 2.0;
    let offset = (to.centre - from.centre).component_div(&size);
    let along = offset.iamax();
    let alike = (from.size - to.size).component_div(&size).amax() < 0.25;
    let adjacent = (0.65..1.7).contains(&offset[along].abs())
        && offset[1 - along].abs() < 0.45 * offset[along].abs();
    let mut step = [0, 0];
    step[along] = offset[along].signum() as i32;
    (alike && adjacent).then_some(step)
}

/// A spreadsheet's digits stand against the walls of wide cells, and would pull a fit off them.
fn exact_if_wide(guess: Proposal) -> Proposal {
    let is_wide =
        guess.homography.is_axis_aligned() && guess.cell_size().x > 1.5 * guess.cell_size().y;
    let even = Spacing {
        cells_per_box: 3,
        gap: 0.0,
    };
    Proposal {
        spacing: is_wide.then_some([even; 2]),
        ..guess
    }
}

fn point([column, row]: Slot) -> Point {
    Point::new(column as f32, row as f32)
}

struct Lattice<'a> {
    cells: BTreeMap<Slot, &'a Blob>,
    first: Slot,
    /// The number of columns and of rows.
    extent: [i32; 2],
}

impl<'a> Lattice<'a> {
    fn grow(
        holes: &[&'a Blob],
        links: &[Vec<usize>],
        seed: usize,
        taken: &mut [bool],
    ) -> Option<Self> {
        let mut cells = BTreeMap::new();
        let mut pending = VecDeque::from([(seed, [0, 0])]);
        while let Some((hole, slot)) = pending.pop_front() {
            if taken[hole] || cells.contains_key(&slot) {
                continue;
            }
            taken[hole] = true;
            cells.insert(slot, holes[hole]);
            for &next in &links[hole] {
                let step = step_between(holes[hole], holes[next]);
                pending
                    .extend(step.map(|[across, down]| (next, [slot[0] + across, slot[1] + down])));
            }
        }
        let (near, far) = bounds(cells.keys().copied().map(point));
        let lattice = Self {
            first: [0, 1].map(|axis| near[axis] as i32),
            extent: [0, 1].map(|axis| (far[axis] - near[axis] + 1.0) as i32),
            cells,
        };
        (lattice.cells.len() >= 5 && lattice.extent.iter().all(|&extent| extent >= 2))
            .then_some(lattice)
    }

    fn batches(&self) -> Vec<Vec<Proposal>> {
        let Some(plane) = self.upright_plane().or_else(|| self.tilted_plane()) else {
            return Vec::new();
        };
        let from = |first: Slot, unit: Point, size| {
            Proposal::new(plane.rebased(point(first).add_scalar(-0.5), unit), size)
        };
        let [columns, rows] = self.extent.map(|extent| extent as usize);
        let mut batches = vec![Vec::new(); MOST_BOARDS];
        for size in SIZES {
            let holes_are_boxes = columns * rows == size;
            if holes_are_boxes {
                batches[0].push(from(self.first, point(self.extent) / size as f32, size));
            }
            for (batch, placings) in batches.iter_mut().zip(self.placings(size as i32)) {
                batch.extend(
                    placings
                        .into_iter()
                        .map(|first| exact_if_wide(from(first, Point::repeat(1.0), size))),
                );
            }
        }
        let is_square = columns == rows && self.cells.len() * 4 > rows * rows * 3;
        let whole = from(self.first, Point::repeat(1.0), rows);
        batches[0].extend((is_square && OTHER_SIZES.contains(&rows)).then_some(whole));
        batches[0].extend(self.as_round_tiles());
        // This is nearly always the board, and then its rivals need no fitting.
        if is_square && SIZES.contains(&rows) {
            batches.insert(0, vec![exact_if_wide(whole)]);
        }
        batches.retain(|batch| !batch.is_empty());
        batches
    }

    /// Round tiles leave no lines to fit, but their centres give the spacing.
    fn as_round_tiles(&self) -> Option<Proposal> {
        let size = SIZES
            .into_iter()
            .find(|&size| self.extent == [size as i32; 2])?;
        let is_round = median(self.cells.values().map(|hole| hole.fill_ratio)) < ROUND_FILL;
        self.upright_plane().filter(|_| is_round)?;
        let [(left, width, across), (top, height, down)] = [0, 1].map(|axis| {
            let centre = |nth: usize| median(self.line(axis, self.first[axis] + nth as i32));
            let step_before = |nth: usize| centre(nth) - centre(nth - 1);
            let cells_per_box = if step_before(2) > step_before(3) && size == 6 {
                2
            } else {
                3
            };
            let pitch = step_before(1);
            let gap = (step_before(cells_per_box) / pitch - 1.0).max(0.0);
            (
                centre(0) - pitch / 2.0,
                centre(size - 1) - centre(0) + pitch,
                Spacing { cells_per_box, gap },
            )
        });
        Some(Proposal {
            spacing: Some([across, down]),
            ..Proposal::axis_aligned(Point::new(left, top), Point::new(width, height), size)
        })
    }

    /// Where along `axis` the holes of one column or row lie.
    fn line(&self, axis: usize, index: i32) -> impl Iterator<Item = f32> {
        let members = self
            .cells
            .iter()
            .filter(move |(slot, _)| slot[axis] == index);
        members.map(move |(_, hole)| hole.centre[axis])
    }

    /// The plane of a screenshot. Fitted in perspective, the gaps between its boxes would skew it.
    fn upright_plane(&self) -> Option<Homography> {
        let (mut origin, mut unit) = (Point::zeros(), Point::zeros());
        for axis in 0..2 {
            let line = |index| self.line(axis, index);
            let (first, last) = (self.first[axis], self.first[axis] + self.extent[axis] - 1);
            let in_line = |index| {
                let middle = median(line(index));
                line(index).filter(|at| (at - middle).abs() <= 0.5).count()
            };
            if (first..=last).map(in_line).sum::<usize>() * 4 < self.cells.len() * 3 {
                return None;
            }
            unit[axis] = (median(line(last)) - median(line(first))) / (last - first) as f32;
            origin[axis] = median(line(first)) - unit[axis] * first as f32;
        }
        Some(Homography::axis_aligned(origin, unit))
    }

    fn tilted_plane(&self) -> Option<Homography> {
        let pairs = self
            .cells
            .iter()
            .map(|(&slot, hole)| (point(slot), hole.centre));
        let rough = Homography::fit(pairs.clone())?;
        // Holes in the print around the board join the group by chance, and lie off its lattice.
        let error = |&(flat, seen): &(Point, Point)| (rough.project(flat) - seen).norm();
        let tolerance = 2.5 * median(pairs.clone().map(|pair| error(&pair))) + 0.5;
        Homography::fit(pairs.filter(|pair| error(pair) <= tolerance))
    }

    /// The likeliest top left slots for each board of `size`: those that take in most cells and digits.
    fn placings(&self, size: i32) -> Vec<Vec<Slot>> {
        let starts = |axis: usize| {
            let (flush_near, flush_far) = (
                self.first[axis],
                self.first[axis] + self.extent[axis] - size,
            );
            flush_near.min(flush_far)..=flush_near.max(flush_far)
        };
        let mut placings = Vec::new();
        for (left, top) in starts(0).flat_map(|left| starts(1).map(move |top| (left, top))) {
            let inside = (left..left + size)
                .flat_map(|column| self.cells.range([column, top]..[column, top + size]));
            let (cells, marks) = inside.fold((0, 0), |(cells, marks), (_, hole)| {
                (cells + 1, marks + i32::from(hole.contains_glyph))
            });
            // Most of a spreadsheet is empty. In a blurred photo, though, digits may merge with lines.
            if cells * 4 >= size * size
                && (marks >= size / 2 || cells * 2 >= self.cells.len() as i32)
            {
                placings.push(([left, top], cells + marks));
            }
        }
        // The middle of the range first, since a board without a border lacks a cell on every side.
        let middle = point(self.first) + point(self.extent).add_scalar(-size as f32) / 2.0;
        placings.sort_by_key(|&(first, merit)| {
            (
                -merit,
                ((point(first) - middle).norm_squared() * 4.0) as i32,
            )
        });
        let mut chosen = Vec::new();
        for _ in 0..MOST_BOARDS {
            let Some(&(best, _)) = placings.first() else {
                break;
            };
            let overlap = |first: Slot| {
                (0..2)
                    .map(|axis| (size - (first[axis] - best[axis]).abs()).max(0))
                    .product::<i32>()
            };
            let rivals = placings.extract_if(.., |(first, _)| overlap(*first) * 6 > size * size);
            let mut rivals: Vec<_> = rivals.map(|(first, _)| first).collect();
            rivals.truncate(MOST_PLACINGS);
            chosen.push(rivals);
        }
        // A smaller board is not looked for inside what is plainly a larger one.
        let holds_larger = SIZES
            .iter()
            .any(|&larger| larger as i32 > size && self.extent == [larger as i32; 2]);
        chosen.retain(|_| !holds_larger);
        chosen
    }
}
