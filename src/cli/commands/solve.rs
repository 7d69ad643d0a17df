//! The default command: read, solve, print, and show.

use std::ffi::OsString;

use crate::cli::batch::{Debt, report_each};
use crate::cli::exit::{Exit, Failure};
use crate::cli::options::Options;
use crate::cli::output::images::export_pages;
use crate::cli::output::report::Report;
use crate::cli::output::window;
use crate::input::Item;
use crate::platform;
use crate::render::MAX_PER_SHEET;
use crate::window::{Mode, Pages};

pub(in crate::cli) fn run(inputs: &[OsString], options: &Options) -> Result<Exit, Failure> {
    let opens_window = options.wants_window() && platform::has_display();
    let mut pages = Pages::new(Mode::Answer);
    let reader = options.reader()?;
    let report = |item: &Item| (Report::answered(item, options.format()), ());
    let ending = report_each(&reader, inputs, options, report, |item, ()| {
        if opens_window || options.wants_picture() {
            pages.add(&item);
        }
        // One more than a sheet holds, so that it can say that some are left out.
        if options.wants_picture()
            && !pages.is_full()
            && pages.puzzles().nth(MAX_PER_SHEET).is_none()
        {
            Debt::MoreItems
        } else {
            Debt::Nothing
        }
    })?;
    export_pages(&pages, options)?;
    if opens_window && !ending.is_unheard {
        window::show_window(pages, &reader, options);
    }
    Ok(ending.exit)
}
