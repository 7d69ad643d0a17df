//! What a scan reports.

use std::collections::VecDeque;

use super::candidate::Candidate;
use crate::answer::Answer;
use crate::vision::GridLocation;

/// One sudoku in a picture.
#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Board(Box<Scan>),
    Unsupported(Unsupported),
}

/// A sudoku that snapdoku does not handle. It displays as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsupported {
    /// The grid has this many rows.
    #[error("this grid is {0}×{0}, and snapdoku reads only 6×6 and 9×9 from pictures")]
    Size(usize),
    /// Cages with sums.
    #[error(
        "this grid has cages with sums, as a killer sudoku does; snapdoku solves only classic sudoku"
    )]
    Killer,
    /// Regions that are not rectangles.
    #[error(
        "this grid has irregular regions, as a jigsaw sudoku does; snapdoku solves only classic sudoku"
    )]
    Jigsaw,
    /// Marked diagonals.
    #[error(
        "this grid has its diagonals marked, as a sudoku X does; snapdoku solves only classic sudoku"
    )]
    Diagonal,
    /// Shaded regions beside the boxes.
    #[error(
        "this grid has extra shaded regions, as a windoku does; snapdoku solves only classic sudoku"
    )]
    ExtraRegions,
    /// Grids that share boxes.
    #[error("these grids overlap, as in a samurai sudoku; snapdoku solves only single grids")]
    Overlapping,
    /// Letters or pictures in place of digits.
    #[error("this grid holds letters or symbols; snapdoku reads only the digits 1 to 9")]
    Symbols,
}

/// A board as it was read, and where.
#[derive(Clone, Debug)]
pub(crate) struct Scan {
    pub answer: Answer,
    pub location: GridLocation,
    /// Whether most of its cells are dark.
    pub dark: bool,
    /// How high its digits are, as a share of a cell's height.
    pub digit_height: f32,
}

/// The findings of a search, in reading order.
pub(super) fn conclude(mut candidates: Vec<Candidate>) -> Vec<Finding> {
    // Beside a real sudoku, a grid that is less than one is a table, a keypad or another game.
    if candidates.iter().any(Candidate::is_plainly_sudoku) {
        candidates.retain(Candidate::is_plainly_sudoku);
    }
    candidates.retain(Candidate::may_be_sudoku);
    let mut candidates = VecDeque::from(answer_keys_last(in_reading_order(candidates)));
    let mut findings = Vec::new();
    while let Some(first) = candidates.pop_front() {
        let mut cluster = vec![first];
        while let Some(next) = candidates
            .iter()
            .position(|other| cluster.iter().any(|member| member.shares_a_box_with(other)))
        {
            cluster.extend(candidates.remove(next));
        }
        findings.push(match <[_; 1]>::try_from(cluster) {
            Ok([alone]) => alone.into_finding(),
            Err(_) => Finding::Unsupported(Unsupported::Overlapping),
        });
    }
    findings
}

/// The puzzle is what was photographed, wherever the paper puts an earlier one's solution.
fn answer_keys_last(candidates: Vec<Candidate>) -> Vec<Candidate> {
    let is_key = |one: &Candidate| {
        candidates
            .iter()
            .any(|other| one.is_answer_key_beside(other))
    };
    let keys: Vec<_> = candidates.iter().map(is_key).collect();
    let mut marked: Vec<_> = keys.into_iter().zip(candidates).collect();
    marked.sort_by_key(|&(is_key, _)| is_key);
    marked.into_iter().map(|(_, candidate)| candidate).collect()
}

/// By rows. Boards whose centres lie above the bottom of the highest one are in its row.
fn in_reading_order(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let centre = |candidate: &Candidate| candidate.place().centre;
    candidates.sort_by(|a, b| centre(a).y.total_cmp(&centre(b).y));
    let mut rest = &mut candidates[..];
    while let Some(highest) = rest.first() {
        let frame = highest.place();
        let bottom = frame.centre.y + frame.down.norm() / 2.0;
        let (row, below) = rest.split_at_mut(
            rest.partition_point(|other| centre(other).y <= bottom)
                .max(1),
        );
        row.sort_by(|a, b| centre(a).x.total_cmp(&centre(b).x));
        rest = below;
    }
    candidates
}
