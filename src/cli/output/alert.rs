//! An error in a window, for someone who started snapdoku by a key or an icon.

use crate::cli::args::Options;
use crate::input::Reader;
use crate::ocr::Ocr;
use crate::platform;
use crate::window::{Pages, Session};

/// Shows what stopped the command, if there is no terminal to read it on.
pub(in crate::cli) fn show(message: &str, options: &Options) {
    if !options.wants_window() || platform::has_reader() {
        return;
    }
    // The failure may be that the chosen digit reader cannot start.
    if let Ok(reader) = Reader::new(Ocr::Builtin, options.boxes, options.side_files()) {
        // The message has been printed too, and nothing else is left to try.
        let _ = Session::open(Pages::of_failure(message), &reader, options.overlay)
            .and_then(Session::run);
    }
}
