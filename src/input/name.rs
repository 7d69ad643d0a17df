//! The name of an input: in messages, in JSON, and for files made from it.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};

use crate::files::printable;
use crate::messages::tr;
use crate::platform::Rect;

/// Where an item came from. It displays as a name that is safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum InputName {
    Path(PathBuf),
    Stdin,
    /// A puzzle given as a command-line argument.
    Typed(String),
    Clipboard,
    /// A file that was copied to the clipboard.
    Copied(PathBuf),
    /// The area of one monitor, or `None` for the whole desktop.
    Screen(Option<Rect>),
}

impl InputName {
    /// The value of the JSON key `input`. Scripts rely on it, so it is never translated.
    pub fn json_name(&self) -> Cow<'_, str> {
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

    /// The file stem for test cases and debug images that are made from this input.
    pub fn stem(&self) -> &OsStr {
        let fallback = match self {
            Self::Clipboard => "clipboard",
            Self::Screen(_) => "screen",
            _ => "puzzle",
        };
        self.path()
            .and_then(Path::file_stem)
            .unwrap_or(fallback.as_ref())
    }
}

impl fmt::Display for InputName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Path(path) | Self::Copied(path) => printable(path),
            Self::Stdin => tr!("input-name-stdin"),
            Self::Typed(_) => tr!("input-name-typed"),
            Self::Clipboard => tr!("input-name-clipboard"),
            Self::Screen(_) => tr!("input-name-screen"),
        })
    }
}
