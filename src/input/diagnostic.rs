//! Warnings and errors that accompany a result without being part of it.

use std::path::PathBuf;
use std::sync::Arc;
use std::{fmt, io};

use super::name::InputName;
use crate::files::{os_message, printable};
use crate::messages::tr;

/// Something to tell the user on standard error. It displays as a complete message.
#[derive(Debug)]
pub(crate) enum Diagnostic {
    /// The text grid at `line` has extra empty rows or columns, and more than one way to drop them.
    AmbiguousPadding {
        input: Arc<InputName>,
        line: usize,
    },
    CaseSaved {
        path: PathBuf,
    },
    SaveFailed {
        kind: DebugFile,
        folder: PathBuf,
        error: io::Error,
    },
    /// There is no image to make a file of this `kind` from.
    NotSaved {
        kind: DebugFile,
        folder: PathBuf,
        reason: NoImage,
    },
}

/// What an option saves for each image.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum DebugFile {
    /// `--save-case`
    Case,
    /// `--debug-dir`
    Stages,
}

/// Why there is no image.
#[derive(Clone, Debug)]
pub(crate) enum NoImage {
    InputIsText(Arc<InputName>),
    InputUnreadable(Arc<InputName>),
    CommandHasNoInput,
}

impl Diagnostic {
    /// Whether the command has failed to do something that it was asked to do.
    pub fn is_error(&self) -> bool {
        matches!(self, Self::SaveFailed { .. })
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::AmbiguousPadding { input, line } => {
                tr!("input-ambiguous-padding", input = input.to_string(), line)
            }
            Self::CaseSaved { path } => tr!("input-case-saved", path = printable(path)),
            Self::SaveFailed {
                kind,
                folder,
                error,
            } => tr!(
                "input-save-failed",
                kind = <&str>::from(kind),
                folder = printable(folder),
                reason = os_message(error),
            ),
            Self::NotSaved {
                kind,
                folder,
                reason,
            } => {
                let (kind, folder) = (<&str>::from(kind), printable(folder));
                match reason {
                    NoImage::InputIsText(input) => {
                        tr!(
                            "input-not-saved-text",
                            input = input.to_string(),
                            kind,
                            folder
                        )
                    }
                    NoImage::InputUnreadable(input) => {
                        tr!(
                            "input-not-saved-unreadable",
                            input = input.to_string(),
                            kind,
                            folder
                        )
                    }
                    NoImage::CommandHasNoInput => tr!("input-not-saved-no-input", kind, folder),
                }
            }
        })
    }
}
