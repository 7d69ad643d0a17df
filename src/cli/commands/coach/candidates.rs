//! `snapdoku candidates`: shows what each empty cell can hold, or where one digit can go.

use anstyle::{AnsiColor, Style};
use clap::Args;
use serde::Serialize;

use super::command::{CoachCommand, CoachedPuzzle, join_lines};
use crate::board::{Cell, Digit, Shape};
use crate::cli::options::OutputFormat;
use crate::cli::output::grid::format_padded;
use crate::cli::output::json::{CellRecord, DigitRecord, ItemRecord};
use crate::cli::output::report::Report;
use crate::coach::{Candidate, CandidateSummary, DigitMap, DigitStatus};
use crate::input::Item;
use crate::messages::tr;
use crate::session::Game;
use crate::solve::{Answer, Status};
use crate::text::PrintedCell;

const SINGLE_STYLE: Style = AnsiColor::Green.on_default().bold();
const CANDIDATE_STYLE: Style = AnsiColor::BrightBlue.on_default();
const CONTRADICTION_STYLE: Style = AnsiColor::Red.on_default().bold();
const DIMMED_STYLE: Style = Style::new().dimmed();

#[derive(Args)]
pub(in crate::cli) struct CandidatesArgs {
    #[arg(long, value_name = "N", value_parser = parse_digit)]
    digit: Option<Digit>,
}

/// This command's own keys in the JSON format.
#[derive(Serialize)]
struct CandidatesRecord {
    /// The candidates of each cell, such as `359`, in row-major order.
    candidates: Vec<String>,
    hidden_singles: Vec<DigitRecord>,
    naked_singles: Vec<DigitRecord>,
    contradictions: Vec<String>,
    /// The cells that can hold the digit that `--digit` names.
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Vec<CellRecord>>,
}

impl CoachCommand for CandidatesArgs {
    fn validate(&self, shape: Shape) -> Result<(), String> {
        match self.digit {
            Some(digit) if !shape.all_digits().contains(digit) => {
                Err(tr!("cli-digit-outside-board", digit, size = shape.size()))
            }
            _ => Ok(()),
        }
    }

    fn report(&self, puzzle: &CoachedPuzzle, format: OutputFormat) -> Report {
        Report::success(self.format_candidates(puzzle.item, puzzle.answer, format))
    }

    fn report_unsolved(&self, item: &Item, format: OutputFormat) -> Report {
        match item.answer() {
            Some(answer) if can_show_unsolved(answer, format) => Report {
                text: self.format_candidates(item, answer, format),
                // In the JSON format, the message is already a field of the record.
                message: (format == OutputFormat::Grid)
                    .then(|| item.message())
                    .flatten(),
                status: item.status().into(),
            },
            _ => Report::unsolved(item, format),
        }
    }

    fn image_games(&self, puzzle: &CoachedPuzzle) -> Vec<Game> {
        self.digit_maps(puzzle.answer)
    }

    fn unsolved_image_games(&self, answer: &Answer, format: OutputFormat) -> Vec<Game> {
        if can_show_unsolved(answer, format) {
            self.digit_maps(answer)
        } else {
            vec![Game::play(answer.clone())]
        }
    }
}

impl CandidatesArgs {
    fn format_candidates(&self, item: &Item, answer: &Answer, format: OutputFormat) -> String {
        let board = answer.position.digits();
        let summary = CandidateSummary::of(board);
        match (format, self.digit) {
            (OutputFormat::Grid, Some(digit)) => digit_grid(answer, &DigitMap::new(board, digit)),
            (OutputFormat::Grid, None) => {
                candidate_grid(answer, &summary)
                    + &candidate_table(answer, &summary)
                    + &join_lines(&summary.sentences(), format)
            }
            (OutputFormat::Line, Some(digit)) => {
                let cells: Vec<_> = summary.places(digit).map(|cell| cell.to_string()).collect();
                join_lines(&cells, format)
            }
            (OutputFormat::Line, None) => {
                let cells: Vec<_> = board
                    .empty_cells()
                    .map(|cell| format!("{cell}:{}", summary.digits_at(cell)))
                    .collect();
                join_lines(&cells, format)
            }
            (OutputFormat::Json, _) => ItemRecord::new(item)
                .without_solution()
                .to_line_with(&CandidatesRecord::new(&summary, board.shape(), self.digit)),
        }
    }

