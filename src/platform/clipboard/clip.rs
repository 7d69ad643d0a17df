//! What the clipboard gives, how much of it is taken, and what can go wrong.

use std::path::PathBuf;
use std::time::Duration;

/// How long the clipboard's owner may stay silent before it is given up on.
pub(super) const PATIENCE: Duration = Duration::from_millis(2500);
/// The most that is taken from the clipboard, in MiB. An 8K screenshot as a bare bitmap is 127.
const MAX_MEBIBYTES: usize = 256;
pub(super) const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

/// One form of what the clipboard offers. Copied files come first, because file managers offer
/// their icons as pictures too; then comes a picture, then text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clip {
    Files(Vec<PathBuf>),
    /// A picture as a file would hold it, or text.
    Bytes(Vec<u8>),
}

/// What to do about content that a password manager has marked as secret.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Secrets {
    /// The user has asked for this very content.
    Read,
    /// It counts as nothing usable, and is never fetched.
    PassOver,
}

/// Why the clipboard could not be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ClipboardError {
    #[error("there is no display, so no clipboard; run this on a desktop, or name a file instead")]
    #[cfg(not(any(windows, target_os = "macos")))]
    NoDisplay,
    #[error("the clipboard is empty; copy a screenshot of the puzzle first")]
    Empty,
    #[error("the clipboard holds no picture, file or text; copy a screenshot of the puzzle first")]
    NothingUsable,
    #[error("the program that holds the clipboard does not answer; copy the puzzle again")]
    Silent,
    #[error(
        "the clipboard holds over {MAX_MEBIBYTES} MiB, which is the limit; copy a smaller part"
    )]
    TooLarge,
    #[error("the clipboard could not be used ({0}); save the puzzle and name its file instead")]
    Failed(String),
}

impl ClipboardError {
    pub(super) fn failed(reason: impl ToString) -> Self {
        Self::Failed(reason.to_string())
    }
}

/// The forms that were fetched before any error. The error counts only if there are none.
pub(super) fn gather(
    forms: impl IntoIterator<Item = Result<Option<Clip>, ClipboardError>>,
) -> Result<Vec<Clip>, ClipboardError> {
    let mut clips = Vec::new();
    for form in forms {
        match form {
            Ok(clip) => clips.extend(clip),
            Err(error) if clips.is_empty() => return Err(error),
            Err(_) => break,
        }
    }
    Ok(clips)
}
