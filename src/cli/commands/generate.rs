//! `snapdoku generate`: new puzzles.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use serde::Serialize;

use crate::answer::Answer;
use crate::board::{Board, Shape};
use crate::cli::args::{Format, Options};
use crate::cli::exit::{Exit, Failure};
use crate::cli::ordered;
use crate::cli::output::colour::coloured;
use crate::cli::output::json::Record;
use crate::cli::output::picture::export_puzzles;
use crate::cli::output::printer::Printer;
use crate::cli::output::unsaved::excuse_side_files;
use crate::coach::Difficulty;
use crate::generate::{GenerateError, Recipe, Symmetry};
use crate::input::{Input, Item, Puzzle};
use crate::render::MAX_PER_SHEET;
use crate::text::{PrintedCell, draw_grid};

#[derive(Args)]
pub(in crate::cli) struct GenerateArgs {
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// The same seed gives the same output everywhere [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The difficulty, as `rate` gives it [default: any]
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    difficulty: Option<Difficulty>,

    /// How the places of the clues mirror each other
    #[arg(long, value_enum, value_name = "KIND", default_value_t)]
    #[arg(num_args = 0..=1, default_missing_value = "half-turn")]
    symmetry: Symmetry,

    /// Make complete grids instead of puzzles
    #[arg(long, conflicts_with_all = ["difficulty", "symmetry"])]
    full: bool,
}

pub(super) fn run(args: &GenerateArgs, options: &Options) -> Result<Exit, Failure> {
    excuse_side_files(options);
    let recipe = Recipe {
        shape: options.boxes.unwrap_or(Shape::BOX_3X3),
        difficulty: args.difficulty,
        symmetry: args.symmetry,
    };
    // Small enough to type again, and to survive a JSON reader that has only floats.
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let make = |nth| -> Result<_, GenerateError> {
        let board = if args.full {
            recipe.full_grid(seed, nth)
        } else {
            recipe.puzzle(seed, nth)?
        };
        Ok((board, describe(board, seed, options.format())))
    };
    let mut printer = Printer::for_inputs(options.format(), args.count as usize);
    let mut to_draw = Vec::new();
    let mut done = 0;
    ordered::map(0..args.count, make, |made| {
        let (board, text) = made.map_err(Failure::new)?;
        // One more than a sheet holds, so that it can say that some are left out.
        if to_draw.len() <= MAX_PER_SHEET {
            to_draw.push(board);
        }
        done += 1;
        printer.print_puzzle(&text);
        printer.set_progress(done);
        printer.flush()?;
        let owes_picture = options.wants_picture() && to_draw.len() <= MAX_PER_SHEET;
        Ok(if printer.is_unheard() && !owes_picture {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    })?;
    drop(printer);
    export_puzzles(&to_draw, options)?;
    Ok(Exit::Success)
}

fn describe(board: Board, seed: u64, format: Format) -> String {
    #[derive(Serialize)]
    struct GenerateRecord {
        seed: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        difficulty: Option<&'static str>,
    }
    let position = board.into();
    match format {
        Format::Grid => draw_grid(board.shape(), coloured(), |cell| {
            PrintedCell::of(&position, cell)
        }),
        Format::Line => format!("{board}\n"),
        Format::Json => {
            let item = Item {
                input: Arc::new(Input::Typed("generated".to_owned())),
                line: None,
                puzzle: Ok(Puzzle {
                    answer: Answer::of(position),
                    origin: None,
                }),
                elapsed: Duration::ZERO,
                asides: Vec::new(),
            };
            let difficulty =
                Difficulty::of(&board, Difficulty::Expert).filter(|_| !board.is_full());
            Record::of(&item).line_with(&GenerateRecord {
                seed,
                difficulty: difficulty.map(Difficulty::name),
            })
        }
    }
}

#[doc(hidden)]
impl ValueEnum for Symmetry {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self::None,
            Self::HalfTurn,
            Self::QuarterTurn,
            Self::Mirror,
            Self::Diagonal,
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::None => PossibleValue::new("none"),
            Self::HalfTurn => PossibleValue::new("half-turn").aliases(["rotational", "180"]),
            Self::QuarterTurn => PossibleValue::new("quarter-turn").alias("90"),
            Self::Mirror => PossibleValue::new("mirror"),
            Self::Diagonal => PossibleValue::new("diagonal"),
        })
    }
}
