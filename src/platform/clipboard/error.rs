//! What can go wrong with the clipboard.

/// Why the clipboard could not be used.
#[derive(Debug)]
pub(crate) enum ClipboardError {
    #[cfg(not(any(windows, target_os = "macos")))]
    NoDisplay,
    Empty,
    NothingUsable,
    Timeout,
    TooLarge,
    Failed(String),
}

impl ClipboardError {
    pub(super) fn failed(reason: impl ToString) -> Self {
        Self::Failed(reason.to_string())
    }
}
