//! The reasons why an input gives no board.

use std::{fmt, io};

use crate::files::os_message;
use crate::messages::tr;
use crate::platform::clipboard::ClipboardError;
use crate::platform::{CaptureError, WslAdvice, wsl_advice};
use crate::reader::{DecodeError, Unsupported};
use crate::solve::Status;
use crate::text::ParseError;

/// Why an input gave no board. It displays as the cause, followed by what to do.
#[derive(Debug)]
pub(crate) enum InputError {
    Io(io::Error),
    Empty,
    EmptyFolder,
    ImageFileTooLarge {
        max_bytes: u64,
    },
    Decode(DecodeError),
    NoSudokuInImage,
    NoSudokuOnScreen,
    UnsupportedBoard(Unsupported),
    Parse(ParseError),
    Clipboard(ClipboardError),
    Capture(CaptureError),
    /// Under the Windows Subsystem for Linux, the Windows desktop cannot be captured.
    ScreenUnderWsl,
}

impl InputError {
    /// The status to report for an input that failed in this way.
    pub fn status(&self) -> Status {
        match self {
            Self::EmptyFolder
            | Self::NoSudokuInImage
            | Self::NoSudokuOnScreen
            | Self::Parse(ParseError::NoPuzzle | ParseError::StrayLine(_)) => Status::NoPuzzle,
            Self::UnsupportedBoard(_)
            | Self::Parse(
                ParseError::Size { .. }
                | ParseError::Variant { .. }
                | ParseError::Unsupported { .. }
                | ParseError::UnsupportedFile(_),
            ) => Status::Unsupported,
            _ => Status::Error,
        }
    }

    /// Whether the input holds nothing that looks like an attempt at a puzzle.
    pub fn is_unrelated_content(&self) -> bool {
        matches!(
            self,
            Self::Parse(ParseError::NoPuzzle)
                | Self::Clipboard(ClipboardError::Empty | ClipboardError::NothingUsable)
        )
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Io(error) => match error.kind() {
                io::ErrorKind::NotFound => tr!("input-not-found"),
                io::ErrorKind::PermissionDenied => tr!("input-permission-denied"),
                _ => tr!("input-read-failed", reason = os_message(error)),
            },
            Self::Empty => tr!("input-empty"),
            Self::EmptyFolder => tr!("input-empty-folder"),
            Self::ImageFileTooLarge { max_bytes } => {
                tr!("input-image-file-too-large", megabytes = max_bytes >> 20)
            }
            Self::Decode(error) => error.to_string(),
            Self::NoSudokuInImage => tr!("input-no-sudoku-in-image"),
            Self::NoSudokuOnScreen => tr!("input-no-sudoku-on-screen"),
            Self::UnsupportedBoard(reason) => reason.to_string(),
            Self::Parse(error) => error.to_string(),
            Self::Clipboard(error) => match wsl_advice() {
                Some(advice) => tr!(
                    "cli-problem-and-advice",
                    problem = error.to_string(),
                    advice = advice.to_string(),
                ),
                None => error.to_string(),
            },
            Self::Capture(error) => error.to_string(),
            Self::ScreenUnderWsl => WslAdvice.to_string(),
        })
    }
}
