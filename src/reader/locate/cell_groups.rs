//! Proposes boards from groups of equal holes that lie side by side: cells, tiles or boxes.
//!
//! This needs no outer border, and tolerates lines that are broken or that run into other print.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use super::blob::{Blob, bounds, neighbours};
use super::proposal::{Proposal, SIZES, Spacing};
use crate::geometry::{Homography, Point};
use crate::reader::statistics::median;

/// The side, in pixels, below which a hole is part of a letter.
const MIN_HOLE_SIDE: f32 = 5.0;
/// The share of its bounding box below which a hole is round.
const MAX_ROUND_FILL: f32 = 0.9;
/// Sizes of sudoku that are located only so that the user can be told that they are unsupported.
const UNSUPPORTED_SIZES: [usize; 5] = [4, 8, 10, 12, 16];
/// The number of boards that are sought in one large lattice, such as a spreadsheet.
const MAX_BOARDS_PER_LATTICE: usize = 24;
/// The number of positions that are tried for each board, when the lattice leaves a choice.
const MAX_POSITIONS: usize = 6;

/// A column and a row in a lattice.
type LatticePoint = [i32; 2];

/// Returns a batch of rival proposals for each possible board, starting from the largest group.
pub(super) fn propose(blobs: &[Blob]) -> Vec<Vec<Proposal>> {
    let holes: Vec<_> = blobs
        .iter()
        .filter(|blob| blob.is_hole && blob.size.min() >= MIN_HOLE_SIDE && blob.fill_ratio > 0.45)
        .filter(|blob| (0.35..5.0).contains(&blob.aspect()))
        .collect();
    let adjacency = neighbours(&holes, 1.8, |a, b| step_between(a, b).is_some());
    let mut visited = vec![false; holes.len()];
    let mut lattices: Vec<_> = (0..holes.len())
        .filter_map(|seed| Lattice::grow(&holes, &adjacency, seed, &mut visited))
        .collect();
    lattices.sort_by_key(|lattice| Reverse(lattice.cells.len()));
    lattices.iter().flat_map(Lattice::batches).collect()
}

/// The lattice step from one hole to another, if they are of similar size and adjacent.
fn step_between(from: &Blob, to: &Blob) -> Option<LatticePoint> {
    let size = (from.size + to.size) / 2.0;
    let offset = (to.centre - from.centre).component_div(&size);
    let axis = offset.iamax();
    let is_similar = (from.size - to.size).component_div(&size).amax() < 0.25;
    let is_adjacent = (0.65..1.7).contains(&offset[axis].abs())
        && offset[1 - axis].abs() < 0.45 * offset[axis].abs();
    let mut step = [0, 0];
    step[axis] = offset[axis].signum() as i32;
    (is_similar && is_adjacent).then_some(step)
}

/// Fixes the spacing of a proposal with wide cells. A spreadsheet aligns its digits to the right,
/// where they would pull the fitted lines off the real ones.
fn exact_if_wide(proposal: Proposal) -> Proposal {
    let cell = proposal.cell_size();
    let is_wide = proposal.homography.is_axis_aligned() && cell.x > 1.5 * cell.y;
    let even = Spacing {
        cells_per_box: 3,
        gap: 0.0,
    };
    Proposal {
        spacing: is_wide.then_some([even; 2]),
        ..proposal
    }
}

fn to_point([column, row]: LatticePoint) -> Point {
    Point::new(column as f32, row as f32)
}

/// A connected group of holes, each with its column and row.
struct Lattice<'a> {
    cells: BTreeMap<LatticePoint, &'a Blob>,
    top_left: LatticePoint,
    /// The number of columns and of rows.
    extent: [i32; 2],
}

