//! The player's mistakes, named without giving the answer away.

use std::fmt;

use super::wording::phrases::{agreeing, all_of, counted};
use super::{Coach, Highlight};
use crate::board::{Cell, Digit, House};

/// An entry that disagrees with the solution. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub cell: Cell,
    pub digit: Digit,
    /// A cell with the same digit and the house that the two share, if a rule is plainly broken.
    pub clash: Option<(Cell, House)>,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cell, digit, clash } = self;
        match clash {
            Some((twin, house)) => write!(
                f,
                "The {digit} in {cell} is wrong: it clashes with the {digit} in {twin}, also in {house}."
            ),
            None => write!(
                f,
                "The {digit} in {cell} breaks no rule yet, but it cannot be right."
            ),
        }
    }
}

/// The verdict on the player's entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Check {
    pub mistakes: Vec<Mistake>,
    /// The cells that were not judged, because their reading is doubtful.
    pub unjudged: Vec<Cell>,
    /// How many entries were judged.
    entries: usize,
    empty_cells: usize,
}

impl Check {
    /// A sentence for each mistake, or one that says that there is none.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences: Vec<_> = self.mistakes.iter().map(Mistake::to_string).collect();
        if sentences.is_empty() {
            sentences.push(self.all_clear());
        }
        if !self.unjudged.is_empty() {
            let cells = all_of(&self.unjudged);
            let they_were = agreeing(self.unjudged.len(), "it was", "they were");
            sentences.push(format!(
                "The reading of {cells} is doubtful, so {they_were} not checked."
            ));
        }
        sentences
    }

    fn all_clear(&self) -> String {
        let to_go = counted(self.empty_cells, "cell");
        match (self.entries, self.empty_cells) {
            (_, 0) if self.unjudged.is_empty() => "The board is finished, and it is right.".into(),
            (_, 0) => "No mistakes found.".into(),
            (0, _) => format!("No mistakes: there are no entries to check yet. {to_go} to go."),
            _ => format!("No mistakes so far. {to_go} to go."),
        }
    }

    pub fn highlight(&self) -> Highlight {
        let clashes = self.mistakes.iter().filter_map(|mistake| mistake.clash);
        let (provers, houses) = clashes.unzip();
        Highlight {
            houses,
            provers,
            wrong: self.mistakes.iter().map(|mistake| mistake.cell).collect(),
            text: self.sentences().join(" "),
            ..Highlight::default()
        }
    }
}

impl Coach {
    /// Judges every entry whose reading is certain.
    pub fn check(&self) -> Check {
        let certain = |&(cell, _): &(Cell, Digit)| !self.doubtful.contains(&cell);
        let wrong = self
            .position
            .mistakes(&self.solution)
            .into_iter()
            .filter(certain);
        let is_clue = |cell: &Cell| self.position.givens()[*cell].is_some();
        Check {
            mistakes: wrong
                .map(|(cell, digit)| self.mistake(cell, digit))
                .collect(),
            unjudged: self
                .doubtful
                .iter()
                .copied()
                .filter(|cell| !is_clue(cell))
                .collect(),
            entries: self.position.entries().filter(certain).count(),
            empty_cells: self.position.digits().empty_cells().count(),
        }
    }

    fn mistake(&self, cell: Cell, digit: Digit) -> Mistake {
        let shape = self.position.shape();
        let is_twin = |&other: &Cell| {
            other != cell
                && self.position.digits()[other] == Some(digit)
                && !self.doubtful.contains(&other)
        };
        let [in_box, in_row, in_column] = shape.houses_of(cell);
        let clash = [in_row, in_column, in_box]
            .into_iter()
            .find_map(|house| Some((shape.cells_in(house).find(is_twin)?, house)));
        Mistake { cell, digit, clash }
    }
}
