//! Messages for the errors of [`crate::platform`], which does not depend on the catalogue.

use std::error::Error;
use std::fmt;

use crate::messages::tr;
use crate::platform::clipboard::{ClipboardError, MAX_MEBIBYTES};
use crate::platform::{CaptureError, WslAdvice};

impl fmt::Display for ClipboardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoDisplay => tr!("platform-clipboard-no-display"),
            Self::Empty => tr!("platform-clipboard-empty"),
            Self::NothingUsable => tr!("platform-clipboard-nothing-usable"),
            Self::Timeout => tr!("platform-clipboard-timeout"),
            Self::TooLarge => tr!("platform-clipboard-too-large", limit = MAX_MEBIBYTES),
            Self::KeepsChanging => tr!("platform-clipboard-keeps-changing"),
            Self::CopyRejected => tr!("platform-clipboard-copy-rejected"),
            Self::DisplayServer => tr!("platform-clipboard-display-server"),
            Self::System(reason) => tr!("platform-clipboard-system", reason),
        })
    }
}

impl Error for ClipboardError {}

impl fmt::Display for CaptureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoDisplay => tr!("platform-screen-no-display"),
            Self::DeniedByPortal => tr!("platform-screen-denied-portal"),
            Self::DeniedByMacOs => tr!("platform-screen-denied-macos"),
            Self::UnsupportedPixelFormat => tr!("platform-screen-pixel-format"),
            Self::DisplayServer => tr!("platform-screen-display-server"),
            Self::Portal(reason) => tr!("platform-screen-portal", reason),
            Self::System(reason) => tr!("platform-screen-system", reason),
        })
    }
}

impl Error for CaptureError {}

impl fmt::Display for WslAdvice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("platform-wsl-advice"))
    }
}
