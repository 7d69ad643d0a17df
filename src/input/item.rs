//! The result of loading: a puzzle with its verdict, or an error.

use std::sync::Arc;
use std::time::Duration;

use super::diagnostic::Diagnostic;
use super::error::InputError;
use super::name::InputName;
use super::unsolved::explain_unsolved;
use crate::messages::tr;
use crate::reader::{Picture, ScannedBoard};
use crate::render::{Appearance, SourceImage};
use crate::solve::{Answer, Status};

/// One puzzle found in an input, or one error. Every input gives at least one item.
#[derive(Debug)]
pub(crate) struct Item {
    pub input: Arc<InputName>,
    /// For text, the line on which the puzzle starts, counting from 1.
    pub line: Option<usize>,
    pub puzzle: Result<LoadedPuzzle, InputError>,
    /// The time taken to read and solve it.
    pub elapsed: Duration,
    /// Diagnostics about a whole input are attached to its first item.
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Debug)]
pub(crate) struct LoadedPuzzle {
    pub answer: Answer,
    /// `None` if the puzzle came from text.
    pub origin: Option<ImageOrigin>,
}

/// The image that a puzzle came from, and what the reader found in it.
#[derive(Debug)]
pub(crate) struct ImageOrigin {
    pub picture: Arc<Picture>,
    pub scan: Box<ScannedBoard>,
}

impl Item {
    pub fn answer(&self) -> Option<&Answer> {
        self.puzzle.as_ref().ok().map(|puzzle| &puzzle.answer)
    }

    pub fn origin(&self) -> Option<&ImageOrigin> {
        self.puzzle.as_ref().ok()?.origin.as_ref()
    }

    /// The source image and the board's place in it, for drawing an overlay.
    pub fn source_image(&self) -> Option<SourceImage> {
        let ImageOrigin { picture, scan } = self.origin()?;
        Some(SourceImage {
            picture: Arc::clone(picture),
            location: scan.location.clone(),
            position: self.answer()?.position,
            digit_height: scan.digit_height,
        })
    }

    /// The style in which to draw the board so that it resembles the source image.
    pub fn appearance(&self) -> Appearance {
        match self.origin() {
            Some(ImageOrigin { scan, .. }) => {
                Appearance::matching(scan.answer.position.shape(), &scan.location, scan.dark)
            }
            None => Appearance::PLAIN,
        }
    }

    pub fn status(&self) -> Status {
        match &self.puzzle {
            Ok(puzzle) => Status::of(&puzzle.answer.verdict),
            Err(error) => error.status(),
        }
    }

    /// Says why the item is not solved and what to do. Returns `None` if it is solved.
    pub fn message(&self) -> Option<String> {
        match &self.puzzle {
            Ok(puzzle) => explain_unsolved(&puzzle.answer),
            Err(error) => Some(error.to_string()),
        }
    }

    /// The name of the input, with the line number if the puzzle does not start on the first line.
    pub fn label(&self) -> String {
        let input = self.input.to_string();
        match self.line {
            // A parse error names its own line.
            Some(line) if line > 1 && self.puzzle.is_ok() => tr!("input-name-line", input, line),
            _ => input,
        }
    }
}
