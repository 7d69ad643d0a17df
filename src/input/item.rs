//! What was found in an input: a puzzle with its verdict, or the reason why there is none.

use std::sync::Arc;
use std::time::Duration;

use super::name::Input;
use super::problem::Problem;
use super::unsolved::why_unsolved;
use crate::reader::Picture;
use crate::reader::Scan;
use crate::render::{Appearance, Original};
use crate::solve::Answer;
use crate::solve::Status;

/// One result. Every input gives at least one.
#[derive(Clone, Debug)]
pub(crate) struct Item {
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
pub(crate) struct Puzzle {
    pub answer: Answer,
    /// Absent when the puzzle came as text.
    pub origin: Option<ImageOrigin>,
}

/// The picture that a puzzle was read from.
#[derive(Clone, Debug)]
pub(crate) struct ImageOrigin {
    pub picture: Arc<Picture>,
    pub scan: Box<Scan>,
}

impl Item {
    pub fn answer(&self) -> Option<&Answer> {
        self.puzzle.as_ref().ok().map(|puzzle| &puzzle.answer)
    }

    pub fn origin(&self) -> Option<&ImageOrigin> {
        self.puzzle.as_ref().ok()?.origin.as_ref()
    }

    /// Its picture, to draw on.
    pub fn original(&self) -> Option<Original> {
        let ImageOrigin { picture, scan } = self.origin()?;
        Some(Original {
            picture: Arc::clone(picture),
            location: scan.location.clone(),
            position: self.answer()?.position,
            digit_height: scan.digit_height,
        })
    }

    /// How to draw it so that it looks like its picture.
    pub fn appearance(&self) -> Appearance {
        self.origin()
            .map_or(Appearance::PLAIN, |ImageOrigin { scan, .. }| {
                Appearance::like(scan.answer.position.shape(), &scan.location, scan.dark)
            })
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
