//! What `hint`, `steps`, `check`, `candidates`, `fill` and `rate` have in common.

use std::ffi::OsString;

use clap::{Args, ValueHint};

use crate::board::{Cell, Shape};
use crate::cli::batch::{OnBrokenPipe, report_each};
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::{CommonOptions, OutputFormat};
use crate::cli::output::images::export;
use crate::cli::output::json::ItemRecord;
use crate::cli::output::printer::print_diagnostic;
use crate::cli::output::report::Report;
use crate::cli::output::warnings::warn_no_image;
use crate::cli::output::window::show_window;
use crate::coach::{Coach, Repertoire};
use crate::input::{Item, Problem};
use crate::session::Game;
use crate::solve::Answer;
use crate::window::{Mode, Pages};

/// What sets one of these commands apart: its own options, and what it says about a puzzle.
pub(in crate::cli) trait CoachCommand: Args + Sync {
    /// Whether it is run for its exit status, and so must see every puzzle even if nobody reads on.
    const NEEDS_ALL_INPUT: bool = false;

    /// Why the options do not suit a board of `shape`, if they do not.
    fn validate(&self, _shape: Shape) -> Option<String> {
        None
    }

    /// The techniques that the coach may use.
    fn repertoire(&self) -> Repertoire {
        Repertoire::full()
    }

    /// Whether `--window` was given.
    fn has_window(&self) -> bool {
        false
    }

    /// The game with which that window opens.
    fn initial_game(&self, answer: Answer) -> Game {
        Game::play(answer)
    }

    fn respond(&self, puzzle: &SolvedPuzzle, format: OutputFormat) -> CoachResponse;

    /// The reply for an item that has no board, or not exactly one solution.
    fn respond_unsolved(&self, item: &Item, format: OutputFormat) -> CoachResponse {
        CoachResponse::unsolved(item, format)
    }
}

/// A puzzle with exactly one solution.
pub(in crate::cli) struct SolvedPuzzle<'a> {
    pub item: &'a Item,
    pub answer: &'a Answer,
    pub coach: Coach,
}

impl SolvedPuzzle<'_> {
    /// The start of its JSON line, which does not give the answer away.
    pub fn record(&self) -> ItemRecord<'_> {
        ItemRecord::new(self.item).without_solution()
    }
}

pub(in crate::cli) struct CoachResponse {
    pub report: Report,
    /// What `--output` and `--copy` draw.
    pub pictures: Vec<Game>,
}

impl CoachResponse {
    pub fn new(text: String, pictures: impl IntoIterator<Item = Game>) -> Self {
        let report = Report::new(text, ExitStatus::Success);
        Self {
            report,
            pictures: pictures.into_iter().collect(),
        }
    }

    pub fn unsolved(item: &Item, format: OutputFormat) -> Self {
        Self {
            report: Report::unsolved(item, format),
            pictures: item.answer().cloned().map(Game::play).into_iter().collect(),
        }
    }
}

#[derive(Args)]
pub(in crate::cli) struct CoachArgs<L: CoachCommand> {
    /// A picture, a text file, a folder, - for standard input, or a typed puzzle, with + before
    /// each of your own entries [default: the clipboard]
    #[arg(value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    inputs: Vec<OsString>,

    #[command(flatten)]
    command: L,
}

impl<L: CoachCommand> CoachArgs<L> {
    pub fn has_window(&self) -> bool {
        self.command.has_window()
    }

    pub fn run(&self, options: &CommonOptions) -> Result<ExitStatus, FatalError> {
        let (loader, mut pages) = (options.loader()?, Pages::new(Mode::Play));
        let mut first = None;
        let mut puzzles = 0;
        let report = |item: &Item| {
            let CoachResponse { report, pictures } = self.respond(item, options.format());
            (report, pictures)
        };
        let summary = report_each(&loader, &self.inputs, options, report, |item, pictures| {
            if self.has_window() {
                pages.add_as(&item, |answer| self.command.initial_game(answer));
            }
            if !pictures.is_empty() {
                puzzles += 1;
                first.get_or_insert((item, pictures));
            }
            if L::NEEDS_ALL_INPUT || (options.wants_image() && first.is_none()) {
                OnBrokenPipe::Continue
            } else {
                OnBrokenPipe::Stop
            }
        })?;
        match first {
            Some((item, pictures)) => export(&pictures, &item, options)?,
            None => warn_no_image(options),
        }
        if puzzles > 1 && options.wants_image() {
            print_diagnostic(&format!(
                "the picture shows only the first of the {puzzles} puzzles"
            ));
        }
        if self.has_window() {
            show_window(pages, &loader, options);
        }
        Ok(summary.exit)
    }

    fn respond(&self, item: &Item, format: OutputFormat) -> CoachResponse {
        let shape = item.answer().map(|answer| answer.position.shape());
        if let Some(error) = shape.and_then(|shape| self.command.validate(shape)) {
            let puzzle = Err(Problem::error(error));
            return CoachResponse::unsolved(
                &Item {
                    puzzle,
                    ..item.clone()
                },
                format,
            );
        }
        match item
            .answer()
            .and_then(|answer| Some((answer, Coach::of(answer)?)))
        {
            Some((answer, coach)) => self.command.respond(
                &SolvedPuzzle {
                    item,
                    answer,
                    coach: coach.using(self.command.repertoire()),
                },
                format,
            ),
            None => self.command.respond_unsolved(item, format),
        }
    }
}

/// Reads `r5c4`.
pub(in crate::cli) fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    Cell::from_name(text).ok_or("name the row and the column, each from 1 to 9, as in r5c4")
}

pub(in crate::cli) fn validate_cell(cell: Option<Cell>, shape: Shape) -> Option<String> {
    let (cell, size) = (cell.filter(|&cell| !shape.contains(cell))?, shape.size());
    Some(format!(
        "this board has no {cell}; give --cell a row and a column from 1 to {size}"
    ))
}

/// Each of `sentences` on a line of its own, or for the line format all on one.
pub(in crate::cli) fn lines(sentences: &[String], format: OutputFormat) -> String {
    let text = sentences.join("\n");
    match format {
        OutputFormat::Line => Vec::from_iter(text.lines().map(str::trim_start)).join(" ") + "\n",
        _ => text + "\n",
    }
}
