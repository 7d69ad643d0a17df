//! Finds the player's mistakes without giving away the correct digits.

use super::coach::Coach;
use crate::board::{Cell, Digit, House, Shape};

/// An entry that disagrees with the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub cell: Cell,
    pub digit: Digit,
    /// If the entry visibly breaks a rule: the other cell with this digit, and the shared house.
    pub clash: Option<(Cell, House)>,
}

/// The result of checking the whole position, or one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Check {
    pub mistakes: Vec<Mistake>,
    /// The cells whose notes are missing the correct digit.
    pub note_mistakes: Vec<Cell>,
    /// What to tell the player, in order. There is always at least one.
    pub remarks: Vec<CheckRemark>,
}

/// One thing that a [`Check`] tells the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CheckRemark {
    Mistake(Mistake),
    /// The notes in these cells are missing the correct digit.
    NoteMistakes(Vec<Cell>),
    /// These cells were skipped, because the reader was unsure of them.
    Unchecked(Vec<Cell>, Shape),
    /// There is no mistake outside the unchecked cells.
    NothingElseWrong,
    /// Advice on getting the unchecked cells checked.
    HowToConfirm,
    /// The reader was unsure of the notes in these cells.
    UnreadNotes(Vec<Cell>),
    /// The board is full and correct.
    Finished,
    /// The player has not entered anything yet.
    NoEntries {
        empty_cells: usize,
    },
    /// Every entry so far is correct.
    NoMistakes {
        empty_cells: usize,
    },
    /// The notes in this cell include the correct digit.
    CorrectNotes(Cell),
    CorrectEntry(Cell, Digit),
    EmptyCell(Cell),
    Clue(Cell, Digit),
}

impl Check {
    /// The cells with a mistake in their entry or their notes.
    pub fn cells_with_mistakes(&self) -> Vec<Cell> {
        let entries = self.mistakes.iter().map(|mistake| mistake.cell);
        entries.chain(self.note_mistakes.iter().copied()).collect()
    }
}

impl Coach {
    /// Checks every entry that was read with confidence, and the notes if they are complete.
    pub fn check(&self) -> Check {
        let (position, shape) = (&self.position, self.position.shape());
        let mistakes: Vec<_> = self.mistakes().collect();
        let note_mistakes = self.note_mistakes();
        let mut remarks: Vec<_> = mistakes.iter().copied().map(CheckRemark::Mistake).collect();
        if !note_mistakes.is_empty() {
            remarks.push(CheckRemark::NoteMistakes(note_mistakes.clone()));
        }
        let has_mistakes = !remarks.is_empty();

        let mut unchecked = self.doubtful.clone();
        unchecked.retain(|&cell| position.givens()[cell].is_none());
        if !unchecked.is_empty() {
            remarks.push(CheckRemark::Unchecked(unchecked, shape));
            if !has_mistakes {
                remarks.push(CheckRemark::NothingElseWrong);
            }
            remarks.push(CheckRemark::HowToConfirm);
        } else if !has_mistakes {
            remarks.push(self.progress());
        }

        let is_unread = |&cell: &Cell| position.notes().is_unsure(cell);
        let unread: Vec<_> = shape.cells().filter(is_unread).collect();
        if self.has_complete_notes() && !unread.is_empty() {
            remarks.push(CheckRemark::UnreadNotes(unread));
        }
        Check {
            mistakes,
            note_mistakes,
            remarks,
        }
    }

    /// Checks `cell`, and reveals nothing about the others.
    pub fn check_cell(&self, cell: Cell) -> Check {
        let position = &self.position;
        let mistake = self.mistakes().find(|mistake| mistake.cell == cell);
        let mut note_mistakes = self.note_mistakes();
        note_mistakes.retain(|&other| other == cell);
        let may_be_misread = self.doubtful.contains(&cell) || position.notes().is_unsure(cell);
        let remark = match (mistake, position.digits()[cell]) {
            (Some(mistake), _) => CheckRemark::Mistake(mistake),
            _ if may_be_misread => CheckRemark::Unchecked(vec![cell], position.shape()),
            _ if !note_mistakes.is_empty() => CheckRemark::NoteMistakes(vec![cell]),
            (_, None) if self.has_complete_notes() => CheckRemark::CorrectNotes(cell),
            (_, None) => CheckRemark::EmptyCell(cell),
            (_, Some(digit)) if position.givens()[cell].is_some() => CheckRemark::Clue(cell, digit),
            (_, Some(digit)) => CheckRemark::CorrectEntry(cell, digit),
        };
        Check {
            mistakes: Vec::from_iter(mistake),
            note_mistakes,
            remarks: vec![remark],
        }
    }

    /// The remark for a position without mistakes.
    fn progress(&self) -> CheckRemark {
        let empty_cells = self.position.digits().empty_cells().count();
        match (self.position.entries().count(), empty_cells) {
            (_, 0) => CheckRemark::Finished,
            (0, _) => CheckRemark::NoEntries { empty_cells },
            _ => CheckRemark::NoMistakes { empty_cells },
        }
    }

    /// The wrong entries, except any that may have been misread.
    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.position
            .mistakes(&self.solution)
            .into_iter()
            .filter(|(cell, _)| !self.doubtful.contains(cell))
            .map(|(cell, digit)| self.mistake(cell, digit))
    }

    fn mistake(&self, cell: Cell, digit: Digit) -> Mistake {
        let shape = self.position.shape();
        let is_duplicate = |&other: &Cell| {
            other != cell
                && self.position.digits()[other] == Some(digit)
                && !self.doubtful.contains(&other)
        };
        let [in_box, in_row, in_column] = shape.houses_of(cell);
        let clash = [in_row, in_column, in_box]
            .into_iter()
            .find_map(|house| Some((shape.cells_in(house).find(is_duplicate)?, house)));
        Mistake { cell, digit, clash }
    }
}
