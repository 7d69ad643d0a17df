//! Shows results in the window. If snapdoku was started from a hotkey or an icon, nobody sees what
//! it prints, so errors are shown there too.

use std::env;

use super::printer::print_diagnostic;
use crate::cli::options::CommonOptions;
use crate::input::{Item, Loader};
use crate::platform;
use crate::reader::Ocr;
use crate::window::{App, Mode, Pages};

/// Opens the window on `pages`, unless they hold only errors that the user has already seen.
///
/// The results have been printed by now, so a failure to open it does not change the exit status.
pub(in crate::cli) fn show_results(pages: Pages, loader: &Loader, options: &CommonOptions) {
    if (pages.has_puzzle() || errors_need_window())
        && let Err(error) = App::open(pages, loader, options.overlay).and_then(App::run)
    {
        print_diagnostic(&error.to_string());
    }
}

/// Shows a fatal error, if the user would not otherwise see it.
pub(in crate::cli) fn show_error(message: &str, options: &CommonOptions) {
    show_error_pages(options, || Pages::from_error(message));
}

/// Like [`show_error`], for an item that has no board.
pub(in crate::cli) fn show_failed_item(item: &Item, options: &CommonOptions) {
    show_error_pages(options, || {
        let mut pages = Pages::new(Mode::Play);
        pages.add(item);
        pages
    });
}

fn show_error_pages(options: &CommonOptions, pages: impl FnOnce() -> Pages) {
    if !options.wants_window() || !errors_need_window() {
        return;
    }
    // Ignore `--ocr`, since the error may be that the chosen engine cannot start.
    if let Ok(loader) = Loader::new(Ocr::Builtin, options.boxes, options.debug_output()) {
        // The error has been printed too, and there is no other way left to report it.
        let _ = App::open(pages(), &loader, options.overlay).and_then(App::run);
    }
}

/// Whether the user cannot see our output. A CI job may have a display, but has nobody to close
/// the window.
fn errors_need_window() -> bool {
    !platform::is_output_visible() && env::var_os("CI").is_none()
}
