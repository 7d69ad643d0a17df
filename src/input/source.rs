//! Resolves command-line arguments into sources: files, standard input and typed puzzles.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use same_file::Handle;

use super::error::InputError;
use super::name::InputName;
use crate::files::walk_files;
use crate::platform::Monitor;
use crate::reader::Picture;
use crate::text::{self, ParseError};

/// A prefix that stops clap from parsing an argument as an option. No real argument contains it.
const ESCAPE: char = '\0';

/// One thing to read. A file is not opened until its turn comes.
pub(crate) struct Source {
    pub input: Arc<InputName>,
    pub data: SourceData,
}

pub(crate) enum SourceData {
    File(PathBuf),
    Stdin,
    Text(String),
    Image(Picture),
    Monitors(Vec<Monitor>),
    /// The input has already failed. It stays a source so that it is reported in order.
    Error(InputError),
}

impl Source {
    pub(super) fn new(input: InputName, data: SourceData) -> Self {
        let input = Arc::new(input);
        Self { input, data }
    }

    pub fn file(path: &Path) -> Self {
        Self::new(
            InputName::Path(path.to_owned()),
            SourceData::File(path.to_owned()),
        )
    }

    /// The sources for files and folders that were copied to the clipboard.
    pub fn copied_files(paths: &[PathBuf]) -> Vec<Self> {
        paths
            .iter()
            .flat_map(|path| Self::from_path(path, InputName::Copied))
            .collect()
    }

    pub fn from_arguments(arguments: &[OsString]) -> Vec<Self> {
        arguments
            .iter()
            .flat_map(|argument| Self::from_argument(argument))
            .collect()
    }

    /// An existing file takes precedence over a typed puzzle with the same name.
    fn from_argument(argument: &OsStr) -> Vec<Self> {
        let text = argument
            .to_str()
            .map(|text| text.trim_start_matches(ESCAPE));
        let path = text.map_or(Path::new(argument), Path::new);
        match text {
            Some("-") => vec![Self::new(InputName::Stdin, SourceData::Stdin)],
            Some(text) if path.symlink_metadata().is_err() && is_typed_puzzle(text) => {
                let input = InputName::Typed(text.to_owned());
                vec![Self::new(input, SourceData::Text(text.to_owned()))]
            }
            _ => Self::from_path(path, InputName::Path),
        }
    }

    /// The file at `path`, or every file under it if it is a folder.
    fn from_path(path: &Path, to_input: fn(PathBuf) -> InputName) -> Vec<Self> {
        let file = |path: PathBuf| Self::new(to_input(path.clone()), SourceData::File(path));
        let failure = |path, error| Self::new(to_input(path), SourceData::Error(error));
        if !path.is_dir() {
            return vec![file(path.to_owned())];
        }
        let mut sources: Vec<Self> = walk_files(path)
            .map(|entry| match entry {
                Ok(path) => file(path),
                Err((path, error)) => failure(path, InputError::Io(error)),
            })
            .collect();
        if sources.is_empty() {
            sources.push(failure(path.to_owned(), InputError::EmptyFolder));
        }
        sources
    }
}

/// Escapes a typed puzzle whose first cell is written as `-`, so that it is not parsed as an
/// option. [`Source::from_arguments`] removes the escape.
pub(crate) fn escape_puzzle_argument(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text)
            if text.starts_with('-')
                && !text.contains(char::is_alphabetic)
                && is_typed_puzzle(text) =>
        {
            format!("{ESCAPE}{text}").into()
        }
        _ => argument,
    }
}

/// Tells a typed puzzle, even a faulty one, from the name of a file that does not exist.
fn is_typed_puzzle(argument: &str) -> bool {
    let extension = argument
        .rsplit_once('.')
        .map_or("", |(_, extension)| extension);
    // Both `.` and `x` can stand for an empty cell, so `.x` does not start an extension.
    let is_file_name = !argument.contains("://")
        && extension.starts_with(|first: char| first.is_ascii_alphabetic() && first != 'x')
        && extension
            .chars()
            .all(|character| character.is_ascii_alphanumeric());
    !is_file_name && text::parse(argument, None) != Err(ParseError::NoPuzzle)
}

/// Whether the file at `path` is one of `sources`, even through a link or a shell redirection.
pub(crate) fn is_input_file(path: &Path, sources: &[Source]) -> bool {
    let Some(file) = open_regular_file(path) else {
        return false;
    };
    sources
        .iter()
        .filter_map(|source| match source.data {
            SourceData::Stdin => Handle::stdin().ok(),
            _ => open_regular_file(source.input.path()?),
        })
        .any(|input| input == file)
}

fn open_regular_file(path: &Path) -> Option<Handle> {
    // Opening anything else, such as a named pipe, could block.
    if path.is_file() {
        Handle::from_path(path).ok()
    } else {
        None
    }
}
