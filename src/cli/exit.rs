//! How a command ends.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use crate::files::cause;
use crate::solve::Status;

/// The exit status. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ExitStatus {
    #[default]
    Success = 0,
    /// A puzzle is not solved, or a mistake or a difference was found.
    Failure = 1,
    /// Wrong usage, or an input that cannot be read.
    Error = 2,
}

impl From<Status> for ExitStatus {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Self::Success,
            Status::Error => Self::Error,
            _ => Self::Failure,
        }
    }
}

impl From<ExitStatus> for ExitCode {
    fn from(exit: ExitStatus) -> Self {
        Self::from(exit as u8)
    }
}

/// What stops a whole command, as a bad input does not: the cause and what to do, in lower case and
/// without a full stop.
#[derive(Debug)]
pub(super) struct FatalError(pub String);

impl FatalError {
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// Standard output could not be written.
    pub fn from_stdout_error(error: io::Error) -> Self {
        Self(format!("cannot write the results: {}", cause(&error)))
    }
}
