//! Results in a window, and errors too for someone who started snapdoku by a key or an icon.

use std::env;

use super::printer::print_diagnostic;
use crate::cli::options::CommonOptions;
use crate::input::{Item, Reader};
use crate::platform;
use crate::reader::Ocr;
use crate::window::{Mode, Pages, Session};

/// Whether someone is there who would not see what is printed. Under `CI` nobody is there to close
/// a window, though a display may be.
fn is_needed() -> bool {
    !platform::has_reader() && env::var_os("CI").is_none()
}

/// Shows what stopped a command that would have opened a window, if that [`is_needed`].
pub(in crate::cli) fn show(message: &str, options: &CommonOptions) {
    show_pages(Pages::of_failure(message), options);
}

/// As [`show`], for an input without a puzzle.
pub(in crate::cli) fn show_item(item: &Item, options: &CommonOptions) {
    let mut pages = Pages::new(Mode::Play);
    pages.add(item);
    show_pages(pages, options);
}

fn show_pages(pages: Pages, options: &CommonOptions) {
    if !options.wants_window() || !is_needed() {
        return;
    }
    // The failure may be that the chosen digit reader cannot start.
    if let Ok(loader) = Reader::new(Ocr::Builtin, options.boxes, options.side_files()) {
        // The message has been printed too, and nothing else is left to try.
        let _ = Session::open(pages, &loader, options.overlay).and_then(Session::run);
    }
}

/// Opens the window after the results are printed, so that its failure changes no exit status. A
/// message alone is not worth a window to someone who has just read it.
pub(in crate::cli) fn show_window(pages: Pages, loader: &Reader, options: &CommonOptions) {
    if (pages.has_puzzle() || is_needed())
        && let Err(error) = Session::open(pages, loader, options.overlay).and_then(Session::run)
    {
        print_diagnostic(&error.to_string());
    }
}
