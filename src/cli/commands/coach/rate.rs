//! `snapdoku rate`: the difficulty, and the hardest technique needed.

use clap::Args;
use serde::Serialize;

use super::command::{CoachCommand, CoachResponse, SolvedPuzzle};
use crate::cli::options::OutputFormat;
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

impl CoachCommand for RateArgs {
    fn respond(&self, puzzle: &SolvedPuzzle, format: OutputFormat) -> CoachResponse {
        let Grade { rating, hardest } = Grade::of(puzzle.answer.position.givens());
        let difficulty = rating.difficulty().name();
        let technique = hardest.map(Technique::id);
        let text = match format {
            OutputFormat::Grid => {
                let needs = match hardest {
                    None => "Every cell is a clue.".into(),
                    Some(Technique::Guess) => "No technique that snapdoku knows is enough.".into(),
                    Some(hardest) => format!("Hardest technique: {hardest}."),
                };
                format!("{}, rated {rating}. {needs}\n", capitalised(difficulty))
            }
            OutputFormat::Line => {
                format!("{rating} {difficulty} {}\n", technique.unwrap_or("none"))
            }
            OutputFormat::Json => {
                let rating = rating.value();
                puzzle.record().to_line_with(&RateRecord {
                    rating,
                    difficulty,
                    technique,
                })
            }
        };
        CoachResponse::new(text, [Game::play(puzzle.answer.clone())])
    }
}