    /// One board for each digit, or only for `--digit`, that shows where the digit can go.
    fn digit_maps(&self, answer: &Answer) -> Vec<Game> {
        let board = answer.position.digits();
        board
            .shape()
            .digits()
            .filter(|&digit| self.digit.is_none_or(|chosen| chosen == digit))
            .map(|digit| Game::with_digit_map(answer.clone(), DigitMap::new(board, digit)))
            .collect()
    }
}

impl CandidatesRecord {
    fn new(summary: &CandidateSummary, shape: Shape, digit: Option<Digit>) -> Self {
        let records = |singles: &[Candidate]| singles.iter().copied().map(Into::into).collect();
        Self {
            candidates: shape
                .cells()
                .map(|cell| summary.digits_at(cell).to_string())
                .collect(),
            hidden_singles: records(&summary.hidden_singles),
            naked_singles: records(&summary.naked_singles),
            contradictions: summary.contradictions(),
            places: digit.map(|digit| summary.places(digit).map(Into::into).collect()),
        }
    }
}

fn parse_digit(text: &str) -> Result<Digit, String> {
    text.parse()
        .ok()
        .and_then(Digit::new)
        .ok_or_else(|| tr!("cli-invalid-digit"))
}

/// Whether to show the candidates of a puzzle that is not solved. They help to find the fault in
/// it, but not if the image may have been misread. The line format has room only for the status.
fn can_show_unsolved(answer: &Answer, format: OutputFormat) -> bool {
    Status::of(&answer.verdict) != Status::Uncertain && format != OutputFormat::Line
}

/// Formats a clue or an entry as in other grids, so that the output can be read back as a puzzle.
fn format_filled_cell(answer: &Answer, cell: Cell) -> Option<(String, Style)> {
    let PrintedCell { digit, role, .. } = PrintedCell::of(&answer.position, cell);
    let prefix = role.plain_prefix().unwrap_or(' ');
    Some((format!("{prefix}{}", digit?), role.style()))
}

fn candidate_grid(answer: &Answer, summary: &CandidateSummary) -> String {
    format_padded(answer.position.shape(), |cell| {
        if let Some(filled) = format_filled_cell(answer, cell) {
            return filled;
        }
        let digits = summary.digits_at(cell);
        let has_hidden_single = summary
            .hidden_singles
            .iter()
            .any(|single| single.cell == cell);
        let style = match digits.len() {
            0 => CONTRADICTION_STYLE,
            1 => SINGLE_STYLE,
            _ if has_hidden_single => SINGLE_STYLE,
            _ => CANDIDATE_STYLE,
        };
        (format!("({digits})"), style)
    })
}

/// One row for each empty cell: its name, its candidates and any remark.
fn candidate_table(answer: &Answer, summary: &CandidateSummary) -> String {
    let mut table = String::new();
    for cell in answer.position.digits().empty_cells() {
        let digits = summary.digits_at(cell);
        let count = tr!("cli-candidates-count", count = digits.len());
        let row = format!("{cell}  {count:12}  {digits:9}  {}", summary.remark(cell));
        table += row.trim_end();
        table.push('\n');
    }
    table
}

/// Shows where one digit can go.
fn digit_grid(answer: &Answer, map: &DigitMap) -> String {
    let digit = map.digit;
    let grid = format_padded(answer.position.shape(), |cell| {
        match (map.status(cell), format_filled_cell(answer, cell)) {
            (DigitStatus::Open, _) => (format!("({digit})"), CANDIDATE_STYLE),
            (DigitStatus::OnlyPlace, _) => (format!("([{digit}])"), SINGLE_STYLE),
            (DigitStatus::Holds, Some(filled)) => filled,
            (_, Some((other_digit, _))) => (other_digit, DIMMED_STYLE),
            (_, None) => (" .".into(), DIMMED_STYLE),
        }
    });
    let key = tr!("cli-candidates-key", digit);
    format!("{grid}{key}\n{}\n", map.caption())
}
