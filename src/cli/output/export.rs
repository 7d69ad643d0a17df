//! `--export`: positions for other programs, on standard output and the clipboard.

use serde::Serialize;

use super::json::ItemRecord;
use super::printer::print_diagnostic;
use super::report::Report;
use crate::cli::exit::FatalError;
use crate::cli::options::OutputFormat;
use crate::input::{Item, Problem};
use crate::platform::clipboard;
use crate::solve::Answer;
use crate::text::{Form, export};

/// What to print for `item`, and its text in `form` if it has one.
pub(in crate::cli) fn exported(
    item: &Item,
    form: Form,
    format: OutputFormat,
) -> (Report, Option<String>) {
    #[derive(Serialize)]
    struct ExportRecord<'a> {
        export: &'a str,
    }
    let Some(position) = item.answer().and_then(Answer::certain_part) else {
        return (refusal(item, format), None);
    };
    let text = match export(&position, form) {
        Ok(text) => text,
        Err(error) => {
            let puzzle = Err(Problem::error(error));
            return (
                refusal(
                    &Item {
                        puzzle,
                        ..item.clone()
                    },
                    format,
                ),
                None,
            );
        }
    };
    let report = match format {
        OutputFormat::Json => {
            let record = ItemRecord::new(item).without_solution();
            Report::new(
                record.to_line_with(&ExportRecord { export: &text }),
                item.status().into(),
            )
        }
        OutputFormat::Grid | OutputFormat::Line => Report {
            note: item.message(),
            ..Report::new(format!("{text}\n"), item.status().into())
        },
    };
    (report, Some(text))
}

/// A grid as it was read would pass for the export.
fn refusal(item: &Item, format: OutputFormat) -> Report {
    let mut report = Report::unsolved(item, format);
    if format == OutputFormat::Grid {
        report.text.clear();
    }
    report
}

/// Puts `texts` on the clipboard, one below the other.
pub(in crate::cli) fn copy(texts: &[String]) -> Result<(), FatalError> {
    if texts.is_empty() {
        print_diagnostic("nothing was copied, because there is no position to export");
        return Ok(());
    }
    clipboard::write_text(texts.join("\n"))
        .map_err(|error| FatalError::new(format!("cannot copy the text: {error}")))
}
