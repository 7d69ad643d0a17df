//! From sources to items: tell pictures from text, read them, and solve.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::iter;
use std::sync::Arc;
use std::time::Instant;

use super::item::{Item, Origin, Puzzle};
use super::screen::others_sudokus;
use super::side_files::{self, SideFiles};
use super::source::{Payload, Source};
use super::{Input, Problem};
use crate::board::Shape;
use crate::platform::Monitor;
use crate::reader::Picture;
use crate::reader::{Finding, Scanner};
use crate::reader::{Ocr, OcrError};
use crate::solve::Answer;
use crate::text::{Parsed, Puzzles};

/// How many bytes at the start of a file tell a picture from text.
pub(crate) const SIGNATURE_BYTES: u64 = 18;
/// The largest picture file, in bytes. A 50-megapixel photo as a plain bitmap has 200 million.
const MAX_PICTURE_BYTES: u64 = 256 << 20;
/// Puzzles of a list per task: enough that handing a task to a thread costs nothing beside them.
const PUZZLES_PER_TASK: usize = 256;
/// Tasks start this small and double, so that a short list of slow puzzles is shared out too.
const PUZZLES_IN_FIRST_TASK: usize = 8;

/// A part of a source that can be finished on any thread.
pub(crate) struct Task {
    input: Arc<Input>,
    work: Work,
    is_first_of_input: bool,
}

impl Task {
    /// Whether the next task must wait for another program, or for someone to type.
    pub fn precedes_wait(&self) -> bool {
        matches!(
            self.work,
            Work::Puzzles {
                precedes_wait: true,
                ..
            }
        )
    }
}

enum Work {
    /// A picture file, and its length in bytes if that is known.
    Encoded(Box<dyn Read + Send>, Option<u64>),
    Decoded(Picture),
    Monitors(Vec<Monitor>),
    Puzzles {
        puzzles: Vec<Parsed>,
        precedes_wait: bool,
    },
    Nothing(Problem),
}

type Works = Box<dyn Iterator<Item = Work>>;

/// Turns sources into items. One can serve many threads.
pub(crate) struct Reader {
    scanner: Arc<Scanner>,
    boxes: Option<Shape>,
    keeps_notes: bool,
    side_files: SideFiles,
}

impl Reader {
    /// `boxes` are assumed where an input leaves them open.
    pub fn new(ocr: Ocr, boxes: Option<Shape>, side_files: SideFiles) -> Result<Self, OcrError> {
        Ok(Self {
            scanner: Arc::new(Scanner::new(ocr, boxes)?),
            boxes,
            keeps_notes: true,
            side_files,
        })
    }

    /// Says whether the items are to have the player's notes. A saved case always has them.
    pub fn keeping_notes(self, keeps_notes: bool) -> Self {
        Self {
            keeps_notes,
            ..self
        }
    }

    /// For reading what must not be stored.
    pub(super) fn without_side_files(&self) -> Self {
        Self {
            scanner: Arc::clone(&self.scanner),
            side_files: SideFiles::default(),
            ..*self
        }
    }

    pub fn side_files(&self) -> &SideFiles {
        &self.side_files
    }

    /// The items of `source`, read on this thread as they are needed. There is at least one.
    pub fn items(&self, source: Source) -> impl Iterator<Item = Item> {
        self.tasks(source).flat_map(|task| self.finish(task))
    }

    /// Opens `source` and splits it into at least one task.
    pub fn tasks(&self, source: Source) -> impl Iterator<Item = Task> + use<> {
        let Source { input, payload } = source;
        let opened = match payload {
            Payload::File(path) => File::open(path).and_then(|file| {
                let metadata = file.metadata()?;
                self.sniff(file, metadata.is_file().then_some(metadata.len()))
            }),
            Payload::Stdin => self.sniff(io::stdin(), None),
            Payload::Text(text) => Ok(self.split_text(Cursor::new(text), false)),
            Payload::Picture(picture) => Ok(only(Work::Decoded(picture))),
            Payload::Monitors(monitors) => Ok(only(Work::Monitors(monitors))),
            Payload::Missing(problem) => Ok(only(Work::Nothing(problem))),
        };
        let works = opened.unwrap_or_else(|error| only(Work::Nothing(Problem::unreadable(&error))));
        works.enumerate().map(move |(nth, work)| Task {
            input: Arc::clone(&input),
            work,
            is_first_of_input: nth == 0,
        })
    }

    /// A `stream` without a `length` is a pipe or a terminal.
    fn sniff(
        &self,
        mut stream: impl Read + Send + 'static,
        length: Option<u64>,
    ) -> io::Result<Works> {
        let start = read_start(&mut stream)?;
        if start.is_empty() {
            let problem = Problem::error("this is empty; save or copy the puzzle again");
            return Ok(only(Work::Nothing(problem)));
        }
        let is_picture = Picture::is_picture(&start);
        let whole = Cursor::new(start).chain(stream);
        Ok(match is_picture {
            true => only(Work::Encoded(Box::new(whole), length)),
            false => self.split_text(whole, length.is_none()),
        })
    }

    /// The writer of a `live` text may be waiting for the results so far.
    fn split_text(&self, text: impl Read + 'static, live: bool) -> Works {
        let mut rest = Puzzles::new(text, self.boxes);
        let mut room = PUZZLES_IN_FIRST_TASK;
        Box::new(iter::from_fn(move || {
            let mut puzzles = vec![rest.next()?];
            let mut precedes_wait = live && rest.would_wait();
            while puzzles.len() < room
                && !precedes_wait
                && let Some(parsed) = rest.next()
            {
                puzzles.push(parsed);
                precedes_wait = live && rest.would_wait();
            }
            room = PUZZLES_PER_TASK.min(room * 2);
            Some(Work::Puzzles {
                puzzles,
                precedes_wait,
            })
        }))
    }

