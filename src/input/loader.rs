//! Turns sources into items: reads each image or text, and solves the puzzles in it.

use std::io::Read;
use std::sync::Arc;
use std::time::Instant;

use super::debug_output::{self, DebugOutput};
use super::diagnostic::{Diagnostic, NoImage};
use super::error::InputError;
use super::item::{ImageOrigin, Item, LoadedPuzzle};
use super::name::InputName;
use super::screen::merge_monitors;
use super::source::Source;
use super::task::{self, Task, TaskKind};
use crate::board::Shape;
use crate::platform::Monitor;
use crate::reader::{Finding, Ocr, OcrError, Picture, Scanner};
use crate::solve::Answer;
use crate::text::ParsedPuzzle;

/// The largest image file, in bytes. A 50-megapixel photo takes 200 MB as an uncompressed bitmap.
const MAX_IMAGE_FILE_BYTES: u64 = 256 << 20;

/// Loads items from sources. One loader can be shared by many threads.
pub(crate) struct Loader {
    scanner: Arc<Scanner>,
    boxes: Option<Shape>,
    keeps_notes: bool,
    debug_output: DebugOutput,
}

struct DecodedImage {
    picture: Picture,
    /// The bytes of its file, kept only if a test case will be saved.
    encoded: Option<Vec<u8>>,
}

impl Loader {
    /// `boxes` is the box shape to assume when an input does not show it.
    pub fn new(
        ocr: Ocr,
        boxes: Option<Shape>,
        debug_output: DebugOutput,
    ) -> Result<Self, OcrError> {
        Ok(Self {
            scanner: Arc::new(Scanner::new(ocr, boxes)?),
            boxes,
            keeps_notes: true,
            debug_output,
        })
    }

    /// Sets whether items keep the player's pencil marks. Saved test cases always keep them.
    pub fn with_player_notes(self, keeps_notes: bool) -> Self {
        Self {
            keeps_notes,
            ..self
        }
    }

    /// Returns a loader that writes no files, for input that may be private.
    pub(super) fn without_debug_output(&self) -> Self {
        Self {
            scanner: Arc::clone(&self.scanner),
            debug_output: DebugOutput::default(),
            ..*self
        }
    }

    pub fn debug_output(&self) -> &DebugOutput {
        &self.debug_output
    }

    /// Loads `source` lazily on the calling thread. Yields at least one item.
    pub fn items(&self, source: Source) -> impl Iterator<Item = Item> {
        self.tasks(source).flat_map(|task| self.run(task))
    }

    /// Opens `source` and splits it into at least one task for [`Self::run`].
    pub fn tasks(&self, source: Source) -> impl Iterator<Item = Task> + use<> {
        task::split(source, self.boxes)
    }

    /// Does the slow part of loading: decoding, reading the image and solving.
    pub fn run(&self, task: Task) -> Vec<Item> {
        let input = &task.input;
        let started = Instant::now();
        let mut items = match task.kind {
            TaskKind::Puzzles { puzzles, .. } => {
                self.load_text(input, puzzles, task.is_first_of_input)
            }
            TaskKind::ImageFile { stream, length } => {
                self.load_image(input, self.decode(stream, length), started)
            }
            TaskKind::Image(picture) => self.load_image(input, Ok(picture.into()), started),
            TaskKind::Monitors(monitors) => self.load_monitors(monitors),
            TaskKind::Error(error) => self.load_image(input, Err(error), started),
        };
        if !self.keeps_notes {
            for puzzle in items.iter_mut().flat_map(|item| &mut item.puzzle) {
                puzzle.answer.position = puzzle.answer.position.without_notes();
            }
        }
        items
    }

    fn load_text(
        &self,
        input: &Arc<InputName>,
        puzzles: Vec<ParsedPuzzle>,
        is_first: bool,
    ) -> Vec<Item> {
        let mut items: Vec<_> = puzzles
            .into_iter()
            .map(|parsed| solve_parsed(input, parsed))
            .collect();
        if is_first {
            let reason = NoImage::InputIsText(Arc::clone(input));
            let warnings = self.debug_output.not_saved(&reason);
            items[0].diagnostics.extend(warnings);
        }
        items
    }

    fn load_monitors(&self, monitors: Vec<Monitor>) -> Vec<Item> {
        let items = monitors.into_iter().flat_map(|Monitor { area, pixels }| {
            let input = Arc::new(InputName::Screen(Some(area)));
            let picture = Picture::from_image(pixels.into());
            self.load_image(&input, Ok(picture.into()), Instant::now())
        });
        merge_monitors(items.collect())
    }

