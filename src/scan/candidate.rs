//! One located grid, read and judged: is it a sudoku, and how good a one?

use image::RgbImage;

use super::sheet::Sheet;
use super::{Finding, Scan, Unsupported, trust, variants};
use crate::answer::{Answer, Verdict};
use crate::board::{House, Shape};
use crate::ocr::DigitReader;
use crate::vision::{Boxes, Frame, Grid, GridLocation};

/// With more than this share of its marks unreadable, a grid may be lying on its side.
const SIDEWAYS_SHARE: f32 = 0.2;
/// A grid that scores this much has lines around nearly every cell.
const WELL_LINED: f32 = 0.5;
/// One that scores this much has, besides, nothing out of place.
const FIRM: f32 = 0.9;
/// What a unique solution adds to a candidate's merit, in clear digits.
const SOLVED_MERIT: f32 = 15.0;
/// What each unit of the grid's own score adds.
const GRID_MERIT: f32 = 12.0;

pub(super) struct Candidate {
    pub location: GridLocation,
    pub sheet: Sheet,
    pub outcome: Result<Answer, Unsupported>,
    /// Decides between readings of one place. It counts in clear digits.
    pub merit: f32,
    has_boxes: bool,
    /// Whether its lines and boxes alone show that it is a whole grid, and in the right place.
    is_firm: bool,
}

impl Candidate {
    /// Reads `grid`, unless it proves to be no sudoku of any kind.
    pub fn read(
        picture: &RgbImage,
        grid: &Grid,
        reader: &dyn DigitReader,
        assumed: Option<Shape>,
    ) -> Option<Self> {
        let (location, boxes, sheet) = read_upright(picture, grid, reader)?;
        let is_firm = grid.score >= FIRM && boxes != Boxes::Unmarked;
        let mut merit =
            GRID_MERIT * grid.score + sheet.clear_digits() as f32 - 0.5 * sheet.unclear() as f32;
        let outcome = match variants::recognise(&sheet, boxes).filter(|_| grid.score >= WELL_LINED)
        {
            Some(variant) => {
                merit += if sheet.unclear() * 4 <= sheet.clear_digits() {
                    SOLVED_MERIT
                } else {
                    0.0
                };
                Err(variant)
            }
            None => {
                let mut answer = answer(&sheet, boxes, assumed)?;
                if answer.solution().is_some()
                    && !is_firm
                    && may_be_misplaced(picture, &location, &sheet, &answer, reader)
                {
                    answer.verdict = Verdict::Uncertain;
                }
                merit -= answer.position.digits().clashes().len() as f32;
                merit += if answer.solution().is_some() {
                    SOLVED_MERIT
                } else {
                    0.0
                };
                Ok(answer)
            }
        };
        Some(Self {
            location,
            sheet,
            outcome,
            merit,
            has_boxes: grid.has_boxes(),
            is_firm,
        })
    }

    /// Whether no other reading of this place could be better.
    pub fn is_settled(&self) -> bool {
        let is_legible = self.sheet.unclear() * 10 <= self.sheet.clear_digits();
        match &self.outcome {
            Ok(answer) if answer.solution().is_some() => {
                answer.doubtful.is_empty() && (self.has_boxes || answer.mistakes().is_empty())
            }
            Ok(answer) => {
                self.is_firm
                    && self.sheet.unclear() == 0
                    && answer.position.digits().clashes().len() <= 3
                    && self.sheet.clear_digits() >= 2 * self.sheet.size
            }
            Err(_) => self.is_firm && is_legible && self.sheet.size >= 9,
        }
    }

    pub fn is_plainly_sudoku(&self) -> bool {
        let shows_rules = self.is_firm || self.has_boxes && self.outcome.is_err();
        shows_rules && self.is_legible()
            || self
                .outcome
                .as_ref()
                .is_ok_and(|answer| answer.solution().is_some())
    }

    fn is_legible(&self) -> bool {
        self.sheet.clear_digits() >= self.sheet.size.max(2 * self.sheet.unclear())
    }

    /// Whether this is the better reading of a place. A reading that noticed other rules is never
    /// displaced by one of the same cells that overlooked them.
    pub fn beats(&self, rival: &Self) -> bool {
        let has_other_rules = |candidate: &Self| {
            candidate.is_legible()
                && candidate
                    .outcome
                    .as_ref()
                    .is_err_and(|&reason| reason != Unsupported::Symbols)
        };
        if has_other_rules(self) != has_other_rules(rival)
            && self.location.matches(&rival.location, 0.2)
        {
            return has_other_rules(self);
        }
        self.merit > rival.merit
    }

    /// Whether `other` is another idea of where this same board is.
    pub fn rivals(&self, other: &Frame) -> bool {
        /// Grids of a samurai share a ninth of their cells.
        const MOST_SHARED: f32 = 0.15;
        let own = self.location.frame();
        own.share_in(other).max(other.share_in(&own)) > MOST_SHARED
    }

