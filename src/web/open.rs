//! Opens games from an image, text or link, or generates a new one.
//!
//! If the input contains no puzzle, the session is unchanged and the error is a message for the user.

use std::fmt::Display;

use super::link;
use super::session::{ImageRef, OpenGame, PageSession};
use crate::board::{Position, Shape};
use crate::coach::Difficulty;
use crate::generate::{Recipe, Symmetry};
use crate::messages::tr;
use crate::reader::{Finding, Picture, Scanner};
use crate::session::Game;
use crate::solve::Answer;
use crate::text::{ParsedPuzzle, PuzzleStream};

/// The maximum number of puzzles, valid or not, read from one text. More tabs would be unusable.
pub(super) const MAX_PUZZLES_PER_TEXT: usize = 30;

/// A game found in an input, with its location if the input was an image.
type FoundGame = (Game, Option<ImageRef>);

impl PageSession {
    /// `name` is shown to the user. `image_key` is the key under which the page stores the file.
    pub fn open_image(
        &mut self,
        image: Picture,
        name: &str,
        image_key: &str,
    ) -> Result<(), String> {
        let to_game = |finding| match finding {
            Finding::Board(scan) => {
                let source = ImageRef {
                    key: image_key.to_owned(),
                    location: scan.location,
                    position: scan.answer.position,
                    digit_height: scan.digit_height,
                };
                Ok((Game::answered(scan.answer), Some(source)))
            }
            Finding::Unsupported(reason) => Err(reason),
        };
        let findings = Scanner::default().scan(&image);
        if findings.is_empty() {
            return Err(tr!("web-error-no-sudoku"));
        }
        self.add_found_games(name, findings.into_iter().map(to_game))?;
        self.load_image(image, image_key);
        Ok(())
    }

    pub fn open_text(&mut self, text: &[u8], name: &str) -> Result<(), String> {
        if let Some(fragment) = link::find_fragment(text) {
            return self.open_link(fragment);
        }
        let to_game = |parsed: ParsedPuzzle| {
            let position = parsed.into_unambiguous();
            position.map(|position| (Game::answered(Answer::of(position)), None))
        };
        let mut puzzles = PuzzleStream::new(text, None);
        self.add_found_games(
            name,
            puzzles.by_ref().take(MAX_PUZZLES_PER_TEXT).map(to_game),
        )?;
        if puzzles.next().is_some() {
            self.notice = Some(tr!("web-notice-truncated", count = MAX_PUZZLES_PER_TEXT));
        }
        Ok(())
    }

    /// Opens the puzzle with its answer hidden, since following a link is not a request to see it.
    pub fn open_link(&mut self, fragment: &str) -> Result<(), String> {
        let position = link::decode(fragment).ok_or_else(|| tr!("web-error-broken-link"))?;
        self.start_game(tr!("web-name-link"), position);
        Ok(())
    }

    /// `boxes` and `difficulty` take the same values as `--box` and `--difficulty`.
    pub fn open_new(&mut self, boxes: &str, difficulty: &str, seed: u64) -> Result<(), String> {
        let level = Difficulty::ALL
            .into_iter()
            .find(|level| level.name() == difficulty);
        let (Some(shape), Some(level)) = (Shape::from_name(boxes), level) else {
            return Err(tr!("web-error-game-options"));
        };
        let recipe = Recipe::new(shape)
            .difficulty(level)
            .symmetry(Symmetry::HalfTurn);
        let clues = recipe.puzzle(seed, 0).map_err(|error| error.to_string())?;
        self.start_game(tr!("web-name-new-game", difficulty), clues.into());
        Ok(())
    }

    fn start_game(&mut self, name: String, position: Position) {
        let game = Game::play(Answer::of(position));
        self.add_games(vec![OpenGame::new(name, game, None)]);
    }

    /// Adds every game in `results`. The first error among them is returned if there are no games,
    /// and otherwise becomes the notice.
    fn add_found_games(
        &mut self,
        name: &str,
        results: impl Iterator<Item = Result<FoundGame, impl Display>>,
    ) -> Result<(), String> {
        let mut games = Vec::new();
        let mut first_error = None;
        for result in results {
            match result {
                Ok(game) => games.push(game),
                Err(error) => _ = first_error.get_or_insert_with(|| error.to_string()),
            }
        }
        let count = games.len();
        if count == 0 {
            return Err(first_error.unwrap_or_default());
        }
        let to_tab = |((game, source), number): (FoundGame, usize)| match count {
            1 => OpenGame::new(name.to_owned(), game, source),
            _ => OpenGame::new(tr!("web-name-numbered", number), game, source),
        };
        self.add_games(games.into_iter().zip(1..).map(to_tab).collect());
        self.notice = first_error.map(|error| tr!("web-notice-skipped", error));
        Ok(())
    }
}