    fn decode(&self, stream: impl Read, length: Option<u64>) -> Result<DecodedImage, InputError> {
        let bytes = read_image_file(stream, length)?;
        Ok(DecodedImage {
            picture: Picture::decode(&bytes).map_err(InputError::Decode)?,
            encoded: self.debug_output.case_folder.is_some().then_some(bytes),
        })
    }

    /// Returns an item for each board in `image`, or one item with an error.
    fn load_image(
        &self,
        input: &Arc<InputName>,
        image: Result<DecodedImage, InputError>,
        started: Instant,
    ) -> Vec<Item> {
        let (puzzles, mut diagnostics) = match image {
            Ok(image) => {
                let (findings, diagnostics) = self.scan(input, &image);
                (into_puzzles(findings, image.picture), diagnostics)
            }
            Err(error) => {
                let reason = NoImage::InputUnreadable(Arc::clone(input));
                (vec![Err(error)], self.debug_output.not_saved(&reason))
            }
        };
        puzzles
            .into_iter()
            .map(|puzzle| Item {
                input: Arc::clone(input),
                line: None,
                puzzle,
                elapsed: started.elapsed(),
                // The first item takes all the diagnostics, and leaves the others none.
                diagnostics: std::mem::take(&mut diagnostics),
            })
            .collect()
    }

    /// Finds the boards in `image`, and writes any debug output.
    fn scan(&self, input: &InputName, image: &DecodedImage) -> (Vec<Finding>, Vec<Diagnostic>) {
        let DecodedImage { picture, encoded } = image;
        let mut diagnostics = Vec::new();
        let findings = match &self.debug_output.stage_folder {
            Some(folder) => {
                let (findings, stages) = self.scanner.scan_with_debug_images(picture);
                diagnostics.extend(debug_output::save_stages(folder, input, &stages).err());
                findings
            }
            None => self.scanner.scan(picture),
        };
        if let Some(folder) = &self.debug_output.case_folder {
            let encoded = encoded.as_deref();
            let outcome = debug_output::save_case(folder, input, picture, encoded, &findings);
            diagnostics.push(outcome);
        }
        (findings, diagnostics)
    }
}

impl From<Picture> for DecodedImage {
    fn from(picture: Picture) -> Self {
        Self {
            picture,
            encoded: None,
        }
    }
}

fn solve_parsed(input: &Arc<InputName>, parsed: ParsedPuzzle) -> Item {
    let started = Instant::now();
    let mut diagnostics = Vec::new();
    if parsed.has_alternative {
        diagnostics.push(Diagnostic::AmbiguousPadding {
            input: Arc::clone(input),
            line: parsed.line,
        });
    }
    let puzzle = match parsed.position {
        Ok(position) => Ok(LoadedPuzzle {
            answer: Answer::of(position),
            origin: None,
        }),
        Err(error) => Err(InputError::Parse(error)),
    };
    Item {
        input: Arc::clone(input),
        line: Some(parsed.line),
        puzzle,
        elapsed: started.elapsed(),
        diagnostics,
    }
}

/// Reads `stream` to the end. If its `length` is known, an oversized file is refused unread.
fn read_image_file(stream: impl Read, length: Option<u64>) -> Result<Vec<u8>, InputError> {
    let check_size = |size: u64| match size {
        ..=MAX_IMAGE_FILE_BYTES => Ok(size as usize),
        _ => Err(InputError::ImageFileTooLarge {
            max_bytes: MAX_IMAGE_FILE_BYTES,
        }),
    };
    let mut bytes = Vec::with_capacity(check_size(length.unwrap_or(0))?);
    stream
        .take(MAX_IMAGE_FILE_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(InputError::Io)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn into_puzzles(findings: Vec<Finding>, picture: Picture) -> Vec<Result<LoadedPuzzle, InputError>> {
    if findings.is_empty() {
        return vec![Err(InputError::NoSudokuInImage)];
    }
    let picture = Arc::new(picture);
    findings
        .into_iter()
        .map(|finding| match finding {
            Finding::Board(scan) => Ok(LoadedPuzzle {
                answer: scan.answer.clone(),
                origin: Some(ImageOrigin {
                    picture: Arc::clone(&picture),
                    scan,
                }),
            }),
            Finding::Unsupported(reason) => Err(InputError::UnsupportedBoard(reason)),
        })
        .collect()
}
