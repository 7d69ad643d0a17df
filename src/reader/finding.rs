//! What a scan reports.

use std::collections::VecDeque;

use image::RgbImage;

use super::decide::evidence::Symbol;
use super::search::GridHypothesis;
use super::{Unsupported, notes};
use crate::reader::locate::GridLocation;
use crate::solve::{Answer, Doubt};

/// A samurai's grids share a ninth of their area. Grids side by side share none.
const SHARED_BOX: f32 = 0.1;
/// A printed solution takes less than this share of a puzzle's area.
const ANSWER_KEY_AREA: f32 = 0.7;

/// One sudoku in a picture.
#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Board(Box<Scan>),
    Unsupported(Unsupported),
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

impl Finding {
    fn new(picture: &RgbImage, GridHypothesis { reading, outcome }: GridHypothesis) -> Self {
        let outcome = outcome.map(|answer| notes::add(answer, &notes::read(picture, &reading)));
        let scan = |answer| Scan {
            answer: Answer {
                corners: Some(reading.location.outline().map(Into::into)),
                ..answer
            },
            dark: reading.is_dark,
            digit_height: reading.digit_height,
            location: reading.location,
        };
        outcome.map_or_else(Self::Unsupported, |answer| {
            Self::Board(Box::new(scan(answer)))
        })
    }
}

/// The findings of a search, in reading order.
pub(super) fn conclude(picture: &RgbImage, mut grids: Vec<GridHypothesis>) -> Vec<Finding> {
    // Beside a real sudoku, a grid that is less than one is a table, a keypad or another game.
    if grids.iter().any(GridHypothesis::is_plainly_sudoku) {
        grids.retain(GridHypothesis::is_plainly_sudoku);
    }
    let mut grids = VecDeque::from(bystanders_last(in_reading_order(grids)));
    let mut findings = Vec::new();
    while let Some(first) = grids.pop_front() {
        let mut cluster = vec![first];
        while let Some(next) = grids.iter().position(|other| {
            cluster
                .iter()
                .any(|member| member.place().overlap_fraction(&other.place()) > SHARED_BOX)
        }) {
            cluster.extend(grids.remove(next));
        }
        findings.push(match <[_; 1]>::try_from(cluster) {
            Ok([alone]) => Finding::new(picture, alone),
            Err(_) => Finding::Unsupported(Unsupported::Overlapping),
        });
    }
    findings
}

/// The puzzle is what was photographed, wherever the paper puts an earlier one's solution, or a
/// neighbour that the picture cuts off.
fn bystanders_last(grids: Vec<GridHypothesis>) -> Vec<GridHypothesis> {
    let is_bystander = |one: &GridHypothesis| {
        one.doubt() == Some(Doubt::CutOff) || grids.iter().any(|other| is_answer_key(one, other))
    };
    let bystanders: Vec<_> = grids.iter().map(is_bystander).collect();
    let mut marked: Vec<_> = bystanders.into_iter().zip(grids).collect();
    marked.sort_by_key(|&(is_bystander, _)| is_bystander);
    marked.into_iter().map(|(_, grid)| grid).collect()
}

/// Whether `key` is the solution that a newspaper prints small beside the next day's `puzzle`.
fn is_answer_key(key: &GridHypothesis, puzzle: &GridHypothesis) -> bool {
    let is_full = |grid: &GridHypothesis| {
        let evidence = &grid.reading.evidence;
        evidence.count(|cell| cell.best() == Symbol::Blank) < evidence.size
    };
    is_full(key) && !is_full(puzzle) && key.place().area() < ANSWER_KEY_AREA * puzzle.place().area()
}

/// By rows. Boards whose centres lie above the bottom of the highest one are in its row.
fn in_reading_order(mut grids: Vec<GridHypothesis>) -> Vec<GridHypothesis> {
    let centre = |grid: &GridHypothesis| grid.place().centre;
    grids.sort_by(|a, b| centre(a).y.total_cmp(&centre(b).y));
    let mut rest = &mut grids[..];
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
    grids
}
