//! Reads the grids that the locator offers, within a budget, and keeps the best fit of each board.
//!
//! The budget counts calls to the board network that find no sudoku. It bounds the time that any
//! image takes.

use image::RgbImage;

use super::classified_grid::ClassifiedGrid;
use super::detection::{Detection, encloses};
use super::grid_reading::GridReading;
use super::locate::{GridLocation, Pass};
use super::ocr::DigitRecogniser;
use crate::board::Shape;
use crate::geometry::Frame;

/// The most boards that are read from one sheet of puzzles.
pub(crate) const MAX_BOARDS: usize = 120;
/// The most grids that may be classified without finding a sudoku, in one batch of rival fits.
const BUDGET_PER_BATCH: usize = 4;
/// The most grids that may be classified without finding a sudoku, in one pass of the locator.
const BUDGET_PER_PASS: usize = 8;
/// The most grids that may be classified without finding a sudoku, in the whole image.
const BUDGET_PER_IMAGE: usize = 14;
/// The number of classifications that are returned to the budget for each sudoku that is found.
const REFUND_PER_BOARD: usize = 2;
/// The share of a grid's tiles that must look like cells for its digits to be read.
const MIN_INSIDE_SHARE: f32 = 0.6;
/// Two grids whose cells are within this share of a cell of each other count as the same grid.
const SAME_GRID_TOLERANCE: f32 = 0.1;
/// A search that runs out of budget after finding this many sudokus has probably missed others.
const MIN_CROWDED_BOARDS: usize = 3;

pub(super) struct BoardSearch<'a> {
    image: &'a RgbImage,
    recogniser: &'a dyn DigitRecogniser,
    /// The shape to assume when a grid draws no boxes.
    default_shape: Option<Shape>,
    /// Every grid that has been classified.
    pub tried: Vec<GridLocation>,
    /// No two of them are fits of the same board.
    pub detections: Vec<Detection>,
    /// The classifications that count against the budget.
    spent: usize,
    /// The outline of each board, if the image is a sheet of several.
    outlines: Vec<Frame>,
    /// Every grid whose digits have been read, even if it was not a sudoku.
    examined: Vec<Frame>,
}

impl<'a> BoardSearch<'a> {
    pub fn new(
        image: &'a RgbImage,
        recogniser: &'a dyn DigitRecogniser,
        default_shape: Option<Shape>,
    ) -> Self {
        Self {
            image,
            recogniser,
            default_shape,
            tried: Vec::new(),
            detections: Vec::new(),
            spent: 0,
            outlines: Vec::new(),
            examined: Vec::new(),
        }
    }

    pub fn run(&mut self, pass: &mut Pass) {
        let outlines = pass.board_outlines();
        self.read_grids(pass, BUDGET_PER_IMAGE.min(self.spent + BUDGET_PER_PASS));
        if outlines.len() >= self.outlines.len().max(2) {
            self.outlines = outlines;
            self.read_sheet(pass);
        }
    }

    /// Whether the search can stop after `pass`.
    pub fn is_finished(&self, pass: &Pass) -> bool {
        let sudokus: Vec<_> = self.sudokus().collect();
        let is_settled = !sudokus.is_empty() && sudokus.iter().all(|sudoku| sudoku.is_settled());
        // A small copy of a sheet shows only some of its boards, or none.
        let is_single = matches!(sudokus[..], [only] if !pass.has_outline_like(&only.frame()));
        let is_done = is_settled && !self.has_unread_outline();
        (is_done || self.spent >= BUDGET_PER_IMAGE) && (is_single || pass.is_full_scale)
    }

    /// Whether the image probably has more sudokus than were found.
    pub fn is_incomplete(&self) -> bool {
        let stopped_early = if self.outlines.is_empty() {
            self.spent >= BUDGET_PER_IMAGE || self.detections.len() >= MAX_BOARDS
        } else {
            self.has_unread_outline()
        };
        stopped_early && self.sudokus().count() >= MIN_CROWDED_BOARDS
    }

