//! Why an input gave no board.

use std::fmt::Display;
use std::io;

use crate::files::cause;
use crate::solve::Status;
use crate::text::ParseError;

/// Why an input gave no board.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub status: Status,
    /// The cause and what to do, in lower case and without a full stop.
    pub message: String,
    /// Whether nothing about the input suggests that it was meant as a puzzle.
    pub is_blank: bool,
}

impl Problem {
    fn new(status: Status, message: impl Display) -> Self {
        let message = message.to_string();
        Self {
            status,
            message,
            is_blank: false,
        }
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
            ParseError::NoPuzzle => Self {
                is_blank: true,
                ..Self::no_puzzle(error)
            },
            ParseError::StrayLine(_) => Self::no_puzzle(error),
            ParseError::Size { .. }
            | ParseError::Variant { .. }
            | ParseError::Unread { .. }
            | ParseError::UnreadFile { .. }
            | ParseError::Packed(_)
            | ParseError::Encoding => Self::unsupported(error),
            _ => Self::error(error),
        }
    }
}
