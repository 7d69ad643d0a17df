//! The clipboard's error type.

/// Why the clipboard could not be read or written.
#[derive(Debug)]
#[cfg_attr(
    any(windows, target_os = "macos"),
    allow(dead_code, reason = "some of these occur only on X11 and Wayland")
)]
pub(crate) enum ClipboardError {
    NoDisplay,
    Empty,
    /// The clipboard holds something, but not files, an image or text.
    NothingUsable,
    /// The owner did not respond in time.
    Timeout,
    TooLarge,
    /// Something new was copied during every attempt to read.
    KeepsChanging,
    /// The daemon exited before it became the owner.
    CopyRejected,
    /// The X server or Wayland compositor rejected a request, or closed the connection.
    DisplayServer,
    /// Any other failure, in the system's own words.
    System(String),
}

impl ClipboardError {
    pub(super) fn system(reason: impl ToString) -> Self {
        Self::System(reason.to_string())
    }
}
