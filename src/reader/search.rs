//! Reads the lattices that the locator offers, within a budget, and keeps the best for each place.
//!
//! Rivals are compared by their pixels alone. A poor fit that happens to be solved beats nothing.

use image::RgbImage;

use super::Unsupported;
use super::decide::decide;
use super::decide::evidence::CellEvidence;
use super::reading::GridReading;
use super::survey::Survey;
use crate::board::Shape;
use crate::geometry::Frame;
use crate::reader::locate::{GridLocation, Pass};
use crate::reader::ocr::DigitRecogniser;
use crate::solve::{Answer, Doubt};

/// Surveys that may be made in vain for one batch of rival lattices, one pass and one picture. The
/// last bounds the time that any picture takes.
const SURVEYS_PER_BATCH: usize = 4;
const SURVEYS_PER_PASS: usize = 8;
const SURVEYS_PER_PICTURE: usize = 14;
/// What each board that is found adds to all three.
const SURVEYS_PER_BOARD: usize = 2;
/// A grid is read if at least this share of its tiles are a board's cells.
const MOSTLY_INSIDE: f32 = 0.6;
/// And no better fit is sought if this share are.
const ALL_INSIDE: f32 = 0.94;
/// The pencil marks of one box make a grid of their own, which is over this many times smaller.
const NOTES_IN_A_BOX: f32 = 4.0;
/// Two grids whose cells are within this share of a cell of each other get the same survey.
const SAME_CELLS: f32 = 0.1;

/// A grid that was read, and what was decided about it.
pub(super) struct GridHypothesis {
    pub reading: GridReading,
    pub outcome: Result<Answer, Unsupported>,
}

impl GridHypothesis {
    pub fn place(&self) -> Frame {
        self.reading.location.frame()
    }

    pub fn doubt(&self) -> Option<Doubt> {
        self.outcome.as_ref().ok()?.doubt
    }

    /// Whether it could be nothing else. Beside one that is, the others are tables or other games.
    pub fn is_plainly_sudoku(&self) -> bool {
        let layout = &self.reading.evidence.layout;
        let is_drawn_like_one = layout.shows_boxes() || self.outcome == Err(Unsupported::Jigsaw);
        self.outcome
            .as_ref()
            .is_ok_and(|answer| answer.solution().is_some())
            || is_drawn_like_one && layout.is_placed()
    }

    /// Whether it has the digits of one. Without boxes that takes more of them, and hardly a clash.
    fn may_be_sudoku(&self) -> bool {
        let evidence = &self.reading.evidence;
        let (digits, symbols) = (
            evidence.count(CellEvidence::is_digit),
            evidence.count(CellEvidence::is_other_symbol),
        );
        let clashes = |answer: &Answer| answer.position.digits().clashes().len();
        match &self.outcome {
            Ok(answer) if answer.solution().is_some() => true,
            Ok(answer) if answer.doubt == Some(Doubt::Grid) && 4 * clashes(answer) > digits => {
                false
            }
            Err(Unsupported::Killer) => evidence.layout.shows_boxes(),
            Err(Unsupported::Jigsaw | Unsupported::Mirrored) => digits >= evidence.size,
            _ if evidence.layout.shows_boxes() => 2 * (digits + symbols) >= evidence.size,
            Ok(answer) => {
                5 * digits >= evidence.cells.len() && 8 * (symbols + clashes(answer)) <= digits
            }
            Err(_) => false,
        }
    }

    /// Whether another fit of the same place would show nothing more.
    fn is_settled(&self) -> bool {
        self.is_plainly_sudoku()
            && self.reading.evidence.layout.inside >= ALL_INSIDE
            && !matches!(
                self.doubt(),
                Some(Doubt::Unreadable | Doubt::Grid | Doubt::Variant)
            )
    }

    fn beats(&self, rival: &Self) -> bool {
        let holds = |outer: &Self, inner: &Self| {
            outer.is_plainly_sudoku()
                && outer.place().area() > NOTES_IN_A_BOX * inner.place().area()
        };
        holds(self, rival) || !holds(rival, self) && self.quality() > rival.quality()
    }

