//! From items to the pages of the window.

use std::sync::Arc;
use std::time::Instant;

use crate::answer::Answer;
use crate::cli::item::Item;
use crate::cli::source::Input;
use crate::desktop::{Page, Puzzle};
use crate::game::{Game, Status, Tone};
use crate::render::{Look, Original};

/// The most pages in the window. A list may be endless, and nobody turns more.
pub(super) const MAX_PAGES: usize = 500;
/// The memory for pictures, in bytes. Later pages keep their boards, but not their pictures.
const MAX_PICTURE_BYTES: usize = 400 << 20;

/// How a puzzle first appears.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Answer,
    Play,
}

impl Mode {
    pub fn game(self, answer: Answer) -> Game {
        match self {
            Self::Answer => Game::answered(answer),
            Self::Play => Game::play(answer),
        }
    }
}

/// Gathers pages, up to the limits.
pub(super) struct Pages {
    mode: Mode,
    pages: Vec<Page>,
    picture_bytes: usize,
    started: Instant,
}

impl Pages {
    /// To be made before the clipboard is read, whose time the items leave out.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            pages: Vec::new(),
            picture_bytes: 0,
            started: Instant::now(),
        }
    }

    pub fn add(&mut self, item: &Item) {
        if self.pages.len() == MAX_PAGES {
            return;
        }
        let content = match &item.puzzle {
            Ok(puzzle) => {
                let game = self.mode.game(puzzle.answer.clone());
                Ok(Puzzle::new(game, look_of(item), self.original(item)))
            }
            Err(problem) => Err(Status {
                text: sentence(&problem.message),
                tone: Tone::Bad,
            }),
        };
        let elapsed = match *item.input {
            Input::Clipboard => self.started.elapsed(),
            _ => item.elapsed,
        };
        self.pages.push(Page {
            name: item.label(),
            elapsed: content.is_ok().then_some(elapsed),
            content,
        });
    }

    fn original(&mut self, item: &Item) -> Option<Original> {
        let origin = item.puzzle.as_ref().ok()?.origin.as_ref()?;
        if self.picture_bytes > MAX_PICTURE_BYTES {
            return None;
        }
        self.picture_bytes += origin.picture.pixels().len();
        Some(Original {
            picture: Arc::clone(&origin.picture),
            location: origin.scan.location.clone(),
            digits: *origin.scan.answer.position.digits(),
            digit_height: origin.scan.digit_height,
        })
    }

    pub fn has_puzzle(&self) -> bool {
        self.puzzles().next().is_some()
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.pages.iter().filter_map(Page::puzzle)
    }

    pub fn into_vec(self) -> Vec<Page> {
        self.pages
    }
}

/// How to draw `item` so that it looks like its picture.
pub(super) fn look_of(item: &Item) -> Look {
    let origin = item
        .puzzle
        .as_ref()
        .ok()
        .and_then(|puzzle| puzzle.origin.as_ref());
    origin.map_or(Look::PLAIN, |origin| {
        let scan = &origin.scan;
        Look::like(scan.answer.position.shape(), &scan.location, scan.dark)
    })
}

/// A message for the terminal, with the capital and the full stop that the window wants.
pub(super) fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    match letters.next() {
        Some(first) if !message.starts_with("snapdoku") => {
            format!("{}{}.", first.to_uppercase(), letters.as_str())
        }
        _ => format!("{message}."),
    }
}
