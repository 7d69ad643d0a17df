//! What an input is called.

use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};

use crate::files::printable;
use crate::platform::Rect;

/// What an input is called. It displays in a form that is safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Path(PathBuf),
    Stdin,
    Typed(String),
    Clipboard,
    /// A file that was copied to the clipboard.
    Copied(PathBuf),
    /// With the monitor, once a puzzle is known to be on one.
    Screen(Option<Rect>),
}

impl Input {
    /// Its name in JSON.
    pub fn json_name(&self) -> std::borrow::Cow<'_, str> {
        match self {
            Self::Path(path) => path.to_string_lossy(),
            Self::Stdin => "-".into(),
            Self::Typed(text) => text.into(),
            Self::Clipboard | Self::Copied(_) => "clipboard".into(),
            Self::Screen(_) => "screen".into(),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Path(path) | Self::Copied(path) => Some(path),
            Self::Stdin | Self::Typed(_) | Self::Clipboard | Self::Screen(_) => None,
        }
    }

    /// A name for files that are made from it.
    pub fn stem(&self) -> &OsStr {
        let name = match self {
            Self::Clipboard => "clipboard",
            Self::Screen(_) => "screen",
            _ => "puzzle",
        };
        self.path()
            .and_then(Path::file_stem)
            .unwrap_or(name.as_ref())
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(path) | Self::Copied(path) => f.write_str(&printable(path)),
            Self::Stdin => f.write_str("standard input"),
            Self::Typed(_) => f.write_str("typed puzzle"),
            Self::Clipboard => f.write_str("clipboard"),
            Self::Screen(_) => f.write_str("screen"),
        }
    }
}
