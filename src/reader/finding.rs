//! Turns the detections of a search into the results that callers see.

use std::collections::VecDeque;

use image::RgbImage;

use super::decide::CellContent;
use super::detection::Detection;
use super::locate::GridLocation;
use super::{Unsupported, notes};
use crate::solve::{Answer, Doubt};

/// Two grids share a box if at least this fraction of one lies inside the other. The grids of a
/// samurai sudoku share a ninth, and grids side by side share nothing.
const MIN_SHARED_AREA: f32 = 0.1;
/// The largest area of a printed solution, relative to the puzzle beside it.
const MAX_ANSWER_KEY_AREA: f32 = 0.7;

/// One sudoku in an image.
#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Board(Box<ScannedBoard>),
    Unsupported(Unsupported),
}

/// A board that was read, with what is needed to draw its answer over the image.
#[derive(Clone, Debug)]
pub(crate) struct ScannedBoard {
    pub answer: Answer,
    pub location: GridLocation,
    /// Whether most of its cells are dark.
    pub dark: bool,
    /// As a share of a cell's height.
    pub digit_height: f32,
}

impl Finding {
    fn new(image: &RgbImage, Detection { reading, outcome }: Detection) -> Self {
        let mut answer = match outcome {
            Ok(answer) => notes::add(answer, &notes::read(image, &reading)),
            Err(reason) => return Self::Unsupported(reason),
        };
        answer.corners = Some(reading.location.outline().map(Into::into));
        Self::Board(Box::new(ScannedBoard {
            answer,
            dark: reading.is_dark,
            digit_height: reading.digit_height,
            location: reading.location,
        }))
    }
}

/// One finding for each sudoku, in reading order. Grids that share a box count as one sudoku.
pub(super) fn collect(image: &RgbImage, mut detections: Vec<Detection>) -> Vec<Finding> {
    // Beside a certain sudoku, any other grid is a table, a keypad or another game.
    if detections.iter().any(Detection::is_sudoku) {
        detections.retain(Detection::is_sudoku);
    }
    sort_in_reading_order(&mut detections);
    let mut remaining = VecDeque::from(main_puzzles_first(detections));
    let mut findings = Vec::new();
    while let Some(mut first) = remaining.pop_front() {
        let mut cluster = vec![first.frame()];
        while let Some(index) = remaining.iter().position(|other| {
            let mut members = cluster.iter();
            members.any(|member| member.overlap_fraction(&other.frame()) > MIN_SHARED_AREA)
        }) {
            cluster.extend(remaining.remove(index).map(|other| other.frame()));
        }
        if cluster.len() > 1 {
            first.reading.evidence.overlaps_another = true;
            first = Detection::new(first.reading);
        }
        findings.push(Finding::new(image, first));
    }
    findings
}

/// Moves the boards that are in a photo only by chance to the end: a neighbouring puzzle that the
/// image cuts off, or the printed solution of an earlier puzzle.
fn main_puzzles_first(detections: Vec<Detection>) -> Vec<Detection> {
    let is_incidental = |detection: &Detection| {
        detection.doubt() == Some(Doubt::CutOff)
            || detections
                .iter()
                .any(|other| is_answer_key(detection, other))
    };
    let keys: Vec<_> = detections.iter().map(is_incidental).collect();
    let mut keyed: Vec<_> = keys.into_iter().zip(detections).collect();
    keyed.sort_by_key(|&(is_incidental, _)| is_incidental);
    keyed.into_iter().map(|(_, detection)| detection).collect()
}

/// Whether `key` is the small solution that a newspaper prints beside the next day's `puzzle`.
fn is_answer_key(key: &Detection, puzzle: &Detection) -> bool {
    let is_full = |detection: &Detection| {
        let evidence = detection.evidence();
        evidence.count(|cell| cell.best() == CellContent::Blank) < evidence.size
    };
    key.frame().area() < MAX_ANSWER_KEY_AREA * puzzle.frame().area()
        && is_full(key)
        && !is_full(puzzle)
}

/// Sorts by rows. A row holds the highest remaining board, and those whose centres lie above its
/// bottom edge.
fn sort_in_reading_order(detections: &mut [Detection]) {
    let centre = |detection: &Detection| detection.frame().centre;
    detections.sort_by(|a, b| centre(a).y.total_cmp(&centre(b).y));
    let mut rest = detections;
    while let Some(highest) = rest.first() {
        let bottom = centre(highest).y + highest.frame().down.norm() / 2.0;
        let count = rest.partition_point(|other| centre(other).y <= bottom);
        let (row, below) = rest.split_at_mut(count.max(1));
        row.sort_by(|a, b| centre(a).x.total_cmp(&centre(b).x));
        rest = below;
    }
}
