//! Results in a window, and errors too for someone who started snapdoku by a key or an icon.

use std::env;

use super::printer::complain;
use crate::cli::options::Options;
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
pub(in crate::cli) fn show(message: &str, options: &Options) {
    show_pages(Pages::of_failure(message), options);
}

/// As [`show`], for an input without a puzzle.
pub(in crate::cli) fn show_item(item: &Item, options: &Options) {
    let mut pages = Pages::new(Mode::Play);
    pages.add(item);
    show_pages(pages, options);
}

fn show_pages(pages: Pages, options: &Options) {
    if !options.wants_window() || !is_needed() {
        return;
    }
    // The failure may be that the chosen digit reader cannot start.
    if let Ok(reader) = Reader::new(Ocr::Builtin, options.boxes, options.side_files()) {
        // The message has been printed too, and nothing else is left to try.
        let _ = Session::open(pages, &reader, options.overlay).and_then(Session::run);
    }
}

/// Opens the window after the results are printed, so that its failure changes no exit status. A
/// message alone is not worth a window to someone who has just read it.
pub(in crate::cli) fn show_window(pages: Pages, reader: &Reader, options: &Options) {
    if (pages.has_puzzle() || is_needed())
        && let Err(error) = Session::open(pages, reader, options.overlay).and_then(Session::run)
    {
        complain(&error.to_string());
    }
}
