//! What snapdoku concludes about one puzzle, whether it came as a picture or as text.

use std::fmt;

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

/// Why a reading is not trusted. It displays as the word that JSON has for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// Something lies over cells that may hold clues.
    Covered,
    /// The picture ends before the board does.
    CutOff,
    /// Some cells could be read in ways that give different answers.
    Unreadable,
    /// It is not clear where the board begins and ends, or how its boxes lie.
    Grid,
    /// Some digit is wrong, and it is not clear which digits are the clues.
    Clues,
    /// The board may have other rules, as a killer or a jigsaw does.
    Variant,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Covered => "covered",
            Self::CutOff => "cut-off",
            Self::Unreadable => "unreadable",
            Self::Grid => "grid",
            Self::Clues => "clues",
            Self::Variant => "variant",
        })
    }
}

/// A cell whose first reading was changed, because its pixels were ambiguous and the rules were not.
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
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The clues and the player's entries, after repairs.
    pub position: Position,
    /// The solution, or why there is none.
    pub verdict: Verdict,
    /// The cells whose first reading was changed.
    pub repairs: Vec<Repair>,
    /// The cells that the reader is unsure of, by rows.
    pub doubtful: Vec<Cell>,
    /// With [`Verdict::Uncertain`]: why.
    pub doubt: Option<Doubt>,
    /// If it was read from a picture: the board's corners as `[x, y]`, clockwise from the one at
    /// r1c1. They are in pixels from the top left of the picture, as its EXIF data turns it.
    ///
    /// ```
    /// # let picture = snapdoku::Picture::decode(&std::fs::read("testdata/mini-light-page.png")?)?;
    /// let answer = snapdoku::read(&picture).remove(0)?;
    /// let [[left, top], _, [right, bottom], _] = answer.corners.ok_or("it came from a picture")?;
    /// assert!(((right - left) / (bottom - top) - 1.0).abs() < 0.02, "the board is square");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub corners: Option<[[f32; 2]; 4]>,
}

/// Answers are equal if they say the same of the same puzzle, wherever it lay in a picture.
impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        let Self {
            position,
            verdict,
            repairs,
            doubtful,
            doubt,
            corners: _,
        } = self;
        (position, verdict, repairs, doubtful, doubt)
            == (
                &other.position,
                &other.verdict,
                &other.repairs,
                &other.doubtful,
                &other.doubt,
            )
    }
}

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

    /// The solution, if the puzzle is solved.
    pub fn solution(&self) -> Option<&Board> {
        match &self.verdict {
            Verdict::Solved(solution) => Some(solution),
            _ => None,
        }
    }

    /// The player's entries that disagree with the solution. A doubtful cell is never one.
    pub fn mistakes(&self) -> Vec<(Cell, Digit)> {
        let Some(solution) = self.solution() else {
            return Vec::new();
        };
        let mut mistakes = self.position.mistakes(solution);
        mistakes.retain(|(cell, _)| !self.doubtful.contains(cell));
        mistakes
    }

    /// What can be passed on to another program, which could not know of any doubt: whoever opened
    /// a misread entry would be told that it is a mistake.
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
