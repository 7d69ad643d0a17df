//! The player's mistakes, named without giving the answer away.

use std::fmt;

use super::coach::Coach;
use super::highlight::Highlight;
use crate::board::{Cell, Digit, House};
use crate::english::{abridged, agreeing, counted};

const SETTLE: &str = "To settle a cell, type in what it holds, or take a closer picture.";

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
            Some((other, house)) => write!(
                f,
                "The {digit} in {cell} is wrong: it clashes with the {digit} in {other}, in the same {}.",
                match house {
                    House::Box(_) => "box",
                    House::Row(_) => "row",
                    House::Column(_) => "column",
                }
            ),
            None => write!(
                f,
                "The {digit} in {cell} breaks no rule yet, but it cannot be right."
            ),
        }
    }
}

/// The verdict on some of the player's entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Check {
    pub mistakes: Vec<Mistake>,
    /// The cells whose notes have lost their true digit.
    pub note_mistakes: Vec<Cell>,
    /// One for each mistake and one on the notes, then any on doubtful cells. Only if there are
    /// none of these does one say that all is well.
    pub sentences: Vec<String>,
}

impl Check {
    /// The cells that must be put right before anything else, for their entries or their notes.
    pub fn faulty_cells(&self) -> Vec<Cell> {
        let entries = self.mistakes.iter().map(|mistake| mistake.cell);
        entries.chain(self.note_mistakes.iter().copied()).collect()
    }

    pub fn highlight(&self) -> Highlight {
        let clashes = self.mistakes.iter().filter_map(|mistake| mistake.clash);
        let (provers, houses) = clashes.unzip();
        Highlight {
            houses,
            provers,
            wrong: self.faulty_cells(),
            text: self.sentences.join(" "),
            ..Highlight::default()
        }
    }
}

impl Coach {
    /// Judges every entry whose reading is certain, and the notes if they are complete.
    pub fn check(&self) -> Check {
        let mistakes: Vec<_> = self.mistakes().collect();
        let mut sentences: Vec<_> = mistakes.iter().map(Mistake::to_string).collect();
        let is_clue = |cell: &&Cell| self.position.givens()[**cell].is_some();
        let unjudged: Vec<_> = self
            .uncertain
            .iter()
            .filter(|cell| !is_clue(cell))
            .copied()
            .collect();
        let note_mistakes = self.note_mistakes();
        if !note_mistakes.is_empty() {
            sentences.push(lost_digits(&note_mistakes));
        }
        let all_seems_well = sentences.is_empty();
        if !unjudged.is_empty() {
            sentences.push(self.not_checked(&unjudged));
            sentences.extend(all_seems_well.then(|| "Nothing else is wrong.".into()));
            sentences.push(SETTLE.into());
        } else if all_seems_well {
            sentences.push(self.all_clear());
        }
        let is_unread = |&cell: &Cell| self.position.notes().is_unsure(cell);
        let unread: Vec<_> = self.position.shape().cells().filter(is_unread).collect();
        if self.follows_notes() && !unread.is_empty() {
            let places = abridged(&unread);
            sentences.push(format!("The notes in {places} were too hard to read."));
        }
        Check {
            mistakes,
            note_mistakes,
            sentences,
        }
    }

    /// Judges `cell`, and says nothing about the others.
    pub fn check_cell(&self, cell: Cell) -> Check {
        let mistake = self.mistakes().find(|mistake| mistake.cell == cell);
        let mut note_mistakes = self.note_mistakes();
        note_mistakes.retain(|&other| other == cell);
        let sentence = match (mistake, self.position.digits()[cell]) {
            (Some(mistake), _) => mistake.to_string(),
            _ if self.uncertain.contains(&cell) => self.not_checked(&[cell]),
            _ if !note_mistakes.is_empty() => lost_digits(&note_mistakes),
            _ if self.position.notes().is_unsure(cell) => self.not_checked(&[cell]),
            (_, None) if self.follows_notes() => {
                format!("The notes in {cell} still have the digit that belongs there.")
            }
            (_, None) => format!("{cell} is empty, so there is nothing to check."),
            (_, Some(digit)) if self.position.givens()[cell].is_some() => {
                format!("The {digit} in {cell} is a clue.")
            }
            (_, Some(digit)) => format!("The {digit} in {cell} is right."),
        };
        Check {
            mistakes: Vec::from_iter(mistake),
            note_mistakes,
            sentences: vec![sentence],
        }
    }

    fn all_clear(&self) -> String {
        let empty = self.position.digits().empty_cells().count();
        let to_go = counted(empty, "cell");
        match (self.position.entries().count(), empty) {
            (_, 0) => "The board is finished, and it is right.".into(),
            (0, _) => format!("No mistakes: every digit on the board is a clue. {to_go} to go."),
            _ => format!("No mistakes so far. {to_go} to go."),
        }
    }

    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        let wrong = self.position.mistakes(&self.solution).into_iter();
        wrong
            .filter(|(cell, _)| !self.uncertain.contains(cell))
            .map(|(cell, digit)| self.mistake(cell, digit))
    }

    fn mistake(&self, cell: Cell, digit: Digit) -> Mistake {
        let shape = self.position.shape();
        let is_duplicate = |&other: &Cell| {
            other != cell
                && self.position.digits()[other] == Some(digit)
                && !self.uncertain.contains(&other)
        };
        let [in_box, in_row, in_column] = shape.houses_of(cell);
        let clash = [in_row, in_column, in_box]
            .into_iter()
            .find_map(|house| Some((shape.cells_in(house).find(is_duplicate)?, house)));
        Mistake { cell, digit, clash }
    }

    fn not_checked(&self, cells: &[Cell]) -> String {
        let places = abridged(self.position.shape().names_of(cells));
        let (count, be) = (
            counted(cells.len(), "cell"),
            agreeing(cells.len(), "was", "were"),
        );
        format!("{count} {be} too hard to read, and not checked: {places}.")
    }
}

fn lost_digits(cells: &[Cell]) -> String {
    format!(
        "The notes in {} have lost the digit that belongs {}.",
        abridged(cells),
        agreeing(cells.len(), "there", "in each"),
    )
}
