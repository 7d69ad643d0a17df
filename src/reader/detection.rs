//! A grid that has been read and decided, and how it compares with other fits of the same board.
//!
//! Fits are compared by their pixels alone, since a bad fit can be a valid puzzle by chance.

use super::decide::{CellEvidence, Evidence, Unsupported, decide};
use super::grid_reading::GridReading;
use crate::geometry::Frame;
use crate::solve::{Answer, Doubt};

/// If at least this share of a grid's tiles look like cells, no better fit is sought.
const MIN_SETTLED_INSIDE_SHARE: f32 = 0.94;
/// A grid inside a sudoku with over this many times its area is taken for the pencil marks of one
/// box.
const MIN_NESTED_AREA_RATIO: f32 = 4.0;

/// One fitted grid, with its answer or the reason why it is not supported.
pub(super) struct Detection {
    pub reading: GridReading,
    pub outcome: Result<Answer, Unsupported>,
}

impl Detection {
    pub fn new(reading: GridReading) -> Self {
        Self {
            outcome: decide(&reading.evidence),
            reading,
        }
    }

    pub fn evidence(&self) -> &Evidence {
        &self.reading.evidence
    }

    pub fn frame(&self) -> Frame {
        self.reading.location.frame()
    }

    pub fn doubt(&self) -> Option<Doubt> {
        self.outcome.as_ref().ok()?.doubt
    }

    /// Whether it is certainly a sudoku, and not a table or another game.
    pub fn is_sudoku(&self) -> bool {
        let has_regions =
            self.evidence().layout.has_regular_boxes() || self.outcome == Err(Unsupported::Jigsaw);
        let is_solved = matches!(&self.outcome, Ok(answer) if answer.solution().is_some());
        is_solved || has_regions && self.evidence().is_aligned()
    }

    /// Whether it has enough digits to be a sudoku. Without boxes, that takes more digits and
    /// almost no clashes.
    pub fn may_be_sudoku(&self) -> bool {
        let evidence = self.evidence();
        let has_boxes = evidence.layout.has_regular_boxes();
        let digits = evidence.count(CellEvidence::is_digit);
        let symbols = evidence.count(CellEvidence::is_other_symbol);
        let clashes = |answer: &Answer| answer.position.digits().clashes().len();
        match &self.outcome {
            Ok(answer) if answer.solution().is_some() => true,
            Ok(answer) if answer.doubt == Some(Doubt::Grid) && 4 * clashes(answer) > digits => {
                false
            }
            Err(Unsupported::Killer) => has_boxes,
            Err(Unsupported::Jigsaw | Unsupported::Mirrored) => digits >= evidence.size,
            _ if has_boxes => 2 * (digits + symbols) >= evidence.size,
            Ok(answer) => {
                5 * digits >= evidence.cells.len() && 8 * (symbols + clashes(answer)) <= digits
            }
            Err(_) => false,
        }
    }

    /// Whether another fit of the same board could not improve on it.
    pub fn is_settled(&self) -> bool {
        self.is_sudoku()
            && self.evidence().layout.inside >= MIN_SETTLED_INSIDE_SHARE
            && !matches!(
                self.doubt(),
                Some(Doubt::Unreadable | Doubt::Grid | Doubt::Variant)
            )
    }

    /// Whether it should replace `rival`, which overlaps it.
    pub fn beats(&self, rival: &Self) -> bool {
        let owns = |outer: &Self, inner: &Self| {
            outer.is_sudoku() && encloses(&outer.frame(), &inner.frame())
        };
        owns(self, rival) || !owns(rival, self) && self.quality() > rival.quality()
    }

    /// How well it is aligned, and then how confidently its cells are read.
    fn quality(&self) -> (f32, f32) {
        let evidence = self.evidence();
        let cells = evidence.cells.iter();
        let confidence: f32 = cells.map(|cell| cell.confidence().max(cell.hidden)).sum();
        let mean_confidence = confidence / evidence.cells.len() as f32;
        (
            evidence.alignment(),
            mean_confidence * evidence.layout.inside,
        )
    }
}

/// Whether `inner`, which overlaps `outer`, is small enough to be one of its boxes.
pub(super) fn encloses(outer: &Frame, inner: &Frame) -> bool {
    outer.area() > MIN_NESTED_AREA_RATIO * inner.area()
}
