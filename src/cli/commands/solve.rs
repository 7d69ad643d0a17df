//! The default command: prints the solution of each puzzle, and shows it in the window.

use std::ffi::OsString;

use crate::cli::batch::{OnBrokenPipe, report_each};
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::CommonOptions;
use crate::cli::output::images::output_pages;
use crate::cli::output::report::Report;
use crate::cli::output::window;
use crate::platform;
use crate::render::MAX_BOARDS_PER_IMAGE;
use crate::window::{Mode, Pages};

pub(in crate::cli) fn run(
    inputs: &[OsString],
    options: &CommonOptions,
) -> Result<ExitStatus, FatalError> {
    let opens_window = options.wants_window() && platform::has_display();
    let mut pages = Pages::new(Mode::Answer);
    let loader = options.loader()?;
    let summary = report_each(
        &loader,
        inputs,
        options,
        |item| (Report::answer(item, options.format()), ()),
        |item, ()| {
            if opens_window || options.wants_image() {
                pages.add(&item);
            }
            if options.wants_image() && image_needs_more(&pages) {
                OnBrokenPipe::Continue
            } else {
                OnBrokenPipe::Stop
            }
        },
    )?;
    output_pages(&pages, options)?;
    if opens_window && !summary.stdout_closed {
        window::show_results(pages, &loader, options);
    }
    Ok(summary.status)
}

/// We collect one more puzzle than an image holds, to know whether to warn that some are missing.
fn image_needs_more(pages: &Pages) -> bool {
    !pages.is_full() && pages.puzzles().nth(MAX_BOARDS_PER_IMAGE).is_none()
}
