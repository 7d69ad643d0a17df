//! `snapdoku play`: the window, with the answer hidden.

use std::ffi::OsString;

use clap::{Args, ValueHint};

use crate::board::Shape;
use crate::cli::exit::{Exit, Failure};
use crate::cli::options::Options;
use crate::cli::output::images::export_pages;
use crate::cli::output::printer::complain;
use crate::cli::output::warnings::{excuse_picture, excuse_side_files};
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

pub(super) fn run(args: &PlayArgs, options: &Options) -> Result<Exit, Failure> {
    let mut pages = Pages::new(Mode::Play);
    let reader = options.reader()?;
    if args.new || args.difficulty.is_some() {
        if options.screen {
            return Err(Failure::new(
                "a new puzzle is not read from the screen; leave out --screen",
            ));
        }
        excuse_side_files(options);
        let shape = options.boxes.unwrap_or(Shape::BOX_3X3);
        pages
            .add_fresh(shape, args.difficulty)
            .map_err(Failure::new)?;
    } else {
        let sources = options.sources(args.input.as_slice(), &reader)?;
        let refused = pages.read(&reader, sources, |(Ok(aside) | Err(aside))| complain(aside));
        if let Some(refused) = refused {
            return Ok(refuse(&refused, options));
        }
    }
    export_pages(&pages, options)?;
    if options.wants_window() {
        Session::open(pages, &reader, options.overlay)
            .and_then(Session::run)
            .map_err(Failure::new)?;
    } else if !options.wants_picture() {
        return Err(Failure::new(
            "play needs its window; for a move in the terminal, run `snapdoku hint`",
        ));
    }
    Ok(Exit::Success)
}

/// Says why there is nothing to play, and how to get a puzzle.
fn refuse(item: &Item, options: &Options) -> Exit {
    let reason = item.message().unwrap_or_default();
    let message = format!("{reason}. For a fresh puzzle, run `snapdoku play --new`");
    complain(&format!("{}: {message}", item.label()));
    excuse_picture(options);
    window::show_item(item, options);
    item.status().into()
}