    /// Searches each outline on its own, with its own budget. A search of the whole sheet can take
    /// the gap between two boards for a gap between boxes, so any such grid is dropped first.
    fn read_sheet(&mut self, pass: &Pass) {
        let detections = std::mem::take(&mut self.detections).into_iter();
        self.detections = detections
            .filter(|detection| !self.spans_two_boards(&detection.frame()))
            .collect();
        let spent = self.spent;
        for outline in self.outlines.clone() {
            if !self.is_settled_at(&outline) {
                self.spent = 0;
                self.read_grids(&mut pass.within(&outline), BUDGET_PER_BATCH);
            }
        }
        self.spent = spent;
    }

    fn read_grids(&mut self, pass: &mut Pass, budget: usize) {
        while self.spent < budget
            && self.detections.len() < MAX_BOARDS
            && let Some(batch) = pass.next_batch(&self.settled_frames())
        {
            let batch_budget = budget.min(self.spent + BUDGET_PER_BATCH);
            for fit in batch {
                if let Some(grid) = self.align(fit.location, batch_budget) {
                    self.read(grid);
                }
            }
        }
    }

    /// Classifies the grid at `location`. If the board turns out to be larger or to lie to one
    /// side, grows or shifts the grid and tries again.
    fn align(&mut self, mut location: GridLocation, budget: usize) -> Option<ClassifiedGrid> {
        let mut is_affordable = self.spent < budget;
        while is_affordable && self.is_worth_trying(&location) {
            self.spent += 1;
            self.tried.push(location.clone());
            let grid = ClassifiedGrid::new(self.image, location);
            location = match grid.layout.shift {
                _ if grid.layout.inside < MIN_INSIDE_SHARE => break,
                _ if grid.is_part_of_a_9x9() => grid.location.grown_to(9),
                [0, 0] => return Some(grid),
                [across, down] => grid.location.shifted(across, down),
            };
            // The grid is close to a board, so allow one more attempt than the budget does.
            is_affordable = self.spent <= budget;
        }
        None
    }

    fn is_worth_trying(&self, location: &GridLocation) -> bool {
        let is_same = |tried: &GridLocation| tried.matches(location, SAME_GRID_TOLERANCE);
        !self.is_settled_at(&location.frame())
            && !self.spans_two_boards(&location.frame())
            && !self.tried.iter().any(is_same)
    }

    fn read(&mut self, grid: ClassifiedGrid) {
        let reading = GridReading::new(self.image, grid, self.recogniser, self.default_shape);
        let detection = Detection::new(reading);
        let frame = detection.frame();
        self.examined.push(frame);
        let is_rival = |other: &Detection| other.frame().overlaps(&frame);
        let mut rivals = self.detections.iter().filter(|other| is_rival(other));
        if detection.may_be_sudoku() && rivals.all(|rival| detection.beats(rival)) {
            let sudokus_before = self.sudokus().count();
            self.detections.retain(|other| !is_rival(other));
            self.detections.push(detection);
            self.spent = (self.spent + REFUND_PER_BOARD * sudokus_before)
                .saturating_sub(REFUND_PER_BOARD * self.sudokus().count());
        }
    }

    fn sudokus(&self) -> impl Iterator<Item = &Detection> {
        self.detections.iter().filter(|found| found.is_sudoku())
    }

    fn settled_frames(&self) -> Vec<Frame> {
        let settled = self.detections.iter().filter(|found| found.is_settled());
        settled.map(Detection::frame).collect()
    }

    fn is_settled_at(&self, frame: &Frame) -> bool {
        let mut detections = self.detections.iter();
        detections.any(|found| found.frame().overlaps(frame) && found.is_settled())
    }

    fn spans_two_boards(&self, frame: &Frame) -> bool {
        // Ignore outlines that are small and nested in `frame`: a box full of pencil marks can look
        // like a board.
        let is_spanned = |outline: &&Frame| outline.overlaps(frame) && !encloses(frame, outline);
        self.outlines.iter().filter(is_spanned).count() > 1
    }

    fn has_unread_outline(&self) -> bool {
        let is_examined = |outline: &Frame| {
            let mut examined = self.examined.iter();
            examined.any(|frame| frame.overlaps(outline) && !self.spans_two_boards(frame))
        };
        !self.outlines.iter().all(is_examined)
    }
}
