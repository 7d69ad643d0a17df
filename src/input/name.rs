//! What an input is called.

use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};

use crate::files::printable;

/// What an input is called. It displays in a form that is safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Path(PathBuf),
    Stdin,
    Typed(String),
    Clipboard,
    /// A file that was copied to the clipboard.
    Copied(PathBuf),
}

impl Input {
    /// Its name in JSON.
    pub fn as_given(&self) -> std::borrow::Cow<'_, str> {
        match self {
            Self::Path(path) => path.to_string_lossy(),
            Self::Stdin => "-".into(),
            Self::Typed(text) => text.into(),
            Self::Clipboard | Self::Copied(_) => "clipboard".into(),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Path(path) | Self::Copied(path) => Some(path),
            Self::Stdin | Self::Typed(_) | Self::Clipboard => None,
        }
    }

    /// A name for files that are made from it.
    pub fn stem(&self) -> &OsStr {
        match self.path().and_then(Path::file_stem) {
            Some(stem) => stem,
            None if *self == Self::Clipboard => "clipboard".as_ref(),
            None => "puzzle".as_ref(),
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(path) | Self::Copied(path) => f.write_str(&printable(path)),
            Self::Stdin => f.write_str("standard input"),
            Self::Typed(_) => f.write_str("typed puzzle"),
            Self::Clipboard => f.write_str("clipboard"),
        }
    }
}