    pub fn shares_a_box_with(&self, other: &Self) -> bool {
        self.location.frame().share_in(&other.location.frame()) > 0.1
    }

    pub fn into_finding(self) -> Finding {
        match self.outcome {
            Ok(answer) => Finding::Board(Box::new(Scan {
                answer,
                location: self.location,
                dark: self.sheet.is_dark(),
                digit_height: self.sheet.digit_height,
            })),
            Err(reason) => Finding::Unsupported(reason),
        }
    }
}

/// Whether the grid has an empty line at one edge, and more digits beyond the opposite one.
/// A grid that is a cell out of place is now and then a proper puzzle by chance.
fn may_be_misplaced(
    picture: &RgbImage,
    location: &GridLocation,
    sheet: &Sheet,
    answer: &Answer,
    reader: &dyn DigitReader,
) -> bool {
    let (digits, last) = (answer.position.digits(), sheet.size - 1);
    let edges = [
        (House::Column(0), 1, 0),
        (House::Column(last), -1, 0),
        (House::Row(0), 0, 1),
        (House::Row(last), 0, -1),
    ];
    edges.into_iter().any(|(edge, across, down)| {
        digits
            .shape()
            .cells_in(edge)
            .all(|cell| digits[cell].is_none())
            && Sheet::read(picture, &location.shifted(across, down), reader).is_some_and(|moved| {
                moved.clear_digits() > sheet.clear_digits() || moved.cut_off() > 0
            })
    })
}

/// Reads the grid whichever way up its digits stand.
fn read_upright(
    picture: &RgbImage,
    grid: &Grid,
    reader: &dyn DigitReader,
) -> Option<(GridLocation, Boxes, Sheet)> {
    let as_found = Sheet::read(picture, &grid.location, reader);
    let legibility = |sheet: &Sheet| sheet.clear_digits() as f32 - sheet.unreadable() as f32;
    let looks_upright = |sheet: &Sheet| {
        (sheet.unreadable() as f32)
            < SIDEWAYS_SHARE * (sheet.unreadable() + sheet.clear_digits()) as f32
    };
    let mut best = as_found.map(|sheet| (grid.location.clone(), grid.boxes, sheet));
    let (mut location, mut boxes) = (grid.location.clone(), grid.boxes);
    for _ in 0..3 {
        if grid.score < WELL_LINED
            || best
                .as_ref()
                .is_some_and(|(.., sheet)| looks_upright(sheet))
        {
            break;
        }
        (location, boxes) = (location.turned(), boxes.turned());
        let Some(sheet) = Sheet::read(picture, &location, reader) else {
            continue;
        };
        if best
            .as_ref()
            .is_none_or(|(.., known)| legibility(&sheet) > legibility(known) + 3.0)
        {
            best = Some((location.clone(), boxes, sheet));
        }
    }
    best
}

/// The answer for a grid that is enough like a sudoku.
fn answer(sheet: &Sheet, boxes: Boxes, assumed: Option<Shape>) -> Option<Answer> {
    // A part of a larger board can pass every other test.
    if sheet.too_high > 1 {
        return None;
    }
    let drawn = match boxes {
        Boxes::Regular { width, height } => Some(Shape::new(width, height)?),
        Boxes::Unmarked => None,
        Boxes::Irregular => return None,
    };
    let stated = drawn.or(assumed.filter(|shape| shape.size() == sheet.size));
    let mut answers: Vec<_> = Shape::of_size(sheet.size)
        .filter(|&shape| {
            stated.is_none_or(|stated| stated == shape)
                && resembles_sudoku(sheet, shape, drawn.is_some())
        })
        .map(|shape| trust::judge(sheet, shape))
        .collect();
    answers.sort_by_key(|answer| {
        (
            answer.solution().is_none(),
            answer.position.digits().clashes().len(),
        )
    });
    let solved_two_ways = answers.get(1).is_some_and(|second| {
        second.solution().is_some() && second.solution() != answers[0].solution()
    });
    let mut answer = answers.into_iter().next()?;
    // Without boxes to show that the grid is whole and in place, a solution is the only proof of it.
    let unproven = drawn.is_none()
        && (sheet.unreadable() + sheet.cut_off() > 0
            || answer.position.digits().clashes().len() > 2);
    if solved_two_ways || (unproven || sheet.too_high > 0) && answer.solution().is_some() {
        answer.verdict = Verdict::Uncertain;
    }
    Some(answer)
}

/// Whether there are enough digits, and few enough that clash. Without boxes it takes more proof.
fn resembles_sudoku(sheet: &Sheet, shape: Shape, has_boxes: bool) -> bool {
    let (digits, clashes) = (
        sheet.clear_digits(),
        sheet.first_reading(shape).clashes().len(),
    );
    if has_boxes {
        digits >= 3 && sheet.unreadable() <= digits && clashes <= 3 + digits / 3
    } else {
        digits * 5 >= shape.cell_count()
            && sheet.unreadable() * 5 <= digits
            && clashes <= digits / 8
    }
}
