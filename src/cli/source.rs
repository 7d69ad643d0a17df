//! From arguments to the things that are to be read.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::item::Problem;
use crate::text::{self, ParseError};
use crate::vision::Picture;

/// What an input is called. It displays in a form that is safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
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

/// `path` with escapes for the characters that a terminal would obey.
pub(super) fn printable(path: &Path) -> String {
    let mut text = String::new();
    for character in path.to_string_lossy().chars() {
        if is_command(character) {
            text.extend(character.escape_default());
        } else {
            text.push(character);
        }
    }
    text
}

/// Control characters, line separators, and those that reverse the direction of writing.
pub(super) fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Where an input's puzzles are.
pub(super) enum Content {
    File(PathBuf),
    Stdin,
    Text(String),
    Picture(Picture),
    /// It is already known that there are none.
    Missing(Problem),
}

/// One thing to read.
pub(super) struct Source {
    pub input: Arc<Input>,
    pub content: Content,
}

impl Source {
    fn new(input: Input, content: Content) -> Self {
        let input = Arc::new(input);
        Self { input, content }
    }

    pub fn file(path: &Path) -> Self {
        Self::new(Input::Path(path.to_owned()), Content::File(path.to_owned()))
    }

    /// A picture or text from the clipboard, or the reason why there is none.
    pub fn clipboard(content: Content) -> Self {
        Self::new(Input::Clipboard, content)
    }

    /// The files and folders that were copied to the clipboard.
    pub fn copied_files(paths: &[PathBuf]) -> Vec<Self> {
        let sources = paths.iter().map(|path| Self::at(path, Input::Copied));
        sources.flatten().collect()
    }

    pub fn from_arguments(arguments: &[OsString]) -> Vec<Self> {
        let sources = arguments.iter().map(|argument| {
            let text = argument
                .to_str()
                .map(|text| text.trim_start_matches(SHIELD));
            let path = text.map_or(Path::new(argument), Path::new);
            match text {
                Some("-") => vec![Self::new(Input::Stdin, Content::Stdin)],
                Some(text) if path.symlink_metadata().is_err() && is_typed_puzzle(text) => {
                    let input = Input::Typed(text.to_owned());
                    vec![Self::new(input, Content::Text(text.to_owned()))]
                }
                _ => Self::at(path, Input::Path),
            }
        });
        sources.flatten().collect()
    }

    /// The file at `path`, or every file under it.
    fn at(path: &Path, name: fn(PathBuf) -> Input) -> Vec<Self> {
        let file = |path: PathBuf| Self::new(name(path.clone()), Content::File(path));
        let missing = |path, problem| Self::new(name(path), Content::Missing(problem));
        if !path.is_dir() {
            return vec![file(path.to_owned())];
        }
        let mut sources: Vec<Self> = files_under(path)
            .map(|found| found.map_or_else(|(path, problem)| missing(path, problem), file))
            .collect();
        if sources.is_empty() {
            let problem = Problem::no_puzzle("this folder has no files; put pictures in it");
            sources.push(missing(path.to_owned(), problem));
        }
        sources
    }
}

/// Put before an argument, hides it from the parser of options. No real argument can hold it.
const SHIELD: char = '\0';

/// Keeps a typed puzzle that starts with `-`, for an empty cell, from being taken as an option.
pub(super) fn shield_puzzle(argument: OsString) -> OsString {
    let has_no_name = |text: &str| text.starts_with('-') && !text.contains(char::is_alphabetic);
    match argument.to_str() {
        Some(text) if has_no_name(text) && is_typed_puzzle(text) => {
            format!("{SHIELD}{text}").into()
        }
        _ => argument,
    }
}

/// Whether `argument`, which names no file, is meant as a puzzle rather than as one's name.
fn is_typed_puzzle(argument: &str) -> bool {
    let extension = argument
        .rsplit_once('.')
        .map_or("", |(_, extension)| extension);
    let is_file_name = !argument.contains("://")
        && extension.starts_with(|first: char| first.is_ascii_alphabetic() && first != 'x')
        && extension
            .chars()
            .all(|character| character.is_ascii_alphanumeric());
    !is_file_name && text::parse(argument, None) != Err(ParseError::NoPuzzle)
}

/// The files in `folder` and below, by name, without hidden ones. A link back up is passed over.
pub(super) fn files_under(
    folder: &Path,
) -> impl Iterator<Item = Result<PathBuf, (PathBuf, Problem)>> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    walk.into_iter()
        .filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        })
        .filter_map(move |entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                Some(Err((path, Problem::unreadable(error.io_error()?))))
            }
        })
}
