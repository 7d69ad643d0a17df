//! One located grid, read and judged: is it a sudoku, and how good a one?

use super::placing::{self, WELL_LINED};
use super::sheet::{Sheet, SheetReader, are_enough_clues};
use super::{Finding, Scan, Unsupported, trust, variants};
use crate::answer::{Answer, Verdict};
use crate::board::{Board, House, Shape};
use crate::vision::{Boxes, Frame, Grid};

/// What an outcome that explains the digits adds to a candidate's merit, in clear digits.
const EXPLAINED_MERIT: f32 = 15.0;
/// What each unit of the grid's own score adds.
const GRID_MERIT: f32 = 12.0;
/// A lead in merit that settles which of two solved readings is right.
const CLEAR_LEAD: f32 = 4.0;
/// Two grids whose cells are within this share of a cell of each other read the same digits.
const SAME_CELLS: f32 = 0.45;
/// Of two grids in different places, the one that scores this much more is on the board's lines.
const BETTER_FIT: f32 = 0.05;
/// Of two in one place, the one that scores this much less has missed the lines.
const POORER_FIT: f32 = 0.2;
/// No other fit of a grid that scores this much would show more.
const SHARP: f32 = 1.4;
/// Clear digits, more than half of a 9×9.
const PLENTY: usize = 45;
/// Two grids that share more than this of their area are rivals. A samurai's share a ninth.
const MOST_SHARED: f32 = 0.15;
/// A printed solution takes less than this share of a puzzle's area.
const ANSWER_KEY_AREA: f32 = 0.7;

pub(super) struct Candidate {
    pub grid: Grid,
    pub sheet: Sheet,
    pub outcome: Result<Answer, Unsupported>,
}

/// What a search remembers of a reading, whether or not it is kept.
pub(super) struct Claim {
    grid: Grid,
    clear_digits: usize,
    unreadable: usize,
    solution: Option<Board>,
    merit: f32,
}

impl Candidate {
    /// Reads `grid`, unless it proves to be no sudoku of any kind.
    pub fn read(reader: &mut SheetReader, grid: &Grid, assumed: Option<Shape>) -> Option<Self> {
        let (grid, sheet) = placing::read_upright(reader, grid)?;
        let moves = placing::moves_off_empty_edges(&sheet);
        let digits = sheet.clear_digits();
        let mut found = Self::judge(grid.clone(), sheet, assumed);
        let is_worth_moving = match &found {
            Some(found) if found.outcome.is_err() => false,
            Some(found) if found.is_settled() => !found.grid.is_firm() || !found.is_solved(),
            Some(found) => found.is_solved() || grid.score >= WELL_LINED,
            None => false,
        };
        if !is_worth_moving {
            return found;
        }
        let moved = placing::follow_digits(reader, &grid, moves, digits);
        // A grid that is a cell out of place is now and then a proper puzzle by chance.
        if let Some(found) = found
            .as_mut()
            .filter(|_| moved.is_some() && !grid.is_firm())
        {
            found.distrust();
        }
        let moved = moved.and_then(|(grid, sheet)| Self::judge(grid, sheet, assumed));
        let both = found.into_iter().chain(moved);
        both.reduce(|found, moved| if moved.beats(&found) { moved } else { found })
    }

    /// Withdraws the solution, if there is one.
    pub fn distrust(&mut self) {
        if let Ok(Answer {
            verdict: verdict @ Verdict::Solved(_),
            ..
        }) = &mut self.outcome
        {
            *verdict = Verdict::Uncertain;
        }
    }

    pub fn claim(&self) -> Claim {
        Claim {
            grid: self.grid.clone(),
            clear_digits: self.sheet.clear_digits(),
            unreadable: self.sheet.unreadable(),
            solution: self.solution().copied(),
            merit: self.merit(),
        }
    }

