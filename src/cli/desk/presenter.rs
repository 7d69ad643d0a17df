//! What follows the printing of answers: `--output`, `--copy` and the window.

use super::export::export_pages;
use super::pages::{Mode, Pages};
use super::session;
use crate::cli::args::Options;
use crate::cli::exit::Failure;
use crate::cli::item::Item;
use crate::cli::printer::complain;
use crate::desktop;

/// Gathers printed items for the window, `--output` and `--copy`.
pub(in crate::cli) struct Presenter<'a> {
    options: &'a Options,
    opens_window: bool,
    pages: Pages,
}

impl<'a> Presenter<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            opens_window: options.wants_window() && desktop::has_display(),
            pages: Pages::new(Mode::Answer),
        }
    }

    /// Lists can be endless, so this keeps only what will be shown.
    pub fn add(&mut self, item: Item) {
        if self.opens_window || self.options.wants_picture() {
            self.pages.add(&item);
        }
    }

    pub fn finish(self) -> Result<(), Failure> {
        export_pages(&self.pages, self.options)?;
        // A message alone is not worth a window to someone who has just read it.
        if self.opens_window && (self.pages.has_puzzle() || !desktop::has_reader()) {
            // The answers are out, so this does not change the exit status.
            if let Err(error) = session::show(self.pages.into_vec(), Mode::Answer, self.options) {
                complain(&error.to_string());
            }
        }
        Ok(())
    }
}