impl<'a> Lattice<'a> {
    /// Collects the holes that are connected to `seed`, breadth first.
    fn grow(
        holes: &[&'a Blob],
        adjacency: &[Vec<usize>],
        seed: usize,
        visited: &mut [bool],
    ) -> Option<Self> {
        let mut cells = BTreeMap::new();
        let mut queue = VecDeque::from([(seed, [0, 0])]);
        while let Some((hole, [column, row])) = queue.pop_front() {
            if visited[hole] || cells.contains_key(&[column, row]) {
                continue;
            }
            visited[hole] = true;
            cells.insert([column, row], holes[hole]);
            for &next in &adjacency[hole] {
                if let Some([across, down]) = step_between(holes[hole], holes[next]) {
                    queue.push_back((next, [column + across, row + down]));
                }
            }
        }
        let (min, max) = bounds(cells.keys().copied().map(to_point));
        let lattice = Self {
            top_left: [0, 1].map(|axis| min[axis] as i32),
            extent: [0, 1].map(|axis| (max[axis] - min[axis] + 1.0) as i32),
            cells,
        };
        (lattice.cells.len() >= 5 && lattice.extent.iter().all(|&extent| extent >= 2))
            .then_some(lattice)
    }

    fn batches(&self) -> Vec<Vec<Proposal>> {
        let Some(homography) = self.axis_aligned_fit().or_else(|| self.perspective_fit()) else {
            return Vec::new();
        };
        // `cell_size` is in lattice steps.
        let proposal = |top_left: LatticePoint, cell_size: Point, size| {
            let origin = to_point(top_left).add_scalar(-0.5);
            Proposal::new(homography.rebased(origin, cell_size), size)
        };
        let [columns, rows] = self.extent.map(|extent| extent as usize);
        let mut batches = vec![Vec::new(); MAX_BOARDS_PER_LATTICE];
        for size in SIZES {
            let holes_are_boxes = columns * rows == size;
            if holes_are_boxes {
                let cell_size = to_point(self.extent) / size as f32;
                batches[0].push(proposal(self.top_left, cell_size, size));
            }
            for (batch, positions) in batches.iter_mut().zip(self.board_positions(size as i32)) {
                for top_left in positions {
                    batch.push(exact_if_wide(proposal(top_left, Point::repeat(1.0), size)));
                }
            }
        }
        let is_square = columns == rows && self.cells.len() * 4 > rows * rows * 3;
        let whole = proposal(self.top_left, Point::repeat(1.0), rows);
        batches[0].extend((is_square && UNSUPPORTED_SIZES.contains(&rows)).then_some(whole));
        batches[0].extend(self.as_round_tiles());
        // A square lattice of a supported size is nearly always the board. Give it the first batch
        // to itself, so that its rivals seldom need fitting.
        if is_square && SIZES.contains(&rows) {
            batches.insert(0, vec![exact_if_wide(whole)]);
        }
        batches.retain(|batch| !batch.is_empty());
        batches
    }

    /// Round tiles have no lines to fit, so the spacing is taken from their centres.
    fn as_round_tiles(&self) -> Option<Proposal> {
        let size = SIZES
            .into_iter()
            .find(|&size| self.extent == [size as i32; 2])?;
        let is_round = median(self.cells.values().map(|hole| hole.fill_ratio)) < MAX_ROUND_FILL;
        self.axis_aligned_fit().filter(|_| is_round)?;
        let [(left, width, across), (top, height, down)] = [0, 1].map(|axis| {
            let centre = |index| median(self.centres(axis, self.top_left[axis] + index as i32));
            let step_before = |index: usize| centre(index) - centre(index - 1);
            let cells_per_box = if step_before(2) > step_before(3) && size == 6 {
                2
            } else {
                3
            };
            let pitch = step_before(1);
            let gap = (step_before(cells_per_box) / pitch - 1.0).max(0.0);
            let (start, length) = (
                centre(0) - pitch / 2.0,
                centre(size - 1) - centre(0) + pitch,
            );
            (start, length, Spacing { cells_per_box, gap })
        });
        Some(Proposal {
            spacing: Some([across, down]),
            ..Proposal::axis_aligned(Point::new(left, top), Point::new(width, height), size)
        })
    }

    /// The coordinates along `axis` of the holes in one column (axis 0) or row (axis 1).
    fn centres(&self, axis: usize, line: i32) -> impl Iterator<Item = f32> {
        self.cells
            .iter()
            .filter(move |(point, _)| point[axis] == line)
            .map(move |(_, hole)| hole.centre[axis])
    }

    /// The transform of a screenshot, if the holes line up with the axes. A perspective fit would
    /// be skewed by the gaps between boxes.
    fn axis_aligned_fit(&self) -> Option<Homography> {
        let (mut origin, mut scale) = (Point::zeros(), Point::zeros());
        for axis in 0..2 {
            let centres = |line| self.centres(axis, line);
            let (first, last) = (
                self.top_left[axis],
                self.top_left[axis] + self.extent[axis] - 1,
            );
            let aligned_holes = |line| {
                let middle = median(centres(line));
                centres(line)
                    .filter(|at| (at - middle).abs() <= 0.5)
                    .count()
            };
            if (first..=last).map(aligned_holes).sum::<usize>() * 4 < self.cells.len() * 3 {
                return None;
            }
            scale[axis] = (median(centres(last)) - median(centres(first))) / (last - first) as f32;
            origin[axis] = median(centres(first)) - scale[axis] * first as f32;
        }
        Some(Homography::axis_aligned(origin, scale))
    }

    fn perspective_fit(&self) -> Option<Homography> {
        let cells = self.cells.iter();
        let pairs = cells.map(|(&point, hole)| (to_point(point), hole.centre));
        let rough = Homography::fit(pairs.clone())?;
        // Holes in the print around a board can join the group by chance, so refit without
        // outliers.
        let error = |&(source, target): &(Point, Point)| (rough.project(source) - target).norm();
        let tolerance = 2.5 * median(pairs.clone().map(|pair| error(&pair))) + 0.5;
        Homography::fit(pairs.filter(|pair| error(pair) <= tolerance))
    }

    /// For each board of `size` that the lattice may hold, the most likely positions of its top
    /// left cell: those that cover the most cells and glyphs.
    fn board_positions(&self, size: i32) -> Vec<Vec<LatticePoint>> {
        let is_larger_board =
            |&larger: &usize| larger as i32 > size && self.extent == [larger as i32; 2];
        if SIZES.iter().any(is_larger_board) {
            return Vec::new();
        }
        let starts = |axis: usize| {
            let (first, last) = (
                self.top_left[axis],
                self.top_left[axis] + self.extent[axis] - size,
            );
            first.min(last)..=first.max(last)
        };
        let mut positions = Vec::new();
        for (left, top) in starts(0).flat_map(|left| starts(1).map(move |top| (left, top))) {
            let covered = (left..left + size)
                .flat_map(|column| self.cells.range([column, top]..[column, top + size]));
            let (cells, glyphs) = covered.fold((0, 0), |(cells, glyphs), (_, hole)| {
                (cells + 1, glyphs + i32::from(hole.contains_glyph))
            });
            // Glyphs tell a board from the empty rest of a spreadsheet. A blurred photo may show
            // none, because its digits merge with the lines.
            if cells * 4 >= size * size
                && (glyphs >= size / 2 || cells * 2 >= self.cells.len() as i32)
            {
                positions.push(([left, top], cells + glyphs));
            }
        }
        // Ties go to the middle, since a board without a border lacks the holes on every side.
        let middle = to_point(self.top_left) + to_point(self.extent).add_scalar(-size as f32) / 2.0;
        positions.sort_by_key(|&(position, score)| {
            let distance = (to_point(position) - middle).norm_squared();
            (Reverse(score), (distance * 4.0) as i32)
        });
        let mut boards = Vec::new();
        while boards.len() < MAX_BOARDS_PER_LATTICE
            && let Some(&(best, _)) = positions.first()
        {
            let shared_cells = |position: LatticePoint| -> i32 {
                let shared_lines =
                    |axis: usize| (size - (position[axis] - best[axis]).abs()).max(0);
                shared_lines(0) * shared_lines(1)
            };
            let is_rival =
                |(position, _): &mut (LatticePoint, i32)| shared_cells(*position) * 6 > size * size;
            let mut rivals: Vec<_> = positions
                .extract_if(.., is_rival)
                .map(|(position, _)| position)
                .collect();
            rivals.truncate(MAX_POSITIONS);
            boards.push(rivals);
        }
        boards
    }
}
