//! Opens a source, detects whether it is an image or text, and splits it into tasks.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::iter;
use std::sync::Arc;

use super::error::InputError;
use super::name::InputName;
use super::source::{Source, SourceData};
use crate::board::Shape;
use crate::platform::Monitor;
use crate::reader::Picture;
use crate::text::{ParsedPuzzle, PuzzleStream};

/// The number of bytes at the start of a file that are needed to tell an image from text.
pub(crate) const SIGNATURE_BYTES: u64 = 18;
/// The number of puzzles in the first task of a list. Each later task has twice as many, so that
/// even a short list of slow puzzles is spread over several threads.
const MIN_PUZZLES_PER_TASK: usize = 8;
/// The most puzzles in one task. With this many, the cost of passing the task to a thread is
/// negligible.
const MAX_PUZZLES_PER_TASK: usize = 256;

/// A part of a source that can be loaded on any thread.
pub(crate) struct Task {
    pub(super) input: Arc<InputName>,
    pub(super) kind: TaskKind,
    pub(super) is_first_of_input: bool,
}

pub(super) enum TaskKind {
    ImageFile {
        stream: Box<dyn Read + Send>,
        /// In bytes. It is unknown for a pipe.
        length: Option<u64>,
    },
    Image(Picture),
    Monitors(Vec<Monitor>),
    /// One or more puzzles of a text.
    Puzzles {
        puzzles: Vec<ParsedPuzzle>,
        next_may_block: bool,
    },
    Error(InputError),
}

type TaskKinds = Box<dyn Iterator<Item = TaskKind>>;

impl Task {
    /// Whether fetching the next task may wait for another program, or for the user to type.
    pub fn next_may_block(&self) -> bool {
        match self.kind {
            TaskKind::Puzzles { next_may_block, .. } => next_may_block,
            _ => false,
        }
    }
}

/// Opens `source` and splits it into at least one task. Text is read lazily.
pub(super) fn split(source: Source, boxes: Option<Shape>) -> impl Iterator<Item = Task> {
    let Source { input, data } = source;
    let kinds =
        open(data, boxes).unwrap_or_else(|error| single(TaskKind::Error(InputError::Io(error))));
    kinds.enumerate().map(move |(index, kind)| Task {
        input: Arc::clone(&input),
        kind,
        is_first_of_input: index == 0,
    })
}

fn open(data: SourceData, boxes: Option<Shape>) -> io::Result<TaskKinds> {
    Ok(match data {
        SourceData::File(path) => {
            let file = File::open(path)?;
            let metadata = file.metadata()?;
            split_stream(file, metadata.is_file().then_some(metadata.len()), boxes)?
        }
        SourceData::Stdin => split_stream(io::stdin(), None, boxes)?,
        SourceData::Text(text) => split_text(Cursor::new(text), false, boxes),
        SourceData::Image(picture) => single(TaskKind::Image(picture)),
        SourceData::Monitors(monitors) => single(TaskKind::Monitors(monitors)),
        SourceData::Error(error) => single(TaskKind::Error(error)),
    })
}

/// `length` is `None` for a pipe or a terminal.
fn split_stream(
    mut stream: impl Read + Send + 'static,
    length: Option<u64>,
    boxes: Option<Shape>,
) -> io::Result<TaskKinds> {
    let signature = read_signature(&mut stream)?;
    if signature.is_empty() {
        return Ok(single(TaskKind::Error(InputError::Empty)));
    }
    let is_image = Picture::is_image(&signature);
    let stream = Cursor::new(signature).chain(stream);
    Ok(if is_image {
        let stream = Box::new(stream);
        single(TaskKind::ImageFile { stream, length })
    } else {
        split_text(stream, length.is_none(), boxes)
    })
}

/// If `is_interactive`, the writer may be waiting for our answers before it writes more. A task
/// then ends as soon as reading on would block.
fn split_text(text: impl Read + 'static, is_interactive: bool, boxes: Option<Shape>) -> TaskKinds {
    let mut remaining = PuzzleStream::new(text, boxes);
    let mut task_size = MIN_PUZZLES_PER_TASK;
    Box::new(iter::from_fn(move || {
        let mut puzzles = vec![remaining.next()?];
        let mut next_may_block = is_interactive && remaining.would_block();
        while puzzles.len() < task_size
            && !next_may_block
            && let Some(parsed) = remaining.next()
        {
            puzzles.push(parsed);
            next_may_block = is_interactive && remaining.would_block();
        }
        task_size = MAX_PUZZLES_PER_TASK.min(task_size * 2);
        Some(TaskKind::Puzzles {
            puzzles,
            next_may_block,
        })
    }))
}

fn single(kind: TaskKind) -> TaskKinds {
    Box::new(iter::once(kind))
}

/// Reads enough of `stream` to tell an image from text. It stops early after a complete line of
/// text, which may be a whole 4×4 puzzle whose writer is waiting for the answer.
fn read_signature(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let is_enough = |bytes: &[u8]| {
        bytes.len() as u64 >= SIGNATURE_BYTES || (bytes.is_ascii() && bytes.ends_with(b"\n"))
    };
    let mut signature = Vec::new();
    let mut buffer = [0; 4096];
    while !is_enough(&signature) {
        match stream.read(&mut buffer)? {
            0 => break,
            count => signature.extend_from_slice(&buffer[..count]),
        }
    }
    Ok(signature)
}
