//! The result for one puzzle, whether it came from an image or from text.

use crate::board::{Board, Cell, Digit, Position};
use crate::solve::{Solutions, solve};

/// Whether a puzzle has an answer that can be relied on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The clues have exactly this solution, and the reading is trusted.
    Solved(Board),
    /// The clues have more than one solution.
    Multiple,
    /// The clues have no solution.
    Unsolvable,
    /// A board was found, but its reading is not trusted.
    Uncertain,
}

impl From<Solutions> for Verdict {
    fn from(solutions: Solutions) -> Self {
        match solutions {
            Solutions::None => Self::Unsolvable,
            Solutions::Unique(solution) => Self::Solved(solution),
            Solutions::Multiple(..) => Self::Multiple,
        }
    }
}

/// Why a reading is not trusted. It displays as its name in JSON, such as `cut-off`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Doubt {
    /// Something covers cells that may hold clues.
    Covered,
    /// The image cuts off a part of the board.
    CutOff,
    /// Some cells could be read in ways that give different answers.
    Unreadable,
    /// It is not clear where the board begins and ends, or what shape its boxes have.
    Grid,
    /// Some digit is wrong, and it is not clear which digits are the clues.
    Clues,
    /// The board may have other rules, as a killer or a jigsaw does.
    Variant,
}

/// A [`Verdict`] together with its [`Doubt`]. The crate changes an answer's verdict only through
/// this type, so that an uncertain one always has its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Solved(Board),
    Multiple,
    Unsolvable,
    Uncertain(Doubt),
}

impl From<Solutions> for Outcome {
    fn from(solutions: Solutions) -> Self {
        match solutions {
            Solutions::None => Self::Unsolvable,
            Solutions::Unique(solution) => Self::Solved(solution),
            Solutions::Multiple(..) => Self::Multiple,
        }
    }
}

/// A cell whose first reading was unclear, and was corrected with the help of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The cell that was changed.
    pub cell: Cell,
    /// What it was first read as.
    pub before: Option<Digit>,
    /// What it is now taken to hold.
    pub after: Option<Digit>,
}

/// A puzzle and the verdict on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// The clues and the player's entries, after repairs.
    pub position: Position,
    /// The solution, or why there is none.
    pub verdict: Verdict,
    /// The cells whose first reading was changed.
    pub repairs: Vec<Repair>,
    /// The cells that the reader is unsure of, in row-major order.
    pub doubtful: Vec<Cell>,
    /// The reason, if the verdict is [`Verdict::Uncertain`].
    pub doubt: Option<Doubt>,
    /// For a puzzle from an image, the board's corners as `[x, y]`, clockwise from the one at r1c1.
    /// They are in pixels from the top left of the image, after any rotation in its EXIF data.
    ///
    /// ```
    /// # let picture = snapdoku::Picture::decode(&std::fs::read("testdata/mini-light-page.png")?)?;
    /// let answer = snapdoku::read(&picture).pop().ok_or("no sudoku found")??;
    /// let [[left, top], _, [right, bottom], _] = answer.corners.ok_or("not from an image")?;
    /// assert!(((right - left) / (bottom - top) - 1.0).abs() < 0.02, "the board is square");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub corners: Option<[[f32; 2]; 4]>,
}

// `Eq` holds because the corners are the only floats, and they are never NaN.
impl Eq for Answer {}

impl Answer {
    /// Solves a position that is known for certain, such as a typed one.
    pub(crate) fn of(position: Position) -> Self {
        Self {
            position,
            verdict: solve(position.givens()).into(),
            repairs: Vec::new(),
            doubtful: Vec::new(),
            doubt: None,
            corners: None,
        }
    }

    pub(crate) fn outcome(&self) -> Outcome {
        match self.verdict {
            Verdict::Solved(solution) => Outcome::Solved(solution),
            Verdict::Multiple => Outcome::Multiple,
            Verdict::Unsolvable => Outcome::Unsolvable,
            // `verdict` and `doubt` are public fields, so a caller may have set one without the
            // other.
            Verdict::Uncertain => Outcome::Uncertain(self.doubt.unwrap_or(Doubt::Unreadable)),
        }
    }

    pub(crate) fn set_outcome(&mut self, outcome: Outcome) {
        (self.verdict, self.doubt) = match outcome {
            Outcome::Solved(solution) => (Verdict::Solved(solution), None),
            Outcome::Multiple => (Verdict::Multiple, None),
            Outcome::Unsolvable => (Verdict::Unsolvable, None),
            Outcome::Uncertain(doubt) => (Verdict::Uncertain, Some(doubt)),
        };
    }

    /// A position that was read, but is not trusted.
    pub(crate) fn uncertain(position: Position, doubt: Doubt, doubtful: Vec<Cell>) -> Self {
        Self {
            position,
            verdict: Verdict::Uncertain,
            repairs: Vec::new(),
            doubtful,
            doubt: Some(doubt),
            corners: None,
        }
    }

    /// The solution, if the puzzle is solved.
    pub fn solution(&self) -> Option<&Board> {
        match &self.verdict {
            Verdict::Solved(solution) => Some(solution),
            _ => None,
        }
    }

    /// The player's entries that disagree with the solution. Doubtful cells are left out.
    pub fn mistakes(&self) -> Vec<(Cell, Digit)> {
        let Some(solution) = self.solution() else {
            return Vec::new();
        };
        let mut mistakes = self.position.mistakes(solution);
        mistakes.retain(|(cell, _)| !self.doubtful.contains(cell));
        mistakes
    }

    /// The position without its doubtful entries, for export. Another program would report a
    /// misread entry as a mistake. Returns `None` if the verdict is uncertain.
    pub(crate) fn certain_part(&self) -> Option<Position> {
        let mut position = self.position;
        for &cell in &self.doubtful {
            if position.givens()[cell].is_none() {
                position.set_entry(cell, None);
            }
        }
        (self.verdict != Verdict::Uncertain).then_some(position)
    }
}
