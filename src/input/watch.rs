//! The puzzles among all that is copied to the clipboard.

use std::path::PathBuf;
use std::sync::Arc;

use super::clipboard::{best_clip, sources_of};
use super::debug_output::IS_TEXT;
use super::item::Item;
use super::loader::Reader;
use super::source::{Source, SourceData};
use crate::board::{Position, Shape};
use crate::platform::clipboard::{self, Clip};
use crate::reader::Picture;
use crate::solve::Status;

/// Someone who copies more files than this is tidying up, and not asking for answers.
const MAX_FILES: usize = 16;
/// How many results of one copied file or text are looked at.
const MAX_ITEMS: usize = 100;
/// Text that is not solved counts as a puzzle from this many clues: a row of dashes is none.
const MIN_TEXT_CLUES: usize = 8;

/// Lets through only the puzzles that are new.
pub(crate) struct PuzzleFilter<'a> {
    /// It writes no files, since it sees everything that is copied.
    private_loader: Reader,
    loader: &'a Reader,
    /// The picture that we write ourselves, which is no new puzzle.
    output: Option<PathBuf>,
    /// What was last let through. Clipboard managers announce the same content again.
    latest: Vec<(Option<Position>, Status)>,
}

impl<'a> PuzzleFilter<'a> {
    pub fn new(loader: &'a Reader, output: Option<PathBuf>) -> Self {
        Self {
            private_loader: loader.without_debug_output(),
            loader,
            output,
            latest: Vec::new(),
        }
    }

    /// `forms` are those of one copy.
    pub fn new_puzzles(&mut self, forms: Vec<Clip>) -> Vec<Item> {
        let forms: Vec<_> = forms
            .into_iter()
            .filter_map(|form| self.without_ignored_files(form))
            .collect();
        if forms.is_empty() {
            return Vec::new();
        }
        let mut items = self.puzzles_in(best_clip(forms, self.loader));
        let summary = |item: &Item| (item.answer().map(|answer| answer.position), item.status());
        let summaries: Vec<_> = items.iter().map(summary).collect();
        if items.is_empty() || summaries == self.latest {
            return Vec::new();
        }
        self.latest = summaries;
        if self.loader.side_files().is_enabled() {
            self.write_side_files(&mut items);
        }
        items
    }

    fn without_ignored_files(&self, mut clip: Clip) -> Option<Clip> {
        if let Clip::Files(paths) = &mut clip {
            let is_output = |path: &_| {
                let output = self.output.as_ref();
                output.is_some_and(|output| same_file::is_same_file(path, output).unwrap_or(false))
            };
            if paths.len() > MAX_FILES {
                return None;
            }
            paths.retain(|path| path.is_file() && !is_output(path));
        }
        Some(clip)
    }

    fn puzzles_in(&self, clip: Clip) -> Vec<Item> {
        let is_ours = |source: &Source| match &source.data {
            SourceData::Picture(picture) => clipboard::is_signed(picture.pixels()),
            _ => false,
        };
        (sources_of(clip).into_iter())
            .filter(|source| !is_ours(source))
            .flat_map(|source| self.private_loader.items(source).take(MAX_ITEMS))
            .filter(is_puzzle)
            .collect()
    }

    /// Reads each picture once more, now that it is known to hold a puzzle.
    fn write_side_files(&self, items: &mut [Item]) {
        for from_one_input in items.chunk_by_mut(|a, b| a.input == b.input) {
            if let Some(origin) = from_one_input.iter().find_map(Item::origin) {
                let source = Source {
                    input: Arc::clone(&from_one_input[0].input),
                    data: SourceData::Picture(Picture::clone(&origin.picture)),
                };
                from_one_input[0].asides = self
                    .loader
                    .items(source)
                    .flat_map(|item| item.asides)
                    .collect();
            } else if from_one_input[0].line.is_some() {
                let first = &mut from_one_input[0];
                first.asides.extend(
                    self.loader
                        .side_files()
                        .asides_without_picture(&first.input, IS_TEXT),
                );
            }
        }
    }
}

/// Whether `item` was surely meant as a puzzle. Nothing else may be printed, since it could be a
/// secret: a card number has the length of a 4×4 board.
fn is_puzzle(item: &Item) -> bool {
    let is_from_text = item.line.is_some();
    match item.answer() {
        None => item.status() == Status::Unsupported && !is_from_text,
        Some(answer) if is_from_text && answer.solution().is_none() => {
            let clues = answer.position.givens();
            clues.shape() != Shape::BOX_2X2
                && !clues.is_full()
                && clues.filled().count() >= MIN_TEXT_CLUES
        }
        Some(_) => true,
    }
}
