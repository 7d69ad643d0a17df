//! Builds the window's pages from the items that were read, within limits on count and memory.

use std::time::Instant;

use super::page::{OpenPuzzle, Page};
use crate::board::Shape;
use crate::coach::Difficulty;
use crate::generate::{GenerateError, Recipe, Symmetry};
use crate::input::{Diagnostic, InputName, Item, Loader, Source};
use crate::messages::tr;
use crate::render::{Appearance, SourceImage};
use crate::session::{Game, StatusLine, Tone};
use crate::solve::Answer;

/// The maximum number of pages. An input stream can be endless.
const MAX_PAGES: usize = 500;
/// The memory budget for images, in bytes. Later pages keep their boards but drop their images.
const MAX_IMAGE_BYTES: usize = 400 << 20;

/// Whether a puzzle opens with its answer shown, or hidden for play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Answer,
    Play,
}

impl Mode {
    fn game(self, answer: Answer) -> Game {
        match self {
            Self::Answer => Game::answered(answer),
            Self::Play => Game::play(answer),
        }
    }
}

/// A batch of pages to show in the window.
pub(crate) struct Pages {
    mode: Mode,
    pages: Vec<Page>,
    image_bytes: usize,
    started: Instant,
}

impl Pages {
    /// Call this before reading the clipboard or the screen. The time in the footer counts from
    /// here, because an item's own time leaves that step out.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            pages: Vec::new(),
            image_bytes: 0,
            started: Instant::now(),
        }
    }

    /// A single page with an error message.
    pub fn from_error(message: &str) -> Self {
        Self {
            pages: vec![Page::message(message.to_owned(), Tone::Bad)],
            ..Self::new(Mode::Answer)
        }
    }

    pub fn add(&mut self, item: &Item) {
        let mode = self.mode;
        self.add_with(item, |answer| mode.game(answer));
    }

    /// Adds a page for `item`, calling `open` to create its game.
    pub fn add_with(&mut self, item: &Item, open: impl FnOnce(Answer) -> Game) {
        if self.is_full() {
            return;
        }
        let content = match &item.puzzle {
            Ok(puzzle) => {
                let game = open(puzzle.answer.clone());
                Ok(OpenPuzzle::new(
                    game,
                    item.appearance(),
                    self.keep_image(item),
                ))
            }
            Err(problem)
                if problem.is_unrelated_content() && *item.input == InputName::Clipboard =>
            {
                self.pages
                    .push(Page::message(tr!("window-welcome"), Tone::Plain));
                return;
            }
            Err(problem) => Err(StatusLine {
                text: problem.to_string(),
                tone: Tone::Bad,
            }),
        };
        let elapsed = match *item.input {
            InputName::Clipboard | InputName::Screen(_) => self.started.elapsed(),
            _ => item.elapsed,
        };
        self.pages.push(Page {
            name: item.label(),
            file_stem: item.input.stem().to_owned(),
            elapsed: content.is_ok().then_some(elapsed),
            screen_location: item.screen_location(),
            content,
        });
    }

    /// Reads `sources` and adds their items, passing each warning to `on_diagnostic`.
    ///
    /// If there is no puzzle at all, returns the first item, whose message says why.
    pub fn read(
        &mut self,
        loader: &Loader,
        sources: Vec<Source>,
        mut on_diagnostic: impl FnMut(&Diagnostic),
    ) -> Option<Item> {
        let items = sources.into_iter().flat_map(|source| loader.items(source));
        let mut first = None;
        for item in items.take(MAX_PAGES) {
            item.diagnostics.iter().for_each(&mut on_diagnostic);
            self.add(&item);
            first.get_or_insert(item);
        }
        first.filter(|_| !self.has_puzzle())
    }

    /// Generates a puzzle and adds it for play. The default difficulty is medium.
    pub fn add_generated(
        &mut self,
        shape: Shape,
        difficulty: Option<Difficulty>,
    ) -> Result<(), GenerateError> {
        let difficulty = difficulty.unwrap_or(match shape {
            Shape::BOX_2X2 => Difficulty::Easy, // Every 4×4 puzzle is easy.
            _ => Difficulty::Medium,
        });
        let recipe = Recipe::new(shape)
            .difficulty(difficulty)
            .symmetry(Symmetry::HalfTurn);
        let game = Game::play(Answer::of(recipe.puzzle(rand::random(), 0)?.into()));
        self.pages.push(Page {
            name: tr!("window-footer-generated", difficulty = difficulty.name()),
            file_stem: Default::default(),
            elapsed: None,
            screen_location: None,
            content: Ok(OpenPuzzle::new(game, Appearance::PLAIN, None)),
        });
        Ok(())
    }

    /// Returns the image of `item` and counts its memory, unless the budget is spent.
    fn keep_image(&mut self, item: &Item) -> Option<SourceImage> {
        let source = item
            .source_image()
            .filter(|_| self.image_bytes <= MAX_IMAGE_BYTES)?;
        self.image_bytes += source.picture.pixels().len();
        Some(source)
    }

    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.pages.len() == MAX_PAGES
    }

    pub fn has_puzzle(&self) -> bool {
        self.puzzles().next().is_some()
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &OpenPuzzle> {
        self.pages.iter().filter_map(Page::puzzle)
    }

    pub(super) fn mode(&self) -> Mode {
        self.mode
    }

    pub(super) fn into_vec(self) -> Vec<Page> {
        self.pages
    }
}
