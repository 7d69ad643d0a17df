//! Picks out new puzzles from everything that is copied to the clipboard, for `snapdoku watch`.
//!
//! The clipboard also carries passwords and private images. Nothing is printed or saved until it
//! is known to be a puzzle.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::clipboard::{best_clip, clip_sources};
use super::diagnostic::NoImage;
use super::item::Item;
use super::loader::Loader;
use super::source::{Source, SourceData};
use crate::board::{Position, Shape};
use crate::platform::clipboard::{self, Clip};
use crate::reader::Picture;
use crate::solve::Status;

/// The most files to read from one copy. A user who copies more is probably just moving files.
const MAX_FILES: usize = 16;
/// The most items to load from one copied file or text.
const MAX_ITEMS: usize = 100;
/// The fewest clues with which unsolved text counts as a puzzle. It rules out a row of dashes.
const MIN_TEXT_CLUES: usize = 8;

/// Passes on the puzzles in each copy, unless they repeat the previous ones.
pub(crate) struct PuzzleFilter<'a> {
    loader: &'a Loader,
    /// Writes no files, because it sees everything that is copied.
    private_loader: Loader,
    /// The path of `--output`. Our own image is not a new puzzle.
    output: Option<PathBuf>,
    /// The puzzles passed on last. Clipboard managers announce the same content repeatedly.
    previous: Vec<(Option<Position>, Status)>,
}

impl<'a> PuzzleFilter<'a> {
    pub fn new(loader: &'a Loader, output: Option<PathBuf>) -> Self {
        Self {
            loader,
            private_loader: loader.without_debug_output(),
            output,
            previous: Vec::new(),
        }
    }

    /// Returns the new puzzles in one copy. `clips` has its content in each format on offer.
    pub fn new_puzzles(&mut self, clips: Vec<Clip>) -> Vec<Item> {
        let clips: Vec<_> = clips
            .into_iter()
            .filter_map(|clip| self.without_ignored_files(clip))
            .collect();
        if clips.is_empty() {
            return Vec::new();
        }
        let mut items = self.puzzles_in(best_clip(clips, self.loader));
        let current: Vec<_> = items
            .iter()
            .map(|item| (item.answer().map(|answer| answer.position), item.status()))
            .collect();
        if items.is_empty() || current == self.previous {
            return Vec::new();
        }
        self.previous = current;
        if self.loader.debug_output().is_enabled() {
            for same_input in items.chunk_by_mut(|a, b| a.input == b.input) {
                self.write_debug_output(same_input);
            }
        }
        items
    }

    fn without_ignored_files(&self, mut clip: Clip) -> Option<Clip> {
        if let Clip::Files(paths) = &mut clip {
            if paths.len() > MAX_FILES {
                return None;
            }
            paths.retain(|path| path.is_file() && !self.is_output(path));
        }
        Some(clip)
    }

    fn is_output(&self, path: &Path) -> bool {
        self.output
            .as_ref()
            .is_some_and(|output| same_file::is_same_file(path, output).unwrap_or(false))
    }

    fn puzzles_in(&self, clip: Clip) -> Vec<Item> {
        clip_sources(clip)
            .into_iter()
            .filter(|source| !is_own_image(source))
            .flat_map(|source| self.private_loader.items(source).take(MAX_ITEMS))
            .filter(is_puzzle)
            .collect()
    }

    /// Reads an image again with debug output on, now that it is known to hold a puzzle. `items`
    /// all come from one input.
    fn write_debug_output(&self, items: &mut [Item]) {
        let input = Arc::clone(&items[0].input);
        if let Some(origin) = items.iter().find_map(Item::origin) {
            let data = SourceData::Image(Picture::clone(&origin.picture));
            let reloaded = self.loader.items(Source { input, data });
            items[0].diagnostics = reloaded.flat_map(|item| item.diagnostics).collect();
        } else if items[0].line.is_some() {
            let reason = NoImage::InputIsText(input);
            let warnings = self.loader.debug_output().not_saved(&reason);
            items[0].diagnostics.extend(warnings);
        }
    }
}

/// Whether `source` is an image that snapdoku itself put on the clipboard.
fn is_own_image(source: &Source) -> bool {
    matches!(&source.data, SourceData::Image(picture) if clipboard::has_watermark(picture.pixels()))
}

/// Whether `item` was clearly meant as a puzzle. Anything else could be a secret: a credit card
/// number has as many digits as a 4×4 board.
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
