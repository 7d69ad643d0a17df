//! A case as text. `docs/cases.md` describes the format.

use std::fmt;
use std::str::FromStr;

use super::case::{Case, Expected};
use super::notes;
use crate::board::Shape;
use crate::solve::Status;
use crate::text::{self, ParseError, PrintedCell, draw_grid};

const HEADER: &str = "snapdoku case";
/// The version that added notes, and the latest. A case without notes is written in version 1,
/// which every release reads.
const WITH_NOTES: u32 = 2;

/// Why a text is not a case. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CaseError {
    #[error("it does not start with `{HEADER}` and a version, so it is no case; move it away")]
    NotACase,
    #[error(
        "it is in version {0} of the format, and this snapdoku reads up to version {WITH_NOTES}; get a newer one"
    )]
    Version(u32),
    #[error("it has no `status:` line; add one, or record the case again with --update")]
    Empty,
    #[error("line {line} should be {expected}")]
    Line { line: usize, expected: &'static str },
    #[error("the grid under line {0} does not have the boxes that `box:` gives it")]
    Boxes(usize),
    #[error(transparent)]
    Grid(#[from] ParseError),
}

impl CaseError {
    /// Whether the text may hold something else than a damaged case, and so must be left alone.
    pub fn is_foreign(&self) -> bool {
        matches!(self, Self::NotACase | Self::Version(_))
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_notes = self.0.iter().any(Expected::has_notes);
        writeln!(f, "{HEADER} {}", if has_notes { WITH_NOTES } else { 1 })?;
        for expected in &self.0 {
            writeln!(f, "\nstatus: {}", expected.status_names())?;
            if let Some(position) = &expected.position {
                let shape = position.shape();
                writeln!(f, "box: {shape}")?;
                if !expected.clues_known {
                    writeln!(f, "clues: unknown")?;
                }
                f.write_str(&draw_grid(shape, false, |cell| {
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
        let lines = text
            .trim_start_matches('\u{feff}')
            .split(['\n', '\r'])
            .map(str::trim)
            .zip(1..);
        let lines: Vec<_> = lines
            .filter(|(text, _)| !text.is_empty() && !text.starts_with('#'))
            .collect();
        let ((header, _), rest) = lines.split_first().ok_or(CaseError::NotACase)?;
        match header
            .strip_prefix(HEADER)
            .and_then(|version| version.trim().parse().ok())
        {
            Some(1..=WITH_NOTES) => {}
            Some(other) => return Err(CaseError::Version(other)),
            None => return Err(CaseError::NotACase),
        }
        if rest.is_empty() {
            return Err(CaseError::Empty);
        }
        let results = rest.chunk_by(|_, (next, _)| !next.starts_with("status:"));
        results
            .map(Expected::parse)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl Expected {
    pub(super) fn status_names(&self) -> String {
        let names: Vec<_> = self.statuses.iter().map(|status| status.name()).collect();
        names.join(" or ")
    }

    /// `lines` are one result's, from its status on, each with its number.
    fn parse(lines: &[(&str, usize)]) -> Result<Self, CaseError> {
        let (status_text, status_line) = lines[0];
        let fault = |line, expected| CaseError::Line { line, expected };
        let named = |name: &str| {
            Status::OF_READINGS
                .into_iter()
                .find(|status| status.name() == name.trim())
        };
        let statuses = (status_text.strip_prefix("status:"))
            .and_then(|names| names.split(" or ").map(named).collect())
            .ok_or(fault(
                status_line,
                "`status:` and a status, such as `solved` or `no-puzzle`",
            ))?;

        let (mut boxes, mut clues_known) = (None, true);
        let mut note_lines = Vec::new();
        // Blank lines stand in for the others, so that the grid's faults get their true numbers.
        let (mut grid, mut grid_line) = (String::new(), 1);
        for &(text, line) in &lines[1..] {
            match text.split_once(':').map(|(key, value)| (key, value.trim())) {
                Some(("box", name)) => {
                    let shape = Shape::from_name(name);
                    boxes = Some(shape.ok_or(fault(line, "`box:` and 2x2, 3x2, 2x3 or 3x3"))?);
                }
                Some(("clues", "unknown")) => clues_known = false,
                Some(("notes", marks)) => note_lines.push((marks, line)),
                None if !text.contains(char::is_alphabetic) => {
                    grid += &"\n".repeat(line - std::mem::replace(&mut grid_line, line));
                    grid += text;
                }
                _ => {
                    return Err(fault(
                        line,
                        "`status:`, `box:`, `clues: unknown`, `notes:` or a row of the grid",
                    ));
                }
            }
        }
        let mut position = match boxes {
            None if grid.is_empty() => None,
            _ => Some(
                text::parse_single(&grid, boxes)
                    .ok_or(fault(status_line, "followed by one grid"))??
                    .without_notes(),
            ),
        };
        if boxes.is_some() && boxes != position.map(|position| position.shape()) {
            return Err(CaseError::Boxes(status_line));
        }
        for (marks, line) in note_lines {
            let expected = "`notes:` and marks for empty cells of the grid, such as `r1c2=35`";
            let noted = position.and_then(|position| notes::added(position, marks));
            position = Some(noted.ok_or(fault(line, expected))?);
        }
        Ok(Self {
            statuses,
            position,
            clues_known,
        })
    }
}
