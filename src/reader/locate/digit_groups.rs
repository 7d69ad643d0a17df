//! Proposes boards from groups of equal marks that stand in rows and columns.
//!
//! This finds the boards that draw few lines or none, such as those in a terminal or of round tiles.

use super::blob::{Blob, neighbours};
use super::proposal::{Proposal, SIZES, Spacing};
use crate::geometry::Point;
use crate::reader::statistics::median;

/// A mark lower than this many pixels cannot be read.
const SMALLEST_MARK: f32 = 6.0;
/// Digits of one board are linked across this many of their heights.
const REACH: f32 = 10.0;
/// Gaps between boxes that are tried, in cells.
const BOX_GAPS: [f32; 5] = [0.0, 0.25, 0.5, 0.7, 1.0];
/// A group with more marks, or more rows or columns of them, is running text.
const MOST_MARKS: usize = 250;
const MOST_LINES: usize = 36;
/// The least share of a board's cells that have a digit, and that show their disc.
const FEWEST_DIGITS: f32 = 0.2;
const FEWEST_DISCS: f32 = 0.6;
/// This share of the marks on a board stand in its cells. If fewer do, a gap is a column of digits.
const IN_CELLS: f32 = 0.9;
/// A disc fills this share of its bounding box.
const DISC_FILL: std::ops::Range<f32> = 0.68..0.88;

pub(super) fn propose(blobs: &[Blob]) -> Vec<Proposal> {
    let marks = || blobs.iter().filter(|blob| blob.size.y >= SMALLEST_MARK);
    let is_digit = |blob: &&Blob| !blob.is_hole && (0.28..0.95).contains(&blob.aspect());
    let is_disc = |blob: &&Blob| {
        DISC_FILL.contains(&blob.fill_ratio) && (0.88..1.14).contains(&blob.aspect())
    };
    let digits: Vec<_> = marks().filter(is_digit).collect();
    // Round tiles leave no lines to fit. Where their rims touch, only their insides stand apart.
    let (insides, discs): (Vec<_>, Vec<_>) = marks().filter(is_disc).partition(|disc| disc.is_hole);
    [
        from_marks(&digits, FEWEST_DIGITS),
        from_marks(&insides, FEWEST_DISCS),
        from_marks(&discs, FEWEST_DISCS),
    ]
    .concat()
}

/// `fewest` is the share of a board's cells that must have one of `marks`.
fn from_marks(marks: &[&Blob], fewest: f32) -> Vec<Proposal> {
    let links = neighbours(marks, REACH, |a, b| {
        (a.size.y - b.size.y).abs() <= 1.0 + 0.08 * a.size.y
            && (a.centre.x - b.centre.x).abs() < REACH * a.size.y
    });
    let mut guesses = Vec::new();
    let mut taken = vec![false; marks.len()];
    for seed in 0..marks.len() {
        let (mut group, mut pending) = (Vec::new(), vec![seed]);
        while let Some(mark) = pending.pop() {
            if !std::mem::replace(&mut taken[mark], true) {
                group.push(marks[mark]);
                pending.extend(&links[mark]);
            }
        }
        if group.len() <= MOST_MARKS {
            guesses.extend(
                SIZES
                    .into_iter()
                    .flat_map(|size| guesses_for(&group, size, fewest)),
            );
        }
    }
    guesses
}

