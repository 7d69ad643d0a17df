//! What was found in an input: a puzzle with its verdict, or the reason why there is none.

use std::fmt::Display;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::exit::{Exit, cause};
use super::source::Input;
use crate::answer::{Answer, Verdict};
use crate::board::{Board, Cell, Shape};
use crate::english::abridged;
use crate::scan::Scan;
use crate::solve::solve;
pub(super) use crate::status::Status;
use crate::text::ParseError;
use crate::vision::Picture;

/// One result. Every input gives at least one.
#[derive(Clone, Debug)]
pub(super) struct Item {
    pub input: Arc<Input>,
    /// The line of a text on which the puzzle starts.
    pub line: Option<usize>,
    pub puzzle: Result<Puzzle, Problem>,
    /// The time from opening the input to the verdict.
    pub elapsed: Duration,
    /// Sentences for standard error: a caution, or what became of a file that was to be written.
    pub asides: Vec<Result<String, String>>,
}

#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    pub answer: Answer,
    /// Absent when the puzzle came as text.
    pub origin: Option<Origin>,
}

/// The picture that a puzzle was read from.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub picture: Arc<Picture>,
    pub scan: Box<Scan>,
}

impl Item {
    pub fn answer(&self) -> Option<&Answer> {
        self.puzzle.as_ref().ok().map(|puzzle| &puzzle.answer)
    }

    pub fn status(&self) -> Status {
        match &self.puzzle {
            Ok(puzzle) => Status::of(&puzzle.answer.verdict),
            Err(problem) => problem.status,
        }
    }

    /// Why it is not solved, and what to do.
    pub fn message(&self) -> Option<String> {
        match &self.puzzle {
            Ok(puzzle) => why_unsolved(&puzzle.answer),
            Err(problem) => Some(problem.message.clone()),
        }
    }

    /// Its name for a person: the input, and the line where that helps.
    pub fn label(&self) -> String {
        match self.line {
            Some(line) if line > 1 && self.puzzle.is_ok() => format!("{}, line {line}", self.input),
            _ => self.input.to_string(),
        }
    }
}

impl Status {
    pub(super) fn exit(self) -> Exit {
        match self {
            Self::Solved => Exit::Success,
            Self::Error => Exit::Error,
            _ => Exit::Unsolved,
        }
    }
}

/// Why an input gave no board.
#[derive(Clone, Debug)]
pub(super) struct Problem {
    pub status: Status,
    /// The cause and what to do, in lower case and without a full stop.
    pub message: String,
}

impl Problem {
    fn new(status: Status, message: impl Display) -> Self {
        let message = message.to_string();
        Self { status, message }
    }

    pub fn no_puzzle(message: impl Display) -> Self {
        Self::new(Status::NoPuzzle, message)
    }

    pub fn unsupported(message: impl Display) -> Self {
        Self::new(Status::Unsupported, message)
    }

    pub fn error(message: impl Display) -> Self {
        Self::new(Status::Error, message)
    }

    pub fn unreadable(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::error(
                "there is no such file; check the name, or see `snapdoku --help` for the commands",
            ),
            io::ErrorKind::PermissionDenied => {
                Self::error("permission to read this is denied; check who owns it")
            }
            _ => Self::error(format!(
                "this cannot be read ({}); check the path",
                cause(error)
            )),
        }
    }
}

impl From<ParseError> for Problem {
    fn from(error: ParseError) -> Self {
        match error {
            ParseError::NoPuzzle | ParseError::StrayLine(_) => Self::no_puzzle(error),
            ParseError::Size { .. } | ParseError::Packed(_) | ParseError::Encoding => {
                Self::unsupported(error)
            }
            _ => Self::error(error),
        }
    }
}

/// Why `answer` has no solution to show, and what to do.
pub(super) fn why_unsolved(answer: &Answer) -> Option<String> {
    Some(match answer.verdict {
        Verdict::Solved(_) => return None,
        Verdict::Multiple => {
            "the clues allow more than one solution; check whether one is missing".to_owned()
        }
        Verdict::Unsolvable => {
            let clues = answer.position.givens();
            let advice = match other_boxes(clues) {
                Some(boxes) => format!("if its boxes are {boxes}, add --box {boxes}"),
                None => "check them against the original".to_owned(),
            };
            format!("{}; {advice}", why_unsolvable(clues))
        }
        Verdict::Uncertain => why_uncertain(answer.position.shape(), &answer.doubtful),
    })
}

fn why_uncertain(shape: Shape, doubtful: &[Cell]) -> String {
    if doubtful.is_empty() {
        return "the digits are clear, but not where the grid ends, how its boxes lie or which \
                digits are clues; take a picture of the whole grid and its lines, or confirm the \
                reading in the window"
            .to_owned();
    }
    let places = abridged(shape.names_of(doubtful));
    let (whole_lines, _) = shape.split_into_lines(doubtful);
    if whole_lines.is_empty() {
        format!(
            "{places} could not be read with certainty; correct the reading in the window, or \
             take a sharper picture"
        )
    } else {
        format!(
            "{places} could not be read, and may be cut off or covered; take a picture of the \
             whole grid"
        )
    }
}

/// Other boxes of the same size in which `clues` make a proper puzzle.
fn other_boxes(clues: &Board) -> Option<Shape> {
    let is_proper = |&shape: &Shape| {
        solve(&Board::from_fn(shape, |cell| clues[cell]))
            .unique()
            .is_some()
    };
    Shape::of_size(clues.shape().size())
        .filter(|&shape| shape != clues.shape())
        .find(is_proper)
}

fn why_unsolvable(clues: &Board) -> String {
    let clashes: Vec<String> = (clues.clashes().into_iter())
        .filter_map(|(first, second)| {
            Some(format!("{} in both {first} and {second}", clues[first]?))
        })
        .collect();
    if clashes.is_empty() {
        "the clues have no solution, though no two of them clash".to_owned()
    } else {
        format!("the clues clash, with {}", abridged(clashes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::House;

    #[test]
    fn doubt_is_put_down_to_its_likely_cause() {
        let shape = Shape::BOX_3X2;
        let begins = |doubtful: &[Cell], words: &str| {
            let message = why_uncertain(shape, doubtful);
            assert!(message.starts_with(words), "{message}");
        };
        let mut doubtful = Vec::new();
        begins(
            &doubtful,
            "the digits are clear, but not where the grid ends",
        );
        doubtful.push(Cell::new(0, 1));
        begins(&doubtful, "r1c2 could not be read with certainty");
        doubtful.extend(shape.cells_in(House::Row(5)));
        begins(
            &doubtful,
            "row 6 and r1c2 could not be read, and may be cut off",
        );
    }
}