    /// How surely it is placed, and then how clearly its cells are read.
    fn quality(&self) -> (f32, f32) {
        let evidence = &self.reading.evidence;
        let clarity = evidence
            .cells
            .iter()
            .map(|cell| cell.clarity().max(cell.hidden))
            .sum::<f32>()
            / evidence.cells.len() as f32;
        (evidence.layout.lead, clarity * evidence.layout.inside)
    }
}

pub(super) struct Search<'a> {
    picture: &'a RgbImage,
    reader: &'a dyn DigitRecogniser,
    /// The boxes to assume when a grid draws none.
    boxes: Option<Shape>,
    pub surveyed: Vec<GridLocation>,
    /// No two are rivals.
    pub kept: Vec<GridHypothesis>,
}

impl<'a> Search<'a> {
    pub fn new(
        picture: &'a RgbImage,
        reader: &'a dyn DigitRecogniser,
        boxes: Option<Shape>,
    ) -> Self {
        Self {
            picture,
            reader,
            boxes,
            surveyed: Vec::new(),
            kept: Vec::new(),
        }
    }

    pub fn follow(&mut self, pass: &mut Pass) {
        let pass_limit = SURVEYS_PER_PICTURE.min(self.wasted() + SURVEYS_PER_PASS);
        while self.wasted() < pass_limit
            && let Some(lattices) = pass.next_lattices(&self.settled_places())
        {
            let limit = pass_limit.min(self.wasted() + SURVEYS_PER_BATCH);
            for lattice in lattices {
                if let Some(survey) = self.place_board(lattice.location, limit) {
                    self.read(survey);
                }
            }
        }
    }

    /// Whether every sudoku that was found is settled, or the budget is spent.
    pub fn is_over(&self) -> bool {
        let mut sudokus = self
            .kept
            .iter()
            .filter(|grid| grid.is_plainly_sudoku())
            .peekable();
        sudokus.peek().is_some() && sudokus.all(GridHypothesis::is_settled)
            || self.wasted() >= SURVEYS_PER_PICTURE
    }

    /// Surveys `location`, and follows the board if it is larger or lies to one side.
    fn place_board(&mut self, mut location: GridLocation, limit: usize) -> Option<Survey> {
        let mut is_affordable = self.wasted() < limit;
        while is_affordable
            && !self
                .settled_places()
                .iter()
                .any(|place| place.overlaps(&location.frame()))
            && !self
                .surveyed
                .iter()
                .any(|earlier| earlier.matches(&location, SAME_CELLS))
        {
            self.surveyed.push(location.clone());
            let survey = Survey::new(self.picture, location);
            match survey.layout.shift {
                _ if survey.layout.inside < MOSTLY_INSIDE => break,
                _ if survey.is_part_of_a_9x9() => location = survey.location.grown_to(9),
                [0, 0] => return Some(survey),
                [across, down] => location = survey.location.shifted(across, down),
            }
            // One more move is worth it even at the limit, since the board is in sight.
            is_affordable = self.wasted() <= limit;
        }
        None
    }

    fn read(&mut self, survey: Survey) {
        let reading = GridReading::new(self.picture, survey, self.reader, self.boxes);
        let new = GridHypothesis {
            outcome: decide(&reading.evidence),
            reading,
        };
        let place = new.place();
        if new.may_be_sudoku()
            && self
                .kept
                .iter()
                .all(|known| !known.place().overlaps(&place) || new.beats(known))
        {
            self.kept.retain(|known| !known.place().overlaps(&place));
            self.kept.push(new);
        }
    }

    fn wasted(&self) -> usize {
        let boards = self
            .kept
            .iter()
            .filter(|grid| grid.is_plainly_sudoku())
            .count();
        self.surveyed
            .len()
            .saturating_sub(SURVEYS_PER_BOARD * boards)
    }

    fn settled_places(&self) -> Vec<Frame> {
        self.kept
            .iter()
            .filter(|known| known.is_settled())
            .map(GridHypothesis::place)
            .collect()
    }
}