fn guesses_for(group: &[&Blob], size: usize, fewest: f32) -> Vec<Proposal> {
    let fewest_digits = (fewest * (size * size) as f32) as usize;
    if group.len() < fewest_digits {
        return Vec::new();
    }
    let height = median(group.iter().map(|mark| mark.size.y));
    let mut guesses = Vec::new();
    for rows in best_centres(group.iter().map(|mark| mark.centre.y), height, 1.0, size) {
        let in_rows: Vec<_> = group
            .iter()
            .map(|mark| mark.centre)
            .filter(|centre| rows.holds(centre.y))
            .collect();
        for columns in best_centres(in_rows.iter().map(|centre| centre.x), height, 0.9, size) {
            let digits = in_rows
                .iter()
                .filter(|centre| columns.holds(centre.x))
                .count();
            let on_board = in_rows
                .iter()
                .filter(|centre| columns.miss(centre.x).is_some());
            if digits >= fewest_digits && digits as f32 >= IN_CELLS * on_board.count() as f32 {
                let corner = Point::new(
                    columns.first - columns.pitch / 2.0,
                    rows.first - rows.pitch / 2.0,
                );
                guesses.push(Proposal {
                    spacing: Some([columns.spacing, rows.spacing]),
                    ..Proposal::axis_aligned(
                        corner,
                        Point::new(columns.length(), rows.length()),
                        size,
                    )
                });
            }
        }
    }
    guesses
}

/// The centres of a board's rows, or of its columns.
#[derive(Clone, Copy)]
struct Centres {
    first: f32,
    pitch: f32,
    size: usize,
    spacing: Spacing,
}

impl Centres {
    fn length(&self) -> f32 {
        (self.spacing.offset(self.size - 1) + 1.0) * self.pitch
    }

    /// How far `at` is from the nearest centre, in pitches. Beyond the board it is nothing.
    fn miss(&self, at: f32) -> Option<f32> {
        let pitches = (at - self.first) / self.pitch;
        let misses = (0..self.size).map(|nth| (self.spacing.offset(nth) - pitches).abs());
        (-0.5..self.length() / self.pitch - 0.5)
            .contains(&pitches)
            .then(|| misses.fold(f32::MAX, f32::min))
    }

    fn holds(&self, at: f32) -> bool {
        self.miss(at).is_some_and(|miss| miss < 0.17)
    }
}

/// The two sets of centres that best explain `centres`. `tightest` is the least pitch, in mark heights.
fn best_centres(
    centres: impl Iterator<Item = f32>,
    height: f32,
    tightest: f32,
    size: usize,
) -> Vec<Centres> {
    let mut centres: Vec<_> = centres.collect();
    centres.sort_by(f32::total_cmp);
    let lines: Vec<_> = centres
        .chunk_by(|a, b| b - a < 0.2 * height)
        .map(|line| (line[line.len() / 2], line.len()))
        .collect();
    if lines.len() > MOST_LINES {
        return Vec::new();
    }
    let merit = |centres: &Centres| -> f32 {
        let votes = lines.iter().filter_map(|&(at, marks)| {
            Some((1.0 - 4.0 * centres.miss(at)?) * (marks as f32).sqrt())
        });
        votes.sum()
    };
    let mut found = Vec::new();
    for (rank, &(near, _)) in lines.iter().enumerate() {
        for &(far, _) in lines.iter().skip(rank + size / 2) {
            for cells_per_box in (2..=3).filter(|cells| size.is_multiple_of(*cells)) {
                // The first or the last line of a board may be empty.
                for (gap, (near_nth, far_nth)) in BOX_GAPS.into_iter().flat_map(|gap| {
                    [(0, size - 1), (1, size - 1), (0, size - 2)].map(|ends| (gap, ends))
                }) {
                    let spacing = Spacing { cells_per_box, gap };
                    let pitch = (far - near) / (spacing.offset(far_nth) - spacing.offset(near_nth));
                    let centres = Centres {
                        first: near - pitch * spacing.offset(near_nth),
                        pitch,
                        size,
                        spacing,
                    };
                    if (tightest..REACH).contains(&(pitch / height)) {
                        found.push((merit(&centres), centres));
                    }
                }
            }
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    let Some(&(best_merit, best)) = found.first() else {
        return Vec::new();
    };
    let is_elsewhere = |other: &Centres| {
        (other.first - best.first)
            .abs()
            .max((other.length() - best.length()).abs())
            > best.pitch / 2.0
    };
    let runner_up = found
        .iter()
        .find(|(merit, other)| *merit > 0.8 * best_merit && is_elsewhere(other));
    std::iter::once(best)
        .chain(runner_up.map(|&(_, other)| other))
        .collect()
}