    /// Whether `claim` is another solution for this place from a reading that is not much worse,
    /// or a fit that makes this one suspect.
    pub fn is_disputed_by(&self, claim: &Claim) -> bool {
        let (own, other) = (&self.grid, &claim.grid);
        let is_other_solution = claim.solution.is_some()
            && claim.solution.as_ref() != self.solution()
            && claim.merit > self.merit() - CLEAR_LEAD;
        let is_same_size = own.location.size() == other.location.size();
        let has_other_boxes = own.has_boxes()
            && other.has_boxes()
            && own.boxes != other.boxes
            && other.score > own.score - BETTER_FIT;
        let is_as_credible = claim.clear_digits >= self.sheet.clear_digits()
            && (has_other_boxes || fits_better_elsewhere(other, own));
        // A poor fit can look past what hides a cell.
        let saw_more_hidden = other.score > own.score + POORER_FIT
            && other.location.matches(&own.location, SAME_CELLS)
            && claim.unreadable > self.sheet.unreadable() + 1;
        self.rivals(&other.location.frame())
            && (is_other_solution || is_same_size && is_as_credible || saw_more_hidden)
    }

    fn solution(&self) -> Option<&Board> {
        self.outcome.as_ref().ok()?.solution()
    }

    fn judge(grid: Grid, mut sheet: Sheet, assumed: Option<Shape>) -> Option<Self> {
        if grid.is_firm() {
            sheet.mark_covered(&grid);
        }
        let variant = variants::recognise(&sheet, &grid);
        let outcome = match variant.filter(|_| grid.score >= WELL_LINED || grid.has_boxes()) {
            Some(variant) => Err(variant),
            None => Ok(answer(&sheet, grid.boxes, assumed)?),
        };
        let has_empty_line = sheet.has_empty_line();
        // Unless lines or boxes plainly hold it, an empty row may as well be a gap or a margin.
        let is_vague = has_empty_line
            && (sheet.is_covered
                || grid.score < WELL_LINED && (!grid.has_boxes() || sheet.unclear() > 0));
        // So many digits that agree would not come from a grid that is out of place.
        let is_mostly_clear = grid.has_boxes() && sheet.clear_digits() >= PLENTY && !has_empty_line;
        let is_garbled =
            !grid.is_firm() && !is_mostly_clear && sheet.unclear() * 6 > sheet.clear_digits();
        let mut candidate = Self {
            grid,
            sheet,
            outcome,
        };
        if is_vague || is_garbled || variant.is_some() {
            candidate.distrust();
        }
        Some(candidate)
    }

    fn is_solved(&self) -> bool {
        self.solution().is_some()
    }

    fn is_legible(&self) -> bool {
        self.sheet.clear_digits() >= self.sheet.size.max(2 * self.sheet.unclear())
    }

    fn has_other_rules(&self) -> bool {
        self.is_legible() && self.outcome.is_err()
    }

    fn clashes(&self) -> usize {
        self.outcome
            .as_ref()
            .map_or(0, |answer| answer.position.digits().clashes().len())
    }

    /// Decides between readings of one place. It counts in clear digits.
    pub fn merit(&self) -> f32 {
        let is_explained = self.is_solved() || self.has_other_rules();
        GRID_MERIT * self.grid.score
            + EXPLAINED_MERIT * f32::from(is_explained)
            + self.sheet.clear_digits() as f32
            - 0.5 * self.sheet.unclear() as f32
            - self.clashes() as f32
    }

    /// Whether no other reading of this place could be better.
    pub fn is_settled(&self) -> bool {
        let (digits, unclear) = (self.sheet.clear_digits(), self.sheet.unclear());
        match &self.outcome {
            Ok(answer) if self.is_solved() => {
                answer.doubtful.is_empty()
                    && (self.grid.has_boxes() || answer.mistakes().is_empty())
            }
            Ok(_) => {
                self.grid.is_firm()
                    && unclear == 0
                    && digits >= 2 * self.sheet.size
                    && self.clashes() <= 3
            }
            Err(_) => {
                let is_clear = unclear * 10 <= digits || self.grid.score >= SHARP;
                self.grid.is_firm() && is_clear && self.sheet.size >= 9
            }
        }
    }

    pub fn is_plainly_sudoku(&self) -> bool {
        self.is_solved()
            || self.grid.is_firm() && self.is_legible()
            || self.grid.score >= WELL_LINED && self.is_boxed_variant()
    }

    fn is_boxed_variant(&self) -> bool {
        self.grid.has_boxes() && self.has_other_rules()
    }

