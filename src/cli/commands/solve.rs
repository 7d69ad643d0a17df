//! The default command: read, solve, print, and show.

use std::ffi::OsString;

use crate::cli::batch::{OnBrokenPipe, report_each};
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::CommonOptions;
use crate::cli::output::images::save_pages;
use crate::cli::output::report::Report;
use crate::cli::output::window;
use crate::input::Item;
use crate::platform;
use crate::render::MAX_PER_SHEET;
use crate::window::{Mode, Pages};

pub(in crate::cli) fn run(
    inputs: &[OsString],
    options: &CommonOptions,
) -> Result<ExitStatus, FatalError> {
    let opens_window = options.wants_window() && platform::has_display();
    let mut pages = Pages::new(Mode::Answer);
    let loader = options.loader()?;
    let report = |item: &Item| (Report::answered(item, options.format()), ());
    let summary = report_each(&loader, inputs, options, report, |item, ()| {
        if opens_window || options.wants_image() {
            pages.add(&item);
        }
        // One more than a sheet holds, so that it can say that some are left out.
        if options.wants_image() && !pages.is_full() && pages.puzzles().nth(MAX_PER_SHEET).is_none()
        {
            OnBrokenPipe::Continue
        } else {
            OnBrokenPipe::Stop
        }
    })?;
    save_pages(&pages, options)?;
    if opens_window && !summary.stdout_closed {
        window::show_window(pages, &loader, options);
    }
    Ok(summary.exit)
}
