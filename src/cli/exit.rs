//! Exit statuses, and the errors that end a command.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use crate::files::os_message;
use crate::messages::tr;
use crate::solve::Status;

/// Ordered by severity. A command with several results exits with the highest status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ExitStatus {
    #[default]
    Success = 0,
    /// A puzzle is not solved, `check` found a mistake, or `regress` found a difference.
    Failure = 1,
    /// A usage error, or a file that cannot be read or written.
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
    fn from(status: ExitStatus) -> Self {
        Self::from(status as u8)
    }
}

/// The message of an error that ends the whole command. A bad input is not fatal: it is reported,
/// and the remaining inputs are still read.
#[derive(Debug)]
pub(super) struct FatalError(pub String);

impl FatalError {
    /// `error` must display as a sentence for the user, so it must not be a library's error.
    pub fn new(error: impl Display) -> Self {
        Self(error.to_string())
    }

    pub fn from_stdout_error(error: io::Error) -> Self {
        Self(tr!("cli-stdout-failed", reason = os_message(&error)))
    }
}
