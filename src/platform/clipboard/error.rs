//! What can go wrong with the clipboard.

use super::limits::MAX_MEBIBYTES;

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
    Timeout,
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
