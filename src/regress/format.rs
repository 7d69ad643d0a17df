//! Converts a case to and from text. `docs/cases.md` describes the format.

use std::fmt;
use std::str::FromStr;

use super::case::{Case, ExpectedResult};
use super::error::CaseError;
use super::notes;
use crate::board::Shape;
use crate::solve::Status;
use crate::text::{self, PrintedCell, format_grid};

const HEADER: &str = "snapdoku case";
/// The version that is written. Version 1 is the same without `notes:` lines, and is still read.
const VERSION: u32 = 2;
/// Separates the acceptable statuses on a `status:` line.
const STATUS_SEPARATOR: &str = " or ";

/// A line's text and its number, counted from 1.
type NumberedLine<'a> = (&'a str, usize);

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER} {VERSION}")?;
        for result in &self.results {
            writeln!(f, "\nstatus: {}", result.status_names())?;
            if let Some(position) = &result.position {
                let shape = position.shape();
                writeln!(f, "box: {shape}")?;
                if !result.clues_known {
                    writeln!(f, "clues: unknown")?;
                }
                f.write_str(&format_grid(shape, false, |cell| {
                    PrintedCell::of(position, cell)
                }))?;
                notes::write(f, position)?;
            }
        }
        Ok(())
    }
}

impl FromStr for Case {
    type Err = CaseError;

    fn from_str(text: &str) -> Result<Self, CaseError> {
        let text = text.replace("\r\n", "\n");
        let lines: Vec<NumberedLine> = text
            .trim_start_matches('\u{feff}')
            .split(['\n', '\r'])
            .map(str::trim)
            .zip(1..)
            .filter(|(text, _)| !text.is_empty() && !text.starts_with('#'))
            .collect();
        let ((header, _), body) = lines.split_first().ok_or(CaseError::NotACase)?;
        let version = header
            .strip_prefix(HEADER)
            .and_then(|version| version.trim().parse().ok())
            .ok_or(CaseError::NotACase)?;
        if !(1..=VERSION).contains(&version) {
            return Err(CaseError::UnknownVersion {
                version,
                latest: VERSION,
            });
        }
        if body.is_empty() {
            return Err(CaseError::Empty);
        }
        let results = body
            .chunk_by(|_, (next, _)| !next.starts_with("status:"))
            .map(ExpectedResult::parse)
            .collect::<Result<_, _>>()?;
        Ok(Self { results })
    }
}

impl ExpectedResult {
    pub(super) fn status_names(&self) -> String {
        let names: Vec<_> = self.statuses.iter().map(|status| status.name()).collect();
        names.join(STATUS_SEPARATOR)
    }

    /// Parses the lines of one result, starting with its `status:` line.
    fn parse(lines: &[NumberedLine]) -> Result<Self, CaseError> {
        let (status_text, status_line) = lines[0];
        let statuses = parse_statuses(status_text).ok_or(CaseError::InvalidStatus(status_line))?;

        let mut boxes = None;
        let mut clues_known = true;
        let mut note_lines = Vec::new();
        let (mut grid, mut grid_line) = (String::new(), 1);
        for &(text, line) in &lines[1..] {
            match text.split_once(':').map(|(key, value)| (key, value.trim())) {
                Some(("box", name)) => {
                    boxes = Some(Shape::from_name(name).ok_or(CaseError::InvalidBox(line))?);
                }
                Some(("clues", "unknown")) => clues_known = false,
                Some(("notes", marks)) => note_lines.push((marks, line)),
                None if !text.contains(char::is_alphabetic) => {
                    // Pad with blank lines, so that errors in the grid get the file's line numbers.
                    grid += &"\n".repeat(line - grid_line);
                    grid += text;
                    grid_line = line;
                }
                _ => return Err(CaseError::UnknownLine(line)),
            }
        }

        let mut position = None;
        if boxes.is_some() || !grid.is_empty() {
            let parsed = text::parse_single(&grid, boxes)
                .ok_or(CaseError::NotOneGrid(status_line))?
                .map_err(CaseError::Grid)?;
            if boxes.is_some_and(|boxes| boxes != parsed.shape()) {
                return Err(CaseError::BoxMismatch(status_line));
            }
            position = Some(parsed.without_notes());
        }
        for (marks, line) in note_lines {
            let with_notes = position.and_then(|position| notes::parse_into(position, marks));
            position = Some(with_notes.ok_or(CaseError::InvalidNotes(line))?);
        }
        Ok(Self {
            statuses,
            position,
            clues_known,
        })
    }
}

fn parse_statuses(line: &str) -> Option<Vec<Status>> {
    let parse = |name: &str| {
        Status::OF_READINGS
            .into_iter()
            .find(|status| status.name() == name.trim())
    };
    line.strip_prefix("status:")?
        .split(STATUS_SEPARATOR)
        .map(parse)
        .collect()
}
