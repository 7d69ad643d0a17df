//! `--export`: positions in other programs' formats, for standard output and the clipboard.

use serde::Serialize;

use super::json::ItemRecord;
use super::printer::print_diagnostic;
use super::report::Report;
use crate::cli::exit::FatalError;
use crate::cli::options::OutputFormat;
use crate::input::Item;
use crate::messages::tr;
use crate::platform::clipboard;
use crate::solve::Answer;
use crate::text::{Form, export};

#[derive(Serialize)]
struct ExportRecord<'a> {
    export: &'a str,
}

/// Returns the report on `item`, and the exported text if the export succeeded.
pub(in crate::cli) fn export_item(
    item: &Item,
    form: Form,
    format: OutputFormat,
) -> (Report, Option<String>) {
    let Some(position) = item.answer().and_then(Answer::certain_part) else {
        return (not_exported(item, format), None);
    };
    let text = match export(&position, form) {
        Ok(text) => text,
        Err(error) => return (Report::error(item, error.to_string(), format), None),
    };
    let status = item.status().into();
    let report = match format {
        OutputFormat::Json => {
            let record = ItemRecord::new(item).without_solution();
            Report::new(record.to_line_with(&ExportRecord { export: &text }), status)
        }
        OutputFormat::Grid | OutputFormat::Line => Report {
            text: format!("{text}\n"),
            message: item.message(),
            status,
        },
    };
    (report, Some(text))
}

fn not_exported(item: &Item, format: OutputFormat) -> Report {
    if format != OutputFormat::Grid {
        return Report::unsolved(item, format);
    }
    // Print no grid, since it could be mistaken for the export.
    Report {
        text: String::new(),
        message: item.message(),
        status: item.status().into(),
    }
}

/// Puts `texts` on the clipboard, separated by line breaks.
pub(in crate::cli) fn copy_exports(texts: &[String]) -> Result<(), FatalError> {
    if texts.is_empty() {
        print_diagnostic(&tr!("cli-no-export-to-copy"));
        return Ok(());
    }
    clipboard::write_text(texts.join("\n"))
        .map_err(|error| FatalError(tr!("cli-copy-text-failed", error = error.to_string())))
}
