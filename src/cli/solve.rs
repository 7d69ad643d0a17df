//! The default command: read, solve, print, and show.

use std::ffi::OsString;

use super::args::{Format, Options};
use super::desk::Presenter;
use super::exit::{Exit, Failure};
use super::grid;
use super::item::Item;
use super::record::Record;
use super::report::{Report, report_each};

pub(super) fn run(inputs: &[OsString], options: &Options) -> Result<Exit, Failure> {
    let mut presenter = Presenter::new(options);
    let exit = report_each(
        inputs,
        options,
        |item| (report(item, options.format()), ()),
        |item, ()| presenter.add(item),
    )?;
    presenter.finish()?;
    Ok(exit)
}

/// The answer to `item`, or why it has none.
pub(super) fn report(item: &Item, format: Format) -> Report {
    let solved = item
        .answer()
        .and_then(|answer| Some((answer, answer.solution()?)));
    let Some((answer, solution)) = solved else {
        return Report::unsolved(item, format);
    };
    let text = match format {
        Format::Grid => grid::answered(answer),
        Format::Line => format!("{solution}\n"),
        Format::Json => Record::of(item).line(),
    };
    Report::new(text, Exit::Success)
}
