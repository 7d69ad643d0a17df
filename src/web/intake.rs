//! From a picture, a text, a link or a recipe to boards on the desk.
//!
//! An input without a board leaves the desk as it is, and gives a sentence that says what to do.

use std::sync::Arc;

use super::desk::{Desk, OpenBoard, Placement};
use super::link;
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
pub(super) const MAX_PER_TEXT: usize = 30;

/// A game with its place in a picture, or why something that was meant as one is not.
type Found = Result<(Game, Option<Placement>), String>;

impl Desk {
    /// `stored_as` is the page's name for the picture, and `name` the user's.
    pub fn open_picture(
        &mut self,
        picture: Picture,
        name: &str,
        stored_as: &str,
    ) -> Result<(), String> {
        let found = |finding| match finding {
            Finding::Board(scan) => {
                let placement = Placement {
                    picture: stored_as.to_owned(),
                    location: scan.location,
                    position: scan.answer.position,
                    digit_height: scan.digit_height,
                };
                Ok((Game::answered(scan.answer), Some(placement)))
            }
            Finding::Unsupported(reason) => Err(sentence(reason)),
        };
        let findings = Scanner::default().scan(&picture);
        if findings.is_empty() {
            return Err(sentence(
                "no sudoku was found in this picture; take one that shows the whole grid",
            ));
        }
        self.take(name, findings.into_iter().map(found).collect())?;
        self.held = Some((stored_as.to_owned(), Arc::new(picture)));
        Ok(())
    }

    pub fn open_text(&mut self, text: &[u8], name: &str) -> Result<(), String> {
        if let Some(fragment) = link::fragment_in(text) {
            return self.open_link(fragment);
        }
        let found = |parsed: Parsed| {
            let position = parsed.beyond_doubt().map_err(sentence)?;
            Ok((Game::answered(Answer::of(position)), None))
        };
        let mut puzzles = Puzzles::new(text, None);
        self.take(
            name,
            puzzles.by_ref().take(MAX_PER_TEXT).map(found).collect(),
        )?;
        if puzzles.next().is_some() {
            self.notice = Some(format!(
                "Only the first {MAX_PER_TEXT} puzzles were opened."
            ));
        }
        Ok(())
    }

    /// Whoever follows a link has not asked for its answer, so it opens as a game.
    pub fn open_link(&mut self, fragment: &str) -> Result<(), String> {
        let position = link::read(fragment).ok_or(
            "This link is broken, perhaps cut short. Copy all of it, or ask for it again.",
        )?;
        self.take(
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
        self.take(
            &format!("{} game", capitalised(level)),
            vec![Ok((game, None))],
        )
    }

    fn take(&mut self, name: &str, found: Vec<Found>) -> Result<(), String> {
        let fault = found.iter().find_map(|one| one.as_ref().err()).cloned();
        let games: Vec<_> = found.into_iter().flatten().collect();
        let count = games.len();
        if count == 0 {
            return Err(fault.unwrap_or_default());
        }
        let board = |((game, placement), nth)| match count {
            1 => OpenBoard::new(name.to_owned(), game, placement),
            _ => OpenBoard::new(format!("Board {nth}"), game, placement),
        };
        self.lay_out(games.into_iter().zip(1..).map(board).collect());
        self.notice = fault.map(|fault| format!("Something was left out. {fault}"));
        Ok(())
    }
}
