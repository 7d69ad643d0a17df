//! Where the command line meets the clipboard and the window.

use clap::Subcommand;

use super::args::Options;
use super::exit::{Exit, Failure};
use super::item::{Item, Problem};
use super::source::{Content, Source};

#[derive(Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: &Command, _options: &Options) -> Result<Exit, Failure> {
    match *command {}
}

/// What is on the clipboard: copied files, a picture, text, or the reason why there is nothing.
pub(super) fn clipboard_sources() -> Vec<Source> {
    let problem = Problem::error("the clipboard cannot be read; name a file instead");
    vec![Source::clipboard(Content::Missing(problem))]
}

/// Shows in a window what stopped the command, if there is no terminal to read it on.
pub(super) fn show_failure(_options: &Options, _message: &str) {}

/// Gathers printed items for the window, `--output` and `--copy`.
pub(super) struct Presenter;

impl Presenter {
    pub fn new(_options: &Options) -> Self {
        Self
    }

    /// Lists can be endless, so this keeps only what will be shown.
    pub fn add(&mut self, _item: Item) {}

    pub fn finish(self) -> Result<(), Failure> {
        Ok(())
    }
}
