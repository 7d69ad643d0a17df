//! From sources to items: tell pictures from text, read them, and solve.

use std::io::Read;
use std::sync::Arc;
use std::time::Instant;

use super::debug_output::{self, SideFiles};
use super::item::{ImageOrigin, Item, Puzzle};
use super::name::Input;
use super::problem::Problem;
use super::screen::merge_monitors;
use super::source::Source;
use super::task::{self, Task, TaskKind};
use crate::board::Shape;
use crate::platform::Monitor;
use crate::reader::Picture;
use crate::reader::{Finding, Scanner};
use crate::reader::{Ocr, OcrError};
use crate::solve::Answer;
use crate::text::Parsed;

/// The largest picture file, in bytes. A 50-megapixel photo as a plain bitmap has 200 million.
const MAX_IMAGE_BYTES: u64 = 256 << 20;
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
    pub fn with_player_notes(self, keeps_notes: bool) -> Self {
        Self {
            keeps_notes,
            ..self
        }
    }

    /// For reading what must not be stored.
    pub(super) fn without_debug_output(&self) -> Self {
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
        task::split(source, self.boxes)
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
            TaskKind::Puzzles { puzzles, .. } => {
                let mut items: Vec<_> = puzzles
                    .into_iter()
                    .map(|parsed| solve(&input, parsed))
                    .collect();
                if is_first_of_input {
                    items[0].asides.extend(
                        self.side_files
                            .asides_without_picture(&input, debug_output::IS_TEXT),
                    );
                }
                return items;
            }
            TaskKind::Encoded(stream, length) => read_image_file(stream, length).and_then(|file| {
                let picture = Picture::decode(&file).map_err(Problem::error)?;
                Ok((picture, self.side_files.cases.is_some().then_some(file)))
            }),
            TaskKind::Decoded(picture) => Ok((picture, None)),
            TaskKind::Monitors(monitors) => {
                let task = |Monitor { area, pixels }| Task {
                    input: Arc::new(Input::Screen(Some(area))),
                    work: TaskKind::Decoded(Picture::from_image(pixels.into())),
                    is_first_of_input,
                };
                return merge_monitors(
                    monitors
                        .into_iter()
                        .flat_map(|monitor| self.read(task(monitor)))
                        .collect(),
                );
            }
            TaskKind::Nothing(problem) => Err(problem),
        };
        let mut asides = Vec::new();
        let puzzles = match picture {
            Ok((picture, file)) => {
                let findings = self.scan(&input, &picture, &mut asides);
                asides.extend(self.side_files.cases.as_ref().map(|folder| {
                    debug_output::save_case(folder, &input, &picture, file.as_deref(), &findings)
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
            debug_output::save_stages(folder, input, &stages)
                .err()
                .map(Err),
        );
        findings
    }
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

fn read_image_file(stream: impl Read, length: Option<u64>) -> Result<Vec<u8>, Problem> {
    let check = |bytes: u64| match bytes {
        ..=MAX_IMAGE_BYTES => Ok(bytes as usize),
        _ => Err(Problem::error(format!(
            "the picture's file is over the limit of {} MB; crop it to the puzzle",
            MAX_IMAGE_BYTES >> 20
        ))),
    };
    let mut file = Vec::with_capacity(check(length.unwrap_or(0))?);
    let read = stream.take(MAX_IMAGE_BYTES + 1).read_to_end(&mut file);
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
            origin: Some(ImageOrigin {
                picture: Arc::clone(&picture),
                scan,
            }),
        }),
        Finding::Unsupported(reason) => Err(Problem::unsupported(reason)),
    };
    findings.into_iter().map(puzzle).collect()
}
