//! An error in a window, for someone who started snapdoku by a key or an icon.

use std::env;

use crate::cli::args::Options;
use crate::input::Reader;
use crate::ocr::Ocr;
use crate::platform;
use crate::window::{Pages, Session};

/// Whether someone is there who would not see what is printed. Under `CI` nobody is there to close
/// a window, though a display may be.
pub(in crate::cli) fn is_needed() -> bool {
    !platform::has_reader() && env::var_os("CI").is_none()
}

/// Shows what stopped a command that would have opened a window, if that [`is_needed`].
pub(in crate::cli) fn show(message: &str, options: &Options) {
    if !options.wants_window() || !is_needed() {
        return;
    }
    // The failure may be that the chosen digit reader cannot start.
    if let Ok(reader) = Reader::new(Ocr::Builtin, options.boxes, options.side_files()) {
        // The message has been printed too, and nothing else is left to try.
        let _ = Session::open(Pages::of_failure(message), &reader, options.overlay)
            .and_then(Session::run);
    }
}
