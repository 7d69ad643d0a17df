//! From a picture, a text, a link or a recipe to boards on the desk.
//!
//! An input without a board leaves the desk as it is, and gives a sentence that says what to do.

use std::sync::Arc;

use super::link;
use super::session::{ImageSource, OpenGame, Session};
use crate::board::Shape;
use crate::coach::Difficulty;
use crate::english::{capitalised, sentence};
use crate::generate::{Recipe, Symmetry};
use crate::reader::Picture;
use crate::reader::{Finding, Scanner};
use crate::session::Game;
use crate::solve::Answer;
use crate::text::{Parsed, Puzzles};

/// The most puzzles, and faults, that are taken from one text. Nobody taps through more.
pub(super) const MAX_PUZZLES_PER_TEXT: usize = 30;

/// A game with its place in a picture, or why something that was meant as one is not.
type OpenResult = Result<(Game, Option<ImageSource>), String>;

impl Session {
    /// `stored_as` is the page's name for the picture, and `name` the user's.
    pub fn open_image(
        &mut self,
        picture: Picture,
        name: &str,
        image_key: &str,
    ) -> Result<(), String> {
        let found = |finding| match finding {
            Finding::Board(scan) => {
                let source = ImageSource {
                    key: image_key.to_owned(),
                    location: scan.location,
                    position: scan.answer.position,
                    digit_height: scan.digit_height,
                };
                Ok((Game::answered(scan.answer), Some(source)))
            }
            Finding::Unsupported(reason) => Err(sentence(reason)),
        };
        let findings = Scanner::default().scan(&picture);
        if findings.is_empty() {
            return Err(sentence(
                "no sudoku was found in this picture; take one that shows the whole grid",
            ));
        }
        self.add_results(name, findings.into_iter().map(found).collect())?;
        self.loaded_image = Some((image_key.to_owned(), Arc::new(picture)));
        Ok(())
    }

    pub fn open_text(&mut self, text: &[u8], name: &str) -> Result<(), String> {
        if let Some(fragment) = link::find_fragment(text) {
            return self.open_link(fragment);
        }
        let found = |parsed: Parsed| {
            let position = parsed.beyond_doubt().map_err(sentence)?;
            Ok((Game::answered(Answer::of(position)), None))
        };
        let mut puzzles = Puzzles::new(text, None);
        self.add_results(
            name,
            puzzles
                .by_ref()
                .take(MAX_PUZZLES_PER_TEXT)
                .map(found)
                .collect(),
        )?;
        if puzzles.next().is_some() {
            self.notice = Some(format!(
                "Only the first {MAX_PUZZLES_PER_TEXT} puzzles were opened."
            ));
        }
        Ok(())
    }

    /// Whoever follows a link has not asked for its answer, so it opens as a game.
    pub fn open_link(&mut self, fragment: &str) -> Result<(), String> {
        let position = link::decode(fragment).ok_or(
            "This link is broken, perhaps cut short. Copy all of it, or ask for it again.",
        )?;
        self.add_results(
            "Shared puzzle",
            vec![Ok((Game::play(Answer::of(position)), None))],
        )
    }

    /// `boxes` and `difficulty` are named as on the command line.
    pub fn open_new(&mut self, boxes: &str, difficulty: &str, seed: u64) -> Result<(), String> {
        let level = (Difficulty::ALL.into_iter()).find(|level| level.name() == difficulty);
        let (shape, level) =
            (Shape::from_name(boxes).zip(level)).ok_or("Choose a size and a difficulty.")?;
        let recipe = Recipe::new(shape)
            .difficulty(level)
            .symmetry(Symmetry::HalfTurn);
        let game = Game::play(Answer::of(recipe.puzzle(seed, 0).map_err(sentence)?.into()));
        self.add_results(
            &format!("{} game", capitalised(level)),
            vec![Ok((game, None))],
        )
    }

    fn add_results(&mut self, name: &str, found: Vec<OpenResult>) -> Result<(), String> {
        let error = found.iter().find_map(|one| one.as_ref().err()).cloned();
        let games: Vec<_> = found.into_iter().flatten().collect();
        let count = games.len();
        if count == 0 {
            return Err(error.unwrap_or_default());
        }
        let open_game = |((game, source), index)| match count {
            1 => OpenGame::new(name.to_owned(), game, source),
            _ => OpenGame::new(format!("Board {index}"), game, source),
        };
        self.add_games(games.into_iter().zip(1..).map(open_game).collect());
        self.notice = error.map(|error| format!("Something was left out. {error}"));
        Ok(())
    }
}
