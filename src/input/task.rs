//! Splits a source into tasks.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::iter;
use std::sync::Arc;

use super::name::Input;
use super::problem::Problem;
use super::source::{Source, SourceData};
use crate::board::Shape;
use crate::platform::Monitor;
use crate::reader::Picture;
use crate::text::{Parsed, Puzzles};

/// How many bytes at the start of a file tell a picture from text.
pub(crate) const SIGNATURE_BYTES: u64 = 18;
/// Puzzles of a list per task: enough that handing a task to a thread costs nothing beside them.
const PUZZLES_PER_TASK: usize = 256;
/// Tasks start this small and double, so that a short list of slow puzzles is shared out too.
const PUZZLES_IN_FIRST_TASK: usize = 8;

/// A part of a source that can be finished on any thread.
pub(crate) struct Task {
    pub(super) input: Arc<Input>,
    pub(super) work: TaskKind,
    pub(super) is_first_of_input: bool,
}

impl Task {
    /// Whether the next task must wait for another program, or for someone to type.
    pub fn next_may_block(&self) -> bool {
        matches!(
            self.work,
            TaskKind::Puzzles {
                next_may_block: true,
                ..
            }
        )
    }
}

pub(super) enum TaskKind {
    /// A picture file, and its length in bytes if that is known.
    Encoded(Box<dyn Read + Send>, Option<u64>),
    Decoded(Picture),
    Monitors(Vec<Monitor>),
    Puzzles {
        puzzles: Vec<Parsed>,
        next_may_block: bool,
    },
    Nothing(Problem),
}

type TaskKinds = Box<dyn Iterator<Item = TaskKind>>;

/// Opens `source` and splits it into at least one task.
pub(super) fn split(source: Source, boxes: Option<Shape>) -> impl Iterator<Item = Task> {
    let Source { input, data } = source;
    let opened = match data {
        SourceData::File(path) => File::open(path).and_then(|file| {
            let metadata = file.metadata()?;
            sniff(file, metadata.is_file().then_some(metadata.len()), boxes)
        }),
        SourceData::Stdin => sniff(io::stdin(), None, boxes),
        SourceData::Text(text) => Ok(split_text(Cursor::new(text), false, boxes)),
        SourceData::Picture(picture) => Ok(only(TaskKind::Decoded(picture))),
        SourceData::Monitors(monitors) => Ok(only(TaskKind::Monitors(monitors))),
        SourceData::Missing(problem) => Ok(only(TaskKind::Nothing(problem))),
    };
    let works = opened.unwrap_or_else(|error| only(TaskKind::Nothing(Problem::unreadable(&error))));
    works.enumerate().map(move |(index, work)| Task {
        input: Arc::clone(&input),
        work,
        is_first_of_input: index == 0,
    })
}

/// A `stream` without a `length` is a pipe or a terminal.
fn sniff(
    mut stream: impl Read + Send + 'static,
    length: Option<u64>,
    boxes: Option<Shape>,
) -> io::Result<TaskKinds> {
    let start = read_signature(&mut stream)?;
    if start.is_empty() {
        let problem = Problem::error("this is empty; save or copy the puzzle again");
        return Ok(only(TaskKind::Nothing(problem)));
    }
    let is_picture = Picture::is_picture(&start);
    let whole = Cursor::new(start).chain(stream);
    Ok(match is_picture {
        true => only(TaskKind::Encoded(Box::new(whole), length)),
        false => split_text(whole, length.is_none(), boxes),
    })
}

/// The writer of a `live` text may be waiting for the results so far.
fn split_text(text: impl Read + 'static, live: bool, boxes: Option<Shape>) -> TaskKinds {
    let mut rest = Puzzles::new(text, boxes);
    let mut room = PUZZLES_IN_FIRST_TASK;
    Box::new(iter::from_fn(move || {
        let mut puzzles = vec![rest.next()?];
        let mut next_may_block = live && rest.would_wait();
        while puzzles.len() < room
            && !next_may_block
            && let Some(parsed) = rest.next()
        {
            puzzles.push(parsed);
            next_may_block = live && rest.would_wait();
        }
        room = PUZZLES_PER_TASK.min(room * 2);
        Some(TaskKind::Puzzles {
            puzzles,
            next_may_block,
        })
    }))
}

fn only(work: TaskKind) -> TaskKinds {
    Box::new(iter::once(work))
}

/// Enough of `stream` to tell what it is, without waiting beyond a line that could be a puzzle.
fn read_signature(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let is_enough = |start: &[u8]| {
        start.len() as u64 >= SIGNATURE_BYTES || start.is_ascii() && start.ends_with(b"\n")
    };
    let mut start = Vec::new();
    let mut buffer = [0; 4096];
    while !is_enough(&start) {
        match stream.read(&mut buffer)? {
            0 => break,
            count => start.extend_from_slice(&buffer[..count]),
        }
    }
    Ok(start)
}
