//! `snapdoku regress`: saved cases, read again.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use serde::Serialize;

use crate::cli::exit::{Exit, Failure};
use crate::cli::options::{Format, Options};
use crate::cli::output::json::json_line;
use crate::cli::output::printer::Printer;
use crate::cli::parallel;
use crate::english::counted;
use crate::files::{cause, files_under, printable};
use crate::input::{Item, Problem, SIGNATURE_BYTES, Source};
use crate::reader::Picture;
use crate::regress::{Case, case_file, text_path};
use crate::solve::Status;

#[derive(Args)]
pub(in crate::cli) struct RegressArgs {
    /// The folder of cases
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: PathBuf,

    /// Record what is read now, where a case is missing or differs
    #[arg(long)]
    update: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Passed,
    Failed,
    Updated,
    Error,
}

impl Outcome {
    fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Updated => "updated",
            Self::Error => "error",
        }
    }

    fn exit(self) -> Exit {
        match self {
            Self::Passed | Self::Updated => Exit::Success,
            Self::Failed => Exit::Unsolved,
            Self::Error => Exit::Error,
        }
    }
}

/// What became of a case, with the differences or the reason.
type Checked = (Outcome, Vec<String>);

pub(super) fn run(args: &RegressArgs, options: &Options) -> Result<Exit, Failure> {
    options.refuse_pictures("regress")?;
    let (pictures, faults) = survey(&args.folder)?;
    let reader = options.reader()?;
    let mut printer = Printer::for_inputs(options.format(), pictures.len() + faults.len());
    let mut outcomes = Vec::new();
    let mut tell = |path: &Path, (outcome, details): Checked| {
        outcomes.push(outcome);
        printer.print(&describe(path, outcome, &details, options.format()));
        printer.set_progress(outcomes.len());
        printer.flush()
    };
    let mut texts_seen = HashSet::new();
    let read = |path| (path, reading(reader.items(Source::file(path)).collect()));
    parallel::map(
        pictures.iter().map(PathBuf::as_path),
        read,
        |(path, reading)| {
            // Of two pictures that share a text, the second must agree with the first.
            let may_update = texts_seen.insert(text_path(path)) && args.update;
            let checked = reading.and_then(|reading| check(path, &reading, may_update));
            // The verdict is owed even if nobody reads on.
            tell(
                path,
                checked.unwrap_or_else(|reason| (Outcome::Error, vec![reason])),
            )
            .map(ControlFlow::Continue)
        },
    )?;
    for (path, checked) in faults {
        tell(&path, checked)?;
    }
    match options.format() {
        Format::Grid => printer.print(&(summary(&outcomes) + "\n")),
        Format::Line | Format::Json => printer.note(&summary(&outcomes))?,
    }
    printer.flush()?;
    Ok(outcomes
        .iter()
        .map(|outcome| outcome.exit())
        .max()
        .unwrap_or_default())
}

type Faults = Vec<(PathBuf, Checked)>;

/// The pictures under `folder`, and what else is wrong there.
fn survey(folder: &Path) -> Result<(Vec<PathBuf>, Faults), Failure> {
    if !folder.is_dir() {
        let folder = printable(folder);
        return Err(Failure::new(format!(
            "{folder} is not a folder; name the one that holds the cases"
        )));
    }
    let (mut pictures, mut others, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for found in files_under(folder) {
        let sniffed = found.and_then(|path| match signature_of(&path) {
            Ok(start) => Ok((Picture::is_picture(&start), path)),
            Err(error) => Err((path, error)),
        });
        match sniffed {
            Ok((true, path)) => pictures.push(path),
            Ok((false, path)) => others.push(path),
            Err((path, error)) => {
                let reason = Problem::unreadable(&error).message;
                faults.push((path, (Outcome::Error, vec![reason])));
            }
        }
    }
    // A case whose picture is lost would otherwise pass unseen.
    let claimed: HashSet<PathBuf> = pictures.iter().map(|picture| text_path(picture)).collect();
    others.retain(|path| *path == text_path(path) && !claimed.contains(path));
    for path in others
        .into_iter()
        .filter(|path| matches!(case_file::load(path), Ok(Some(Ok(_)))))
    {
        let reason = "its picture is missing or damaged; restore it, or delete this file";
        faults.push((path, (Outcome::Failed, vec![reason.to_owned()])));
    }
    if pictures.is_empty() && faults.is_empty() {
        let folder = printable(folder);
        return Err(Failure::new(format!(
            "{folder} has no pictures; add some with --save-case"
        )));
    }
    Ok((pictures, faults))
}

fn signature_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?
        .take(SIGNATURE_BYTES)
        .read_to_end(&mut start)?;
    Ok(start)
}

/// The case that one picture's items make, or why it could not be read.
fn reading(items: Vec<Item>) -> Result<Case, String> {
    let mut asides = items.iter().flat_map(|item| &item.asides);
    let failed = items.iter().find(|item| item.status() == Status::Error);
    match failed
        .and_then(Item::message)
        .or(asides.find_map(|aside| aside.clone().err()))
    {
        Some(reason) => Err(reason),
        None => Ok(Case::new(
            items.iter().map(|item| (item.status(), item.answer())),
        )),
    }
}

fn check(picture: &Path, reading: &Case, may_update: bool) -> Result<Checked, String> {
    let path = text_path(picture);
    let name = printable(&path);
    let loaded =
        case_file::load(&path).map_err(|error| format!("cannot read {name}: {}", cause(&error)))?;
    let differences = match loaded {
        Some(Ok(case)) => case.differences(reading),
        Some(Err(error)) if error.is_foreign() || !may_update => {
            return Err(format!("{name}: {error}"));
        }
        Some(Err(_)) => vec![format!("{name} was damaged")],
        None if may_update => vec![format!("{name} is new")],
        None => vec![format!(
            "{name} is missing; check the reading, then record it with --update"
        )],
    };
    if differences.is_empty() {
        return Ok((Outcome::Passed, differences));
    }
    if !may_update {
        return Ok((Outcome::Failed, differences));
    }
    case_file::update(&path, reading).map_err(|error| {
        format!(
            "cannot write {name}, which stays as it was: {}",
            cause(&error)
        )
    })?;
    Ok((Outcome::Updated, differences))
}

fn describe(path: &Path, outcome: Outcome, details: &[String], format: Format) -> String {
    #[derive(Serialize)]
    struct CaseRecord<'a> {
        input: &'a str,
        result: &'a str,
        details: &'a [String],
    }
    let result = outcome.name();
    match format {
        Format::Json => json_line(&CaseRecord {
            input: &path.to_string_lossy(),
            result,
            details,
        }),
        Format::Line => format!("{result} {}\n", printable(path)),
        Format::Grid if outcome == Outcome::Passed => String::new(),
        Format::Grid => format!(
            "{}: {result}\n  {}\n",
            printable(path),
            details.join("\n  ")
        ),
    }
}

fn summary(outcomes: &[Outcome]) -> String {
    let tally = |wanted| {
        outcomes
            .iter()
            .filter(|&&outcome| outcome == wanted)
            .count()
    };
    let cases = counted(outcomes.len(), "case");
    let mut summary = format!(
        "{cases}: {} passed, {} failed",
        tally(Outcome::Passed),
        tally(Outcome::Failed)
    );
    if let updated @ 1.. = tally(Outcome::Updated) {
        summary += &format!(", {updated} updated");
    }
    if let errors @ 1.. = tally(Outcome::Error) {
        summary += &format!(", {}", counted(errors, "error"));
    }
    summary
}
