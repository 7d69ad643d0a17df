//! Reads the grids that the locator offers, within a budget, and keeps the best for each place.

use super::candidate::{Candidate, Claim};
use super::sheet::SheetReader;
use crate::board::Shape;
use crate::vision::{Frame, Grid, Pass};

/// Sheets that one batch of rival grids may read in vain.
const SHEETS_PER_BATCH: usize = 3;
/// Sheets that one pass may. The rest of the budget is for passes that see the picture otherwise.
const SHEETS_PER_PASS: usize = 9;
/// What each board that is found adds to both.
const SHEETS_PER_BOARD: usize = 2;
/// The effort that a whole search may take. This bounds the time that any picture takes.
const EFFORT_PER_PICTURE: usize = 2900;
/// What each board after the first adds to it.
const EFFORT_PER_BOARD: usize = 250;

pub(super) struct Search<'a> {
    reader: SheetReader<'a>,
    /// The boxes to assume when a grid draws none.
    boxes: Option<Shape>,
    pub tried: Vec<Grid>,
    /// No two are rivals.
    pub kept: Vec<Candidate>,
    claims: Vec<Claim>,
}

impl<'a> Search<'a> {
    pub fn new(reader: SheetReader<'a>, boxes: Option<Shape>) -> Self {
        Self {
            reader,
            boxes,
            tried: Vec::new(),
            kept: Vec::new(),
            claims: Vec::new(),
        }
    }

    pub fn follow(&mut self, pass: &mut Pass) {
        let limit = self.wasted() + SHEETS_PER_PASS;
        while self.wasted() < limit
            && !self.is_spent()
            && let Some(grids) = pass.next_grids(|place| self.rules_out(place))
        {
            let batch_limit = self.wasted() + SHEETS_PER_BATCH;
            for grid in grids {
                let is_new = !self.tried.iter().any(|earlier| earlier.repeats(&grid));
                let is_affordable = self.wasted() < batch_limit && !self.is_spent();
                if is_new && is_affordable && !self.rules_out(&grid.location.frame()) {
                    let candidate = Candidate::read(&mut self.reader, &grid, self.boxes);
                    candidate
                        .into_iter()
                        .for_each(|candidate| self.keep_if_best(candidate));
                    self.tried.push(grid);
                }
            }
        }
    }

    /// Whether every sudoku that was found is settled, or the budget is spent.
    pub fn is_over(&self) -> bool {
        let mut sudokus = self
            .kept
            .iter()
            .filter(|candidate| candidate.is_plainly_sudoku())
            .peekable();
        sudokus.peek().is_some() && sudokus.all(Candidate::is_settled) || self.is_spent()
    }

    fn is_spent(&self) -> bool {
        self.reader.effort
            >= EFFORT_PER_PICTURE + EFFORT_PER_BOARD * self.boards().saturating_sub(1)
    }

    fn wasted(&self) -> usize {
        let earned = SHEETS_PER_BOARD * self.boards();
        self.reader.sheets_read.saturating_sub(earned)
    }

    fn boards(&self) -> usize {
        let kept = self.kept.iter();
        kept.filter(|candidate| candidate.is_plainly_sudoku())
            .count()
    }

    fn rules_out(&self, place: &Frame) -> bool {
        self.kept.iter().any(|known| known.rules_out(place))
    }

    fn keep_if_best(&mut self, mut candidate: Candidate) {
        let place = candidate.place();
        self.claims.push(candidate.claim());
        for reading in self.kept.iter_mut().chain([&mut candidate]) {
            if self
                .claims
                .iter()
                .any(|claim| reading.is_disputed_by(claim))
            {
                reading.distrust();
            }
        }
        if self
            .kept
            .iter()
            .all(|known| !known.rivals(&place) || candidate.beats(known))
        {
            self.kept.retain(|known| !known.rivals(&place));
            self.kept.push(candidate);
        }
    }
}
