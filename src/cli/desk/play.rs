//! `snapdoku play`: the window, with the answer hidden.

use std::ffi::OsString;

use clap::{Args, ValueHint};

use super::export::{self, export_pages};
use super::pages::{MAX_PAGES, Mode, Pages};
use super::{session, show_failure};
use crate::cli::args::Options;
use crate::cli::exit::{Exit, Failure};
use crate::cli::item::Item;
use crate::cli::printer::complain;
use crate::cli::reader::Reader;

#[derive(Args)]
pub(in crate::cli) struct Arguments {
    /// The puzzle, in any form [default: the clipboard]
    #[arg(value_hint = ValueHint::AnyPath)]
    input: Option<OsString>,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Exit, Failure> {
    let mut pages = Pages::new(Mode::Play);
    let reader = Reader::new(options)?;
    let sources = reader.sources(arguments.input.as_slice())?;
    let mut refusal = None;
    for item in sources
        .into_iter()
        .flat_map(|source| reader.items(source))
        .take(MAX_PAGES)
    {
        pages.add(&item);
        if item.answer().is_none() {
            refusal.get_or_insert(item);
        }
    }
    if let Some(item) = refusal.filter(|_| !pages.has_puzzle()) {
        return Ok(refuse(&item, options));
    }
    export_pages(&pages, options)?;
    if options.wants_window() {
        session::show(pages.into_vec(), Mode::Play, options).map_err(Failure::new)?;
    } else if !export::is_wanted(options) {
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