    /// Other games, and any page of print, yield grids with a few marks that pass for digits.
    pub fn may_be_sudoku(&self) -> bool {
        let is_drawn_like_one = self.grid.is_firm() && self.grid.has_boxes();
        let is_large_variant =
            self.has_other_rules() && self.sheet.size == 9 && self.sheet.clear_digits() >= 2 * 9;
        self.is_plainly_sudoku()
            || is_drawn_like_one
            || is_large_variant
            || self.is_boxed_variant()
            || self.is_legible() && self.outcome.is_ok()
    }

    /// Whether this is the better reading of a place.
    pub fn beats(&self, rival: &Self) -> bool {
        match (self.exposes(rival), rival.exposes(self)) {
            (true, false) => true,
            (false, true) => false,
            _ => self.merit() > rival.merit(),
        }
    }

    /// Whether this reading has seen something that `other` has overlooked. Then it makes no
    /// difference that `other` is solved, for a 6×6 often is by chance.
    fn exposes(&self, other: &Self) -> bool {
        let (grid, sheet) = (&self.grid, &self.sheet);
        let lead = grid.score - other.grid.score;
        if sheet.size != other.sheet.size || !self.is_legible() {
            false
        } else if !grid.location.matches(&other.grid.location, SAME_CELLS) {
            fits_better_elsewhere(grid, &other.grid) && sheet.digits() >= other.sheet.digits()
        } else if self.has_other_rules() != other.has_other_rules() {
            // In a poor fit the grid's own lines pass for cages. A jigsaw's fit always scores less.
            self.has_other_rules() && (lead > -POORER_FIT || grid.boxes == Boxes::Irregular)
        } else {
            sheet.is_covered && !other.sheet.is_covered
        }
    }

    /// Whether a grid at `other` is not worth reading, given this one.
    pub fn rules_out(&self, other: &Frame) -> bool {
        let is_near = || self.place().share_in(other) > 0.75;
        self.rivals(other)
            && if self.grid.is_firm() {
                self.is_settled() || self.is_legible() && !is_near()
            } else {
                self.is_settled() && !is_near()
            }
    }

    pub fn place(&self) -> Frame {
        self.grid.location.frame()
    }

    /// Whether `other` is another idea of where this same board is.
    pub fn rivals(&self, other: &Frame) -> bool {
        self.place()
            .share_in(other)
            .max(other.share_in(&self.place()))
            > MOST_SHARED
    }

    /// Whether this is the solution that a newspaper prints small beside the next day's `puzzle`.
    pub fn is_answer_key_beside(&self, puzzle: &Self) -> bool {
        let is_full = |sheet: &Sheet| sheet.digits() + sheet.size > sheet.size * sheet.size;
        is_full(&self.sheet)
            && !is_full(&puzzle.sheet)
            && self.place().area() < ANSWER_KEY_AREA * puzzle.place().area()
    }

    pub fn shares_a_box_with(&self, other: &Self) -> bool {
        self.place().share_in(&other.place()) > 0.1
    }

    pub fn into_finding(self) -> Finding {
        match self.outcome {
            Ok(answer) => Finding::Board(Box::new(Scan {
                answer: Answer {
                    corners: Some(self.grid.location.outline().map(Into::into)),
                    ..answer
                },
                location: self.grid.location,
                dark: self.sheet.is_dark(),
                digit_height: self.sheet.digit_height,
            })),
            Err(reason) => Finding::Unsupported(reason),
        }
    }
}

fn fits_better_elsewhere(grid: &Grid, other: &Grid) -> bool {
    !grid.location.matches(&other.location, SAME_CELLS)
        && grid.has_boxes()
        && grid.score > other.score + BETTER_FIT
}

/// The answer for a grid that is enough like a sudoku.
fn answer(sheet: &Sheet, boxes: Boxes, assumed: Option<Shape>) -> Option<Answer> {
    // A part of a larger board can pass every other test.
    if sheet.too_high > 1 || sheet.is_striped() {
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
    // A keypad is a row or two of digits that never clash.
    let rows_used = (0..shape.size()).filter(|&row| {
        shape
            .cells_in(House::Row(row))
            .any(|cell| sheet.has_clear_digit(cell))
    });
    if has_boxes {
        rows_used.count() >= 3 && sheet.unreadable() <= digits && clashes <= 3 + digits / 3
    } else {
        are_enough_clues(digits, shape.size())
            && sheet.unreadable() * 5 <= digits
            && clashes <= digits / 8
    }
}
