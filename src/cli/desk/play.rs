//! `snapdoku play`: the window, with the answer hidden.

use std::ffi::OsString;

use clap::{Args, ValueHint};

use super::export::export_pages;
use super::pages::{Mode, Pages};
use super::{session, show_failure};
use crate::board::Shape;
use crate::cli::args::Options;
use crate::cli::exit::{Exit, Failure};
use crate::cli::item::Item;
use crate::cli::printer::complain;
use crate::cli::reader::Reader;
use crate::coach::Difficulty;
use crate::generate::fresh_puzzle;

#[derive(Args)]
pub(in crate::cli) struct Arguments {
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

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Exit, Failure> {
    let mut pages = Pages::new(Mode::Play);
    if arguments.new || arguments.difficulty.is_some() {
        let shape = options.boxes.unwrap_or(Shape::BOX_3X3);
        let difficulty = arguments.difficulty.unwrap_or(match shape {
            Shape::BOX_2X2 => Difficulty::Easy, // It has no other kind.
            _ => Difficulty::Medium,
        });
        let clues = fresh_puzzle(shape, Some(difficulty)).map_err(Failure::new)?;
        pages.add_fresh(clues, format!("a fresh {} puzzle", difficulty.name()));
    } else {
        let reader = Reader::new(options)?;
        let sources = reader.sources(arguments.input.as_slice())?;
        if let Some(refused) = pages.read(&reader, sources) {
            return Ok(refuse(&refused, options));
        }
    }
    export_pages(&pages, options)?;
    if options.wants_window() {
        session::show(pages.into_vec(), Mode::Play, options).map_err(Failure::new)?;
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
    show_failure(options, &message);
    item.status().exit()
}