    /// Decodes, scans and solves.
    pub fn finish(&self, task: Task) -> Vec<Item> {
        let mut items = self.read(task);
        if !self.keeps_notes {
            for puzzle in items.iter_mut().flat_map(|item| &mut item.puzzle) {
                puzzle.answer.position = puzzle.answer.position.without_notes();
            }
        }
        items
    }

    fn read(&self, task: Task) -> Vec<Item> {
        let Task {
            input,
            work,
            is_first_of_input,
        } = task;
        let started = Instant::now();
        let picture = match work {
            Work::Puzzles { puzzles, .. } => {
                let mut items: Vec<_> = puzzles
                    .into_iter()
                    .map(|parsed| solve(&input, parsed))
                    .collect();
                if is_first_of_input {
                    items[0].asides.extend(
                        self.side_files
                            .asides_without_picture(&input, side_files::IS_TEXT),
                    );
                }
                return items;
            }
            Work::Encoded(stream, length) => read_picture(stream, length).and_then(|file| {
                let picture = Picture::decode(&file).map_err(Problem::error)?;
                Ok((picture, self.side_files.cases.is_some().then_some(file)))
            }),
            Work::Decoded(picture) => Ok((picture, None)),
            Work::Monitors(monitors) => {
                let task = |Monitor { area, pixels }| Task {
                    input: Arc::new(Input::Screen(Some(area))),
                    work: Work::Decoded(Picture::from_image(pixels.into())),
                    is_first_of_input,
                };
                return others_sudokus(
                    monitors
                        .into_iter()
                        .flat_map(|monitor| self.read(task(monitor)))
                        .collect(),
                );
            }
            Work::Nothing(problem) => Err(problem),
        };
        let mut asides = Vec::new();
        let puzzles = match picture {
            Ok((picture, file)) => {
                let findings = self.scan(&input, &picture, &mut asides);
                asides.extend(self.side_files.cases.as_ref().map(|folder| {
                    side_files::save_case(folder, &input, &picture, file.as_deref(), &findings)
                }));
                puzzles_of(findings, picture)
            }
            Err(problem) => {
                asides = self
                    .side_files
                    .asides_without_picture(&input, "no picture could be read");
                vec![Err(problem)]
            }
        };
        let item = |puzzle| Item {
            input: Arc::clone(&input),
            line: None,
            puzzle,
            elapsed: started.elapsed(),
            asides: std::mem::take(&mut asides),
        };
        puzzles.into_iter().map(item).collect()
    }

    fn scan(
        &self,
        input: &Input,
        picture: &Picture,
        asides: &mut Vec<Result<String, String>>,
    ) -> Vec<Finding> {
        let Some(folder) = &self.side_files.stages else {
            return self.scanner.scan(picture);
        };
        let (findings, stages) = self.scanner.scan_with_stages(picture);
        asides.extend(
            side_files::save_stages(folder, input, &stages)
                .err()
                .map(Err),
        );
        findings
    }
}

fn only(work: Work) -> Works {
    Box::new(iter::once(work))
}

fn solve(input: &Arc<Input>, parsed: Parsed) -> Item {
    let started = Instant::now();
    let caution = parsed.has_rival.then(|| {
        Ok(format!(
            "{input}: the empty rows and columns around the grid from line {} were taken as spare; \
             if one inside it is spare instead, remove that and run again",
            parsed.line
        ))
    });
    let puzzle = parsed
        .position
        .map_err(Problem::from)
        .map(|position| Puzzle {
            answer: Answer::of(position),
            origin: None,
        });
    Item {
        input: Arc::clone(input),
        line: Some(parsed.line),
        puzzle,
        elapsed: started.elapsed(),
        asides: Vec::from_iter(caution),
    }
}

/// Enough of `stream` to tell what it is, without waiting beyond a line that could be a puzzle.
fn read_start(stream: &mut impl Read) -> io::Result<Vec<u8>> {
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

fn read_picture(stream: impl Read, length: Option<u64>) -> Result<Vec<u8>, Problem> {
    let check = |bytes: u64| match bytes {
        ..=MAX_PICTURE_BYTES => Ok(bytes as usize),
        _ => Err(Problem::error(format!(
            "the picture's file is over the limit of {} MB; crop it to the puzzle",
            MAX_PICTURE_BYTES >> 20
        ))),
    };
    let mut file = Vec::with_capacity(check(length.unwrap_or(0))?);
    let read = stream.take(MAX_PICTURE_BYTES + 1).read_to_end(&mut file);
    check(read.map_err(|error| Problem::unreadable(&error))? as u64)?;
    Ok(file)
}

fn puzzles_of(findings: Vec<Finding>, picture: Picture) -> Vec<Result<Puzzle, Problem>> {
    if findings.is_empty() {
        return vec![Err(Problem::no_puzzle(
            "no sudoku was found in this picture; take one that shows the whole grid",
        ))];
    }
    let picture = Arc::new(picture);
    let puzzle = |finding| match finding {
        Finding::Board(scan) => Ok(Puzzle {
            answer: scan.answer.clone(),
            origin: Some(Origin {
                picture: Arc::clone(&picture),
                scan,
            }),
        }),
        Finding::Unsupported(reason) => Err(Problem::unsupported(reason)),
    };
    findings.into_iter().map(puzzle).collect()
}
