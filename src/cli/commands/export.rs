//! The default command with `--export`: read, and print each position for another program.

use std::ffi::OsString;

use crate::cli::batch::{Debt, report_each};
use crate::cli::exit::{Exit, Failure};
use crate::cli::options::Options;
use crate::cli::output::export::{copy, exported};
use crate::input::Item;
use crate::text::Form;

pub(in crate::cli) fn run(
    inputs: &[OsString],
    form: Form,
    options: &Options,
) -> Result<Exit, Failure> {
    let mut texts = Vec::new();
    let report = |item: &Item| exported(item, form, options.format());
    let ending = report_each(
        &options.reader()?,
        inputs,
        &options.for_export(),
        report,
        |_, text| {
            if !options.copy {
                return Debt::Nothing;
            }
            texts.extend(text);
            Debt::MoreItems
        },
    )?;
    if options.copy {
        copy(&texts)?;
    }
    Ok(ending.exit)
}
