//! From items to the pages of the window.

use std::time::Instant;

use super::page::{OpenPuzzle, Page};
use crate::board::Shape;
use crate::coach::Difficulty;
use crate::generate::{GenerateError, Recipe, Symmetry};
use crate::input::{Diagnostic, Input, Item, Loader, Source};
use crate::render::{Appearance, Original};
use crate::session::{Game, StatusLine, Tone};
use crate::solve::Answer;

/// The most pages in the window. A list may be endless, and nobody turns more.
const MAX_PAGES: usize = 500;
/// The memory for pictures, in bytes. Later pages keep their boards, but not their pictures.
const MAX_IMAGE_BYTES: usize = 400 << 20;

const WELCOME: &str = "Welcome. Read a sudoku from the screen, paste a screenshot or its digits, or start a new game.";

/// How a puzzle first appears.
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

/// Gathers pages, up to the limits.
pub(crate) struct Pages {
    mode: Mode,
    pages: Vec<Page>,
    image_bytes: usize,
    started: Instant,
}

impl Pages {
    /// To be made before the clipboard is read, whose time the items leave out.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            pages: Vec::new(),
            image_bytes: 0,
            started: Instant::now(),
        }
    }

    /// The one page that says what stopped a command.
    pub fn of_failure(message: &str) -> Self {
        Self {
            pages: vec![Page::message(message.to_owned(), Tone::Bad)],
            ..Self::new(Mode::Answer)
        }
    }

    pub fn add(&mut self, item: &Item) {
        let mode = self.mode;
        self.add_as(item, |answer| mode.game(answer));
    }

    /// `open` makes the game of the item's puzzle.
    pub fn add_as(&mut self, item: &Item, open: impl FnOnce(Answer) -> Game) {
        if self.is_full() {
            return;
        }
        let content = match &item.puzzle {
            Ok(puzzle) => {
                let game = open(puzzle.answer.clone());
                Ok(OpenPuzzle::new(
                    game,
                    item.appearance(),
                    self.original(item),
                ))
            }
            Err(problem) if problem.is_blank() && *item.input == Input::Clipboard => {
                return self.pages.push(Page::message(WELCOME.into(), Tone::Plain));
            }
            Err(problem) => Err(StatusLine {
                text: problem.to_string(),
                tone: Tone::Bad,
            }),
        };
        let elapsed = match *item.input {
            Input::Clipboard | Input::Screen(_) => self.started.elapsed(),
            _ => item.elapsed,
        };
        self.pages.push(Page {
            name: item.label(),
            file_stem: item.input.stem().to_owned(),
            elapsed: content.is_ok().then_some(elapsed),
            sighting: item.sighting(),
            content,
        });
    }

    /// Adds what `sources` hold. If that is no puzzle, returns the first item, which says why.
    ///
    /// `hear` is given each aside.
    pub fn read(
        &mut self,
        reader: &Loader,
        sources: Vec<Source>,
        mut on_diagnostic: impl FnMut(&Diagnostic),
    ) -> Option<Item> {
        let items = sources.into_iter().flat_map(|source| reader.items(source));
        let mut first = None;
        for item in items.take(MAX_PAGES) {
            item.diagnostics.iter().for_each(&mut on_diagnostic);
            self.add(&item);
            first.get_or_insert(item);
        }
        first.filter(|_| !self.has_puzzle())
    }

    /// Adds a new puzzle to play, of medium difficulty unless another is asked for.
    pub fn add_fresh(
        &mut self,
        shape: Shape,
        difficulty: Option<Difficulty>,
    ) -> Result<(), GenerateError> {
        let difficulty = difficulty.unwrap_or(match shape {
            Shape::BOX_2X2 => Difficulty::Easy, // It has no other kind.
            _ => Difficulty::Medium,
        });
        let recipe = Recipe::new(shape)
            .difficulty(difficulty)
            .symmetry(Symmetry::HalfTurn);
        let game = Game::play(Answer::of(recipe.puzzle(rand::random(), 0)?.into()));
        self.pages.push(Page {
            name: format!("a fresh {} puzzle", difficulty.name()),
            file_stem: Default::default(),
            elapsed: None,
            sighting: None,
            content: Ok(OpenPuzzle::new(game, Appearance::PLAIN, None)),
        });
        Ok(())
    }

    fn original(&mut self, item: &Item) -> Option<Original> {
        let original = item
            .original()
            .filter(|_| self.image_bytes <= MAX_IMAGE_BYTES)?;
        self.image_bytes += original.picture.pixels().len();
        Some(original)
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
