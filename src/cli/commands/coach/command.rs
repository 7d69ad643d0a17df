//! The trait that the coaching commands implement, and the code that runs them.

use std::ffi::OsString;

use clap::{Args, ValueHint};

use crate::board::Shape;
use crate::cli::batch::{OnBrokenPipe, report_each};
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::{CommonOptions, OutputFormat};
use crate::cli::output::images::output_games;
use crate::cli::output::json::ItemRecord;
use crate::cli::output::printer::print_diagnostic;
use crate::cli::output::report::Report;
use crate::cli::output::warnings::warn_no_image;
use crate::cli::output::window::show_results;
use crate::coach::{Coach, TechniqueSet};
use crate::input::Item;
use crate::messages::tr;
use crate::session::Game;
use crate::solve::Answer;
use crate::window::{Mode, Pages};

/// A coaching command's own options, and what it prints and draws for a puzzle.
pub(in crate::cli) trait CoachCommand: Args + Sync {
    /// Whether the command must read every input even after a broken pipe, because scripts run it
    /// for its exit status.
    const NEEDS_ALL_INPUT: bool = false;

    /// Checks that the options suit a board of `shape`. The error is a message for the user.
    fn validate(&self, _shape: Shape) -> Result<(), String> {
        Ok(())
    }

    /// The techniques that the coach may use.
    fn techniques(&self) -> TechniqueSet {
        TechniqueSet::full()
    }

    /// Whether `--window` was given.
    fn has_window(&self) -> bool {
        false
    }

    /// The game that `--window` opens.
    fn window_game(&self, answer: Answer) -> Game {
        Game::play(answer)
    }

    fn report(&self, puzzle: &CoachedPuzzle, format: OutputFormat) -> Report;

    /// The report on an item that has no board, or whose board is not solved.
    fn report_unsolved(&self, item: &Item, format: OutputFormat) -> Report {
        Report::unsolved(item, format)
    }

    /// The boards that `--output` and `--copy` draw.
    fn image_games(&self, puzzle: &CoachedPuzzle) -> Vec<Game> {
        vec![Game::play(puzzle.answer.clone())]
    }

    /// Like [`Self::image_games`], for a board that is not solved.
    fn unsolved_image_games(&self, answer: &Answer, _format: OutputFormat) -> Vec<Game> {
        vec![Game::play(answer.clone())]
    }
}

/// An item whose clues have exactly one solution, and a coach for it.
pub(in crate::cli) struct CoachedPuzzle<'a> {
    pub item: &'a Item,
    pub answer: &'a Answer,
    pub coach: Coach,
}

impl CoachedPuzzle<'_> {
    /// The item's JSON record, without the solution.
    pub fn record(&self) -> ItemRecord<'_> {
        ItemRecord::new(self.item).without_solution()
    }
}

/// The inputs of a coaching command, with its own options.
#[derive(Args)]
pub(in crate::cli) struct CoachArgs<C: CoachCommand> {
    #[arg(value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    inputs: Vec<OsString>,

    #[command(flatten)]
    command: C,
}

impl<C: CoachCommand> CoachArgs<C> {
    pub fn has_window(&self) -> bool {
        self.command.has_window()
    }

    pub fn run(&self, options: &CommonOptions) -> Result<ExitStatus, FatalError> {
        let loader = options.loader()?;
        let mut pages = Pages::new(Mode::Play);
        let mut first_drawable = None;
        let mut drawable_count = 0;
        let summary = report_each(
            &loader,
            &self.inputs,
            options,
            |item| self.report(item, options.format()),
            |item, is_drawable| {
                if self.has_window() {
                    pages.add_with(&item, |answer| self.command.window_game(answer));
                }
                if is_drawable && options.wants_image() {
                    drawable_count += 1;
                    first_drawable.get_or_insert(item);
                }
                if C::NEEDS_ALL_INPUT || (options.wants_image() && first_drawable.is_none()) {
                    OnBrokenPipe::Continue
                } else {
                    OnBrokenPipe::Stop
                }
            },
        )?;
        match first_drawable {
            Some(item) => output_games(&self.image_games(&item, options.format()), &item, options)?,
            None => warn_no_image(options),
        }
        if drawable_count > 1 {
            print_diagnostic(&tr!("cli-image-first-puzzle-only", count = drawable_count));
        }
        if self.has_window() {
            show_results(pages, &loader, options);
        }
        Ok(summary.status)
    }

    /// Returns the report on `item`, and whether the item has a board that the command can draw.
    fn report(&self, item: &Item, format: OutputFormat) -> (Report, bool) {
        if let Some(answer) = item.answer()
            && let Err(message) = self.command.validate(answer.position.shape())
        {
            return (Report::error(item, message, format), false);
        }
        let report = match self.solved_puzzle(item) {
            Some(puzzle) => self.command.report(&puzzle, format),
            None => self.command.report_unsolved(item, format),
        };
        (report, item.answer().is_some())
    }

    fn image_games(&self, item: &Item, format: OutputFormat) -> Vec<Game> {
        match (self.solved_puzzle(item), item.answer()) {
            (Some(puzzle), _) => self.command.image_games(&puzzle),
            (None, Some(answer)) => self.command.unsolved_image_games(answer, format),
            (None, None) => Vec::new(),
        }
    }

    fn solved_puzzle<'a>(&self, item: &'a Item) -> Option<CoachedPuzzle<'a>> {
        let answer = item.answer()?;
        let coach = Coach::of(answer)?.using(self.command.techniques());
        Some(CoachedPuzzle {
            item,
            answer,
            coach,
        })
    }
}

/// Puts each of `texts` on its own line, or all of them on one line for the line format.
pub(super) fn join_lines(texts: &[String], format: OutputFormat) -> String {
    let mut text = texts.join("\n");
    if format == OutputFormat::Line {
        let lines: Vec<_> = text.lines().map(str::trim_start).collect();
        text = lines.join(" ");
    }
    text + "\n"
}
