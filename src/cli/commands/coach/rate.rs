//! `snapdoku rate`: the difficulty, and the hardest technique needed.

use clap::Args;
use serde::Serialize;

use super::command::{Lesson, Reply, Solved};
use crate::cli::options::Format;
use crate::coach::{Grade, Technique};
use crate::english::capitalised;
use crate::session::Game;

#[derive(Args)]
pub(in crate::cli) struct RateArgs {}

#[derive(Serialize)]
struct RateRecord {
    rating: f64,
    difficulty: &'static str,
    technique: Option<&'static str>,
}

impl Lesson for RateArgs {
    fn reply(&self, puzzle: &Solved, format: Format) -> Reply {
        let Grade { rating, hardest } = Grade::of(puzzle.answer.position.givens());
        let difficulty = rating.difficulty().name();
        let technique = hardest.map(Technique::id);
        let text = match format {
            Format::Grid => {
                let needs = match hardest {
                    None => "Every cell is a clue.".into(),
                    Some(Technique::Guess) => "No technique that snapdoku knows is enough.".into(),
                    Some(hardest) => format!("Hardest technique: {hardest}."),
                };
                format!("{}, rated {rating}. {needs}\n", capitalised(difficulty))
            }
            Format::Line => format!("{rating} {difficulty} {}\n", technique.unwrap_or("none")),
            Format::Json => {
                let rating = rating.value();
                puzzle.record().line_with(&RateRecord {
                    rating,
                    difficulty,
                    technique,
                })
            }
        };
        Reply::new(text, [Game::play(puzzle.answer.clone())])
    }
}
