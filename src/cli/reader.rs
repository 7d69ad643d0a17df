//! From sources to items: tell pictures from text, read them, and solve.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read};
use std::iter;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use super::args::Options;
use super::desk;
use super::exit::{Failure, cause};
use super::item::{Item, Origin, Problem, Puzzle};
use super::source::{Content, Input, Source, printable};
use crate::answer::Answer;
use crate::atomic;
use crate::scan::{Finding, Scanner, Stage};
use crate::text::{self, ParseError, Parsed};
use crate::vision::Picture;

/// How many bytes at the start of a file tell a picture from text.
const SIGNATURE_BYTES: u64 = 64;
/// The largest picture file, in bytes. A 50-megapixel photo as a plain bitmap has 200 million.
const MAX_PICTURE_BYTES: u64 = 256 << 20;
/// Puzzles of a list per task: enough that handing a task to a thread costs nothing beside them.
const PUZZLES_PER_TASK: usize = 256;

/// A part of a source that can be finished on any thread.
pub(super) struct Task {
    input: Arc<Input>,
    work: Work,
}

enum Work {
    Encoded(Box<dyn Read + Send>),
    Decoded(Picture),
    Puzzles(Vec<Parsed>),
    Nothing(Problem),
}

type Works = Box<dyn Iterator<Item = Work>>;

/// Reads sources as the options ask.
pub(super) struct Reader<'a> {
    options: &'a Options,
    scanner: Scanner,
}

impl<'a> Reader<'a> {
    pub fn new(options: &'a Options) -> Result<Self, Failure> {
        let scanner = Scanner::new(options.ocr, options.boxes).map_err(Failure::new)?;
        Ok(Self { options, scanner })
    }

    /// What `arguments` name, or the clipboard without any. Refuses if `-o` would replace one.
    pub fn sources(&self, arguments: &[OsString]) -> Result<Vec<Source>, Failure> {
        let sources = match arguments {
            [] => desk::clipboard_sources(),
            _ => Source::from_arguments(arguments),
        };
        if let Some(output) = &self.options.output
            && let Ok(target) = fs::canonicalize(output)
            && (sources.iter().filter_map(|source| source.input.path()))
                .any(|path| fs::canonicalize(path).is_ok_and(|path| path == target))
        {
            return Err(Failure::new(format!(
                "{} is an input, and would be replaced; give --output another name",
                printable(output)
            )));
        }
        Ok(sources)
    }

    /// The items of `source`, read on this thread as they are needed. There is at least one.
    pub fn items(&self, source: Source) -> impl Iterator<Item = Item> {
        self.tasks(source).flat_map(|task| self.finish(task))
    }

    /// Opens `source` and splits it into at least one task.
    pub fn tasks(&self, source: Source) -> impl Iterator<Item = Task> + use<> {
        let Source { input, content } = source;
        let opened = match content {
            Content::File(path) => File::open(path).and_then(|file| self.sniff(file)),
            Content::Stdin => self.sniff(io::stdin()),
            Content::Text(text) => Ok(self.split_text(Cursor::new(text))),
            Content::Picture(picture) => Ok(only(Work::Decoded(picture))),
            Content::Missing(problem) => Ok(only(Work::Nothing(problem))),
        };
        let works = opened.unwrap_or_else(|error| only(Work::Nothing(Problem::unreadable(&error))));
        works.map(move |work| Task {
            input: Arc::clone(&input),
            work,
        })
    }

    fn sniff(&self, mut stream: impl Read + Send + 'static) -> io::Result<Works> {
        let mut start = Vec::new();
        stream
            .by_ref()
            .take(SIGNATURE_BYTES)
            .read_to_end(&mut start)?;
        if start.is_empty() {
            let problem = Problem::error("this is empty; save or copy the puzzle again");
            return Ok(only(Work::Nothing(problem)));
        }
        let is_picture = Picture::is_picture(&start);
        let whole = Cursor::new(start).chain(stream);
        Ok(match is_picture {
            true => only(Work::Encoded(Box::new(whole))),
            false => self.split_text(whole),
        })
    }

    fn split_text(&self, text: impl Read + 'static) -> Works {
        let mut puzzles = text::puzzles(BufReader::new(text), self.options.boxes).peekable();
        if puzzles.peek().is_none() {
            return only(Work::Nothing(ParseError::NoPuzzle.into()));
        }
        Box::new(iter::from_fn(move || {
            let some: Vec<_> = puzzles.by_ref().take(PUZZLES_PER_TASK).collect();
            (!some.is_empty()).then_some(Work::Puzzles(some))
        }))
    }

    /// Decodes, scans and solves.
    pub fn finish(&self, task: Task) -> Vec<Item> {
        let Task { input, work } = task;
        let started = Instant::now();
        let picture = match work {
            Work::Puzzles(puzzles) => {
                return puzzles
                    .into_iter()
                    .map(|parsed| solve(&input, parsed))
                    .collect();
            }
            Work::Encoded(stream) => decode(stream),
            Work::Decoded(picture) => Ok(picture),
            Work::Nothing(problem) => Err(problem),
        };
        let mut asides = Vec::new();
        let puzzles = match picture {
            Ok(picture) => puzzles_of(self.scan(&input, &picture, &mut asides), picture),
            Err(problem) => vec![Err(problem)],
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
        let Some(folder) = &self.options.debug_dir else {
            return self.scanner.scan(picture);
        };
        let (findings, stages) = self.scanner.scan_with_stages(picture);
        if let Err(error) = save_stages(folder, input, &stages) {
            let (folder, cause) = (printable(folder), cause(&error));
            asides.push(Err(format!("cannot write the stages in {folder}: {cause}")));
        }
        findings
    }
}

fn only(work: Work) -> Works {
    Box::new(iter::once(work))
}

fn solve(input: &Arc<Input>, parsed: Parsed) -> Item {
    let started = Instant::now();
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
        asides: Vec::new(),
    }
}

fn decode(stream: impl Read) -> Result<Picture, Problem> {
    let mut bytes = Vec::new();
    let read = stream.take(MAX_PICTURE_BYTES + 1).read_to_end(&mut bytes);
    if read.map_err(|error| Problem::unreadable(&error))? as u64 > MAX_PICTURE_BYTES {
        let megabytes = MAX_PICTURE_BYTES >> 20;
        return Err(Problem::error(format!(
            "the file is over {megabytes} MB; crop the picture to the puzzle"
        )));
    }
    Picture::decode(&bytes).map_err(Problem::error)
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

/// Writes `folder/INPUT-STAGE.png` for each stage.
fn save_stages(folder: &Path, input: &Input, stages: &[Stage]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for (stage, image) in stages {
        let mut png = Cursor::new(Vec::new());
        image
            .write_to(&mut png, image::ImageFormat::Png)
            .map_err(io::Error::other)?;
        let mut name = input.stem().to_owned();
        name.push(format!("-{}.png", stage.trim_end_matches(".png")));
        atomic::replace(&folder.join(name), png.get_ref())?;
    }
    Ok(())
}
