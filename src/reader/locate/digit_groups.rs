//! Proposes boards from groups of equally high blobs that are arranged in rows and columns.
//!
//! This finds boards with few lines or none, such as text in a terminal or a board of round tiles.
//! The blobs are clustered into groups. Evenly spaced rows are then fitted to each group, and
//! evenly spaced columns to the blobs on those rows.

use std::ops::Range;

use super::blob::{Blob, neighbours};
use super::proposal::{Proposal, SIZES, Spacing};
use crate::geometry::Point;
use crate::reader::statistics::median;

/// The height of the smallest legible digit, in pixels.
const MIN_BLOB_HEIGHT: f32 = 6.0;
/// The ratios of width to height of a digit, and of a round tile.
const DIGIT_ASPECT: Range<f32> = 0.28..0.95;
const DISC_ASPECT: Range<f32> = 0.88..1.14;
/// The fraction of its bounding box that a round tile fills. A perfect disc fills π/4.
const DISC_FILL_RATIO: Range<f32> = 0.68..0.88;
/// The largest distance between neighbouring digits of one board, in digit heights.
const MAX_DISTANCE: f32 = 10.0;
/// The smallest distances between rows and between columns, in digit heights.
const MIN_ROW_PITCH: f32 = 1.0;
const MIN_COLUMN_PITCH: f32 = 0.9;
/// The gaps between boxes that are tried, in cells.
const BOX_GAPS: [f32; 5] = [0.0, 0.25, 0.5, 0.7, 1.0];
/// A group with more blobs than this, or more rows or columns of them, is running text.
const MAX_BLOBS: usize = 250;
const MAX_LINES: usize = 36;
/// The fraction of a board's cells in which a digit, or a round tile, must be found.
const MIN_DIGIT_COVERAGE: f32 = 0.2;
const MIN_DISC_COVERAGE: f32 = 0.6;
/// The largest distance of a blob from the centre of its row or column, in cells.
const MAX_RESIDUAL: f32 = 0.17;
/// The fraction of the blobs on a board that must be centred in a cell. If fewer are, a column of
/// digits has been mistaken for a gap between boxes.
const MIN_CENTRED_FRACTION: f32 = 0.9;
/// The fraction of the best fit's score above which a second fit is also proposed.
const MIN_RUNNER_UP_SCORE: f32 = 0.8;

pub(super) fn propose(blobs: &[Blob]) -> Vec<Proposal> {
    let legible = blobs.iter().filter(|blob| blob.size.y >= MIN_BLOB_HEIGHT);
    let is_digit = |blob: &&Blob| !blob.is_hole && DIGIT_ASPECT.contains(&blob.aspect());
    let is_disc = |blob: &&Blob| {
        DISC_FILL_RATIO.contains(&blob.fill_ratio) && DISC_ASPECT.contains(&blob.aspect())
    };
    let digits: Vec<_> = legible.clone().filter(is_digit).collect();
    // Where round tiles touch, their outer contours merge and only their holes stay separate.
    let (disc_holes, discs): (Vec<_>, Vec<_>) =
        legible.filter(is_disc).partition(|disc| disc.is_hole);
    let mut proposals = Vec::new();
    for (blobs, min_coverage) in [
        (digits, MIN_DIGIT_COVERAGE),
        (disc_holes, MIN_DISC_COVERAGE),
        (discs, MIN_DISC_COVERAGE),
    ] {
        for group in cluster(&blobs) {
            for size in SIZES {
                proposals.extend(fit_group(&group, size, min_coverage));
            }
        }
    }
    proposals
}

/// Returns the connected components of nearby, equally high blobs, except those that are too large.
fn cluster<'a>(blobs: &[&'a Blob]) -> Vec<Vec<&'a Blob>> {
    let adjacency = neighbours(blobs, MAX_DISTANCE, |a, b| {
        (a.size.y - b.size.y).abs() <= 1.0 + 0.08 * a.size.y
            && (a.centre.x - b.centre.x).abs() < MAX_DISTANCE * a.size.y
    });
    let mut groups = Vec::new();
    let mut is_visited = vec![false; blobs.len()];
    for seed in 0..blobs.len() {
        let (mut group, mut stack) = (Vec::new(), vec![seed]);
        while let Some(index) = stack.pop() {
            if !is_visited[index] {
                is_visited[index] = true;
                group.push(blobs[index]);
                stack.extend(&adjacency[index]);
            }
        }
        if (1..=MAX_BLOBS).contains(&group.len()) {
            groups.push(group);
        }
    }
    groups
}

