//! `snapdoku play`: the window, with the answer hidden.

use std::ffi::OsString;

use clap::{Args, ValueHint};

use crate::board::Shape;
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::CommonOptions;
use crate::cli::output::images::save_pages;
use crate::cli::output::printer::print_diagnostic;
use crate::cli::output::warnings::{warn_no_debug_output, warn_no_image};
use crate::cli::output::window;
use crate::coach::Difficulty;
use crate::input::Item;
use crate::window::{Mode, Pages, Session};

#[derive(Args)]
pub(in crate::cli) struct PlayArgs {
    /// The puzzle, in any form [default: the clipboard]
    #[arg(value_hint = ValueHint::AnyPath)]
    input: Option<OsString>,

    /// Start a fresh puzzle: 9×9, or as --box says
    #[arg(long, conflicts_with = "input")]
    new: bool,

    /// The difficulty of the fresh puzzle; implies --new [default: medium]
    #[arg(
        long,
        value_name = "LEVEL",
        ignore_case = true,
        conflicts_with = "input"
    )]
    difficulty: Option<Difficulty>,
}

pub(super) fn run(args: &PlayArgs, options: &CommonOptions) -> Result<ExitStatus, FatalError> {
    let mut pages = Pages::new(Mode::Play);
    let loader = options.loader()?;
    if args.new || args.difficulty.is_some() {
        if options.screen {
            return Err(FatalError::new(
                "a new puzzle is not read from the screen; leave out --screen",
            ));
        }
        warn_no_debug_output(options);
        let shape = options.boxes.unwrap_or(Shape::BOX_3X3);
        pages
            .add_fresh(shape, args.difficulty)
            .map_err(FatalError::new)?;
    } else {
        let sources = options.sources(args.input.as_slice(), &loader)?;
        let refused = pages.read(&loader, sources, |(Ok(aside) | Err(aside))| {
            print_diagnostic(aside)
        });
        if let Some(refused) = refused {
            return Ok(refuse(&refused, options));
        }
    }
    save_pages(&pages, options)?;
    if options.wants_window() {
        Session::open(pages, &loader, options.overlay)
            .and_then(Session::run)
            .map_err(FatalError::new)?;
    } else if !options.wants_image() {
        return Err(FatalError::new(
            "play needs its window; for a move in the terminal, run `snapdoku hint`",
        ));
    }
    Ok(ExitStatus::Success)
}

/// Says why there is nothing to play, and how to get a puzzle.
fn refuse(item: &Item, options: &CommonOptions) -> ExitStatus {
    let reason = item.message().unwrap_or_default();
    let message = format!("{reason}. For a fresh puzzle, run `snapdoku play --new`");
    print_diagnostic(&format!("{}: {message}", item.label()));
    warn_no_image(options);
    window::show_item(item, options);
    item.status().into()
}
