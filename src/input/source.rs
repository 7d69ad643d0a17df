//! From arguments to the things that are to be read.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use same_file::Handle;

use super::name::Input;
use super::problem::Problem;
use crate::files::walk_files;
use crate::platform::Monitor;
use crate::reader::Picture;
use crate::text::{self, ParseError};

/// Where an input's puzzles are.
pub(crate) enum SourceData {
    File(PathBuf),
    Stdin,
    Text(String),
    Picture(Picture),
    Monitors(Vec<Monitor>),
    /// It is already known that there are none.
    Missing(Problem),
}

/// One thing to read.
pub(crate) struct Source {
    pub input: Arc<Input>,
    pub data: SourceData,
}

impl Source {
    pub(super) fn new(input: Input, data: SourceData) -> Self {
        let input = Arc::new(input);
        Self { input, data }
    }

    pub fn file(path: &Path) -> Self {
        Self::new(
            Input::Path(path.to_owned()),
            SourceData::File(path.to_owned()),
        )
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
                .map(|text| text.trim_start_matches(ESCAPE));
            let path = text.map_or(Path::new(argument), Path::new);
            match text {
                Some("-") => vec![Self::new(Input::Stdin, SourceData::Stdin)],
                Some(text) if path.symlink_metadata().is_err() && is_typed_puzzle(text) => {
                    let input = Input::Typed(text.to_owned());
                    vec![Self::new(input, SourceData::Text(text.to_owned()))]
                }
                _ => Self::at(path, Input::Path),
            }
        });
        sources.flatten().collect()
    }

    /// The file at `path`, or every file under it.
    fn at(path: &Path, name: fn(PathBuf) -> Input) -> Vec<Self> {
        let file = |path: PathBuf| Self::new(name(path.clone()), SourceData::File(path));
        let missing = |path, problem| Self::new(name(path), SourceData::Missing(problem));
        if !path.is_dir() {
            return vec![file(path.to_owned())];
        }
        let mut sources: Vec<Self> = walk_files(path)
            .map(|found| {
                found.map_or_else(
                    |(path, error)| missing(path, Problem::unreadable(&error)),
                    file,
                )
            })
            .collect();
        if sources.is_empty() {
            let problem = Problem::no_puzzle("this folder has no files; put pictures in it");
            sources.push(missing(path.to_owned(), problem));
        }
        sources
    }
}

/// Put before an argument, hides it from the parser of options. No real argument can hold it.
const ESCAPE: char = '\0';

/// Keeps a typed puzzle that starts with `-`, for an empty cell, from being taken as an option.
pub(crate) fn escape_puzzle_argument(argument: OsString) -> OsString {
    let has_no_name = |text: &str| text.starts_with('-') && !text.contains(char::is_alphabetic);
    match argument.to_str() {
        Some(text) if has_no_name(text) && is_typed_puzzle(text) => {
            format!("{ESCAPE}{text}").into()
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

/// Whether the file at `path` is one of the `sources`, under whatever name.
pub(crate) fn is_input_file(path: &Path, sources: &[Source]) -> bool {
    // Opening anything else, such as a named pipe, could block.
    let open = |path: &Path| {
        path.is_file()
            .then(|| Handle::from_path(path).ok())
            .flatten()
    };
    let Some(file) = open(path) else {
        return false;
    };
    let mut inputs = sources.iter().filter_map(|source| match source.data {
        SourceData::Stdin => Handle::stdin().ok(),
        _ => open(source.input.path()?),
    });
    inputs.any(|input| input == file)
}