/// Proposes boards of `size` on which `group` fills at least `min_coverage` of the cells.
fn fit_group(group: &[&Blob], size: usize, min_coverage: f32) -> Vec<Proposal> {
    let min_count = (min_coverage * (size * size) as f32) as usize;
    if group.len() < min_count {
        return Vec::new();
    }
    let height = median(group.iter().map(|blob| blob.size.y));
    let ys: Vec<_> = group.iter().map(|blob| blob.centre.y).collect();
    let mut proposals = Vec::new();
    for rows in fit_centres(&ys, height, MIN_ROW_PITCH, size) {
        let xs: Vec<_> = group
            .iter()
            .filter(|blob| rows.is_centre(blob.centre.y))
            .map(|blob| blob.centre.x)
            .collect();
        for columns in fit_centres(&xs, height, MIN_COLUMN_PITCH, size) {
            let centred = xs.iter().filter(|&&x| columns.is_centre(x)).count();
            let on_board = xs.iter().filter_map(|&x| columns.residual(x)).count();
            if centred >= min_count && centred as f32 >= MIN_CENTRED_FRACTION * on_board as f32 {
                let top_left = Point::new(columns.start(), rows.start());
                let extent = Point::new(columns.length(), rows.length());
                proposals.push(Proposal {
                    spacing: Some([columns.spacing, rows.spacing]),
                    ..Proposal::axis_aligned(top_left, extent, size)
                });
            }
        }
    }
    proposals
}

/// The centres of a board's rows, or of its columns, in pixels.
#[derive(Clone, Copy)]
struct CellCentres {
    first: f32,
    /// The distance between two centres in one box.
    pitch: f32,
    size: usize,
    spacing: Spacing,
}

impl CellCentres {
    /// Where the board begins.
    fn start(&self) -> f32 {
        self.first - self.pitch / 2.0
    }

    fn length(&self) -> f32 {
        self.spacing.length(self.size) * self.pitch
    }

    /// The distance from `position` to the nearest centre, in cells. It is `None` beyond the board.
    fn residual(&self, position: f32) -> Option<f32> {
        let offset = (position - self.first) / self.pitch;
        let distances = (0..self.size).map(|index| (self.spacing.offset(index) - offset).abs());
        (-0.5..self.length() / self.pitch - 0.5)
            .contains(&offset)
            .then(|| distances.fold(f32::MAX, f32::min))
    }

    fn is_centre(&self, position: f32) -> bool {
        self.residual(position)
            .is_some_and(|residual| residual < MAX_RESIDUAL)
    }

    /// Rewards the lines that are near a centre, and penalises those that are between two.
    fn score(&self, lines: &[BlobLine]) -> f32 {
        let votes = lines.iter().filter_map(|line| {
            Some((1.0 - 4.0 * self.residual(line.position)?) * (line.count as f32).sqrt())
        });
        votes.sum()
    }

    /// Whether the start or the length differs by more than half a cell.
    fn differs_from(&self, other: &Self) -> bool {
        let shift = (other.first - self.first).abs();
        let growth = (other.length() - self.length()).abs();
        shift.max(growth) > self.pitch / 2.0
    }
}

/// A row or a column of blobs.
struct BlobLine {
    position: f32,
    count: usize,
}

/// Returns the centres that best fit `positions`, and a clearly different runner-up if there is
/// one.
///
/// `positions` are those of blobs that are `height` pixels high. `min_pitch` is in such heights.
fn fit_centres(positions: &[f32], height: f32, min_pitch: f32, size: usize) -> Vec<CellCentres> {
    let mut positions = positions.to_vec();
    positions.sort_by(f32::total_cmp);
    let lines: Vec<_> = positions
        .chunk_by(|a, b| b - a < 0.2 * height)
        .map(|line| BlobLine {
            position: line[line.len() / 2],
            count: line.len(),
        })
        .collect();
    if lines.len() > MAX_LINES {
        return Vec::new();
    }
    let mut fits = Vec::new();
    for (rank, first) in lines.iter().enumerate() {
        for last in lines.iter().skip(rank + size / 2) {
            let plausible = centres_through(first.position, last.position, size)
                .filter(|centres| (min_pitch..MAX_DISTANCE).contains(&(centres.pitch / height)));
            fits.extend(plausible.map(|centres| (centres.score(&lines), centres)));
        }
    }
    fits.sort_by(|a, b| b.0.total_cmp(&a.0));
    let Some(&(best_score, best)) = fits.first() else {
        return Vec::new();
    };
    let runner_up = fits.into_iter().find_map(|(score, other)| {
        (score > MIN_RUNNER_UP_SCORE * best_score && best.differs_from(&other)).then_some(other)
    });
    std::iter::once(best).chain(runner_up).collect()
}

/// Every way to lay out `size` cells so that the outermost blobs are centred at `from` and `to`.
fn centres_through(from: f32, to: f32, size: usize) -> impl Iterator<Item = CellCentres> {
    // The first or the last line of a board may be empty.
    let end_indices = [(0, size - 1), (1, size - 1), (0, size - 2)];
    let spacings = (2..=3)
        .filter(move |&cells_per_box| size.is_multiple_of(cells_per_box))
        .flat_map(|cells_per_box| BOX_GAPS.map(|gap| Spacing { cells_per_box, gap }));
    spacings.flat_map(move |spacing| {
        end_indices.map(|(from_index, to_index)| {
            let pitch = (to - from) / (spacing.offset(to_index) - spacing.offset(from_index));
            CellCentres {
                first: from - pitch * spacing.offset(from_index),
                pitch,
                size,
                spacing,
            }
        })
    })
}
