//! The messages for the errors of [`crate::platform`], which cannot use the catalogue itself.

use std::error::Error;
use std::fmt;

use crate::messages::tr;
use crate::platform::clipboard::{ClipboardError, MAX_MEBIBYTES};
use crate::platform::{CaptureError, WslAdvice};

impl fmt::Display for ClipboardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            #[cfg(not(any(windows, target_os = "macos")))]
            Self::NoDisplay => tr!("platform-clipboard-no-display"),
            Self::Empty => tr!("platform-clipboard-empty"),
            Self::NothingUsable => tr!("platform-clipboard-nothing-usable"),
            Self::Timeout => tr!("platform-clipboard-timeout"),
            Self::TooLarge => tr!("platform-clipboard-too-large", limit = MAX_MEBIBYTES),
            Self::Failed(reason) => tr!("platform-clipboard-failed", reason),
        })
    }
}

impl Error for ClipboardError {}

impl fmt::Display for CaptureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            #[cfg(not(any(windows, target_os = "macos")))]
            Self::NoDisplay => tr!("platform-screen-no-display"),
            #[cfg(not(any(windows, target_os = "macos")))]
            Self::Denied => tr!("platform-screen-denied-portal"),
            #[cfg(target_os = "macos")]
            Self::Denied => tr!("platform-screen-denied-macos"),
            Self::Failed(reason) => tr!("platform-screen-failed", reason),
        })
    }
}

impl Error for CaptureError {}

impl fmt::Display for WslAdvice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("platform-wsl-advice"))
    }
}
