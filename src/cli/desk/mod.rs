//! Where the command line meets the clipboard and the window.

mod export;
mod pages;
mod paste;
mod play;
mod presenter;
mod session;
mod watch;

use clap::Subcommand;

pub(super) use export::{export, export_puzzles};
pub(super) use paste::clipboard_sources;
pub(super) use presenter::Presenter;

use super::args::Options;
use super::exit::{Exit, Failure};
pub(super) use crate::desktop::prepare;
use crate::desktop::{self, Page};
use crate::game::Tone;
use pages::{Mode, sentence};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Answer each new puzzle on the clipboard, until closed
    Watch(watch::Arguments),
    /// Play a puzzle in the window, with the answer hidden
    Play(play::Arguments),
}

pub(super) fn run(command: &Command, options: &Options) -> Result<Exit, Failure> {
    match command {
        Command::Watch(arguments) => watch::run(arguments, options),
        Command::Play(arguments) => play::run(arguments, options),
    }
}

/// Shows in a window what stopped the command, if there is no terminal to read it on.
pub(super) fn show_failure(options: &Options, message: &str) {
    if options.wants_window() && !desktop::has_reader() {
        let page = Page::message(sentence(message), Tone::Bad);
        // The message has been printed too, and nothing else is left to try.
        let _ = session::show(vec![page], Mode::Answer, options);
    }
}
