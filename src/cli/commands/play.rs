//! `snapdoku play`: opens a puzzle in the window, with the answer hidden.

use std::ffi::OsString;

use clap::{Args, ValueHint};

use crate::board::Shape;
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::CommonOptions;
use crate::cli::output::images::output_pages;
use crate::cli::output::printer::print_diagnostic;
use crate::cli::output::warnings::{warn_no_debug_output, warn_no_image};
use crate::cli::output::window;
use crate::coach::Difficulty;
use crate::input::Item;
use crate::messages::tr;
use crate::window::{App, Mode, Pages};

#[derive(Args)]
pub(in crate::cli) struct PlayArgs {
    #[arg(value_hint = ValueHint::AnyPath)]
    input: Option<OsString>,

    #[arg(long, conflicts_with = "input")]
    new: bool,

    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    #[arg(conflicts_with = "input")]
    difficulty: Option<Difficulty>,
}

pub(super) fn run(args: &PlayArgs, options: &CommonOptions) -> Result<ExitStatus, FatalError> {
    let mut pages = Pages::new(Mode::Play);
    let loader = options.loader()?;
    if args.new || args.difficulty.is_some() {
        if options.screen {
            return Err(FatalError(tr!("cli-play-new-with-screen")));
        }
        warn_no_debug_output(options);
        let shape = options.boxes.unwrap_or(Shape::BOX_3X3);
        pages
            .add_generated(shape, args.difficulty)
            .map_err(FatalError::new)?;
    } else {
        let sources = options.sources(args.input.as_slice(), &loader)?;
        let failed_item = pages.read(&loader, sources, |diagnostic| {
            print_diagnostic(&diagnostic.to_string());
        });
        if let Some(item) = failed_item {
            report_no_puzzle(&item, options);
            return Ok(item.status().into());
        }
    }
    output_pages(&pages, options)?;
    if options.wants_window() {
        App::open(pages, &loader, options.overlay)
            .and_then(App::run)
            .map_err(FatalError::new)?;
    } else if !options.wants_image() {
        return Err(FatalError(tr!("cli-play-needs-window")));
    }
    Ok(ExitStatus::Success)
}

/// Says why there is nothing to play, and how to get a puzzle.
fn report_no_puzzle(item: &Item, options: &CommonOptions) {
    let error = item.message().unwrap_or_default();
    print_diagnostic(&tr!("cli-play-no-puzzle", input = item.label(), error));
    warn_no_image(options);
    window::show_failed_item(item, options);
}
