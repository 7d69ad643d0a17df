//! `snapdoku candidates`: what each empty cell can hold, and where a digit can go.

use anstyle::{AnsiColor, Style};
use clap::Args;
use serde::Serialize;

use super::command::{CoachCommand, CoachResponse, SolvedPuzzle, lines};
use crate::board::{Cell, Digit, Shape};
use crate::cli::options::OutputFormat;
use crate::cli::output::grid::padded;
use crate::cli::output::json::{CellRecord, DigitRecord, ItemRecord};
use crate::coach::{Candidate, DigitMap, Spot, Survey};
use crate::english::counted;
use crate::input::Item;
use crate::session::Game;
use crate::solve::{Answer, Verdict};
use crate::text::PrintedCell;

const SINGLE: Style = AnsiColor::Green.on_default().bold();
const OPEN: Style = AnsiColor::BrightBlue.on_default();
const DEAD_END: Style = AnsiColor::Red.on_default().bold();
const GREYED: Style = Style::new().dimmed();

#[derive(Args)]
pub(in crate::cli) struct CandidatesArgs {
    /// Show where this digit can go
    #[arg(long, value_name = "N", value_parser = parse_digit)]
    digit: Option<Digit>,
}

#[derive(Serialize)]
struct CandidatesRecord {
    candidates: Vec<String>,
    hidden_singles: Vec<DigitRecord>,
    naked_singles: Vec<DigitRecord>,
    contradictions: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Vec<CellRecord>>,
}

fn parse_digit(text: &str) -> Result<Digit, &'static str> {
    text.parse()
        .ok()
        .and_then(Digit::new)
        .ok_or("give a digit from 1 to 9")
}

impl CoachCommand for CandidatesArgs {
    fn validate(&self, shape: Shape) -> Option<String> {
        let digit = self
            .digit
            .filter(|&digit| !shape.all_digits().contains(digit))?;
        Some(format!(
            "this board has no {digit}; give --digit a digit from 1 to {}",
            shape.size()
        ))
    }

    fn respond(&self, puzzle: &SolvedPuzzle, format: OutputFormat) -> CoachResponse {
        self.survey(puzzle.item, puzzle.answer, format)
    }

    /// Candidates need no solution, and they show where a broken puzzle breaks.
    fn respond_unsolved(&self, item: &Item, format: OutputFormat) -> CoachResponse {
        let mut reply = CoachResponse::unsolved(item, format);
        let is_read = |answer: &&Answer| answer.verdict != Verdict::Uncertain;
        if let Some(answer) = item
            .answer()
            .filter(is_read)
            .filter(|_| format != OutputFormat::Line)
        {
            let CoachResponse { report, pictures } = self.survey(item, answer, format);
            reply.report.text = report.text;
            reply.pictures = pictures;
        }
        reply
    }
}

impl CandidatesArgs {
    fn survey(&self, item: &Item, answer: &Answer, format: OutputFormat) -> CoachResponse {
        let (board, shape) = (answer.position.digits(), answer.position.shape());
        let survey = Survey::of(board);
        let text = match (format, self.digit) {
            (OutputFormat::Grid, Some(digit)) => map_grid(answer, &DigitMap::new(board, digit)),
            (OutputFormat::Grid, None) => candidate_grid(answer, &survey),
            (OutputFormat::Line, Some(digit)) => {
                let cells: Vec<_> = survey.places(digit).map(|cell| cell.to_string()).collect();
                lines(&cells, format)
            }
            (OutputFormat::Line, None) => {
                let entry = |cell| format!("{cell}:{}", survey.digits_at(cell));
                lines(&board.empty_cells().map(entry).collect::<Vec<_>>(), format)
            }
            (OutputFormat::Json, _) => {
                let records = |list: &[Candidate]| list.iter().copied().map(Into::into).collect();
                ItemRecord::new(item)
                    .without_solution()
                    .to_line_with(&CandidatesRecord {
                        candidates: shape
                            .cells()
                            .map(|cell| survey.digits_at(cell).to_string())
                            .collect(),
                        hidden_singles: records(&survey.hidden_singles),
                        naked_singles: records(&survey.naked_singles),
                        contradictions: survey.contradictions(),
                        places: self
                            .digit
                            .map(|digit| survey.places(digit).map(Into::into).collect()),
                    })
            }
        };
        let digits = shape
            .digits()
            .filter(|&digit| self.digit.is_none_or(|only| only == digit));
        let maps = digits.map(|digit| Game::with_map(answer.clone(), DigitMap::new(board, digit)));
        CoachResponse::new(text, maps)
    }
}

/// A clue or an entry as every grid has it, so that the puzzle can be read back.
fn filled_cell(answer: &Answer, cell: Cell) -> Option<(String, Style)> {
    let PrintedCell { digit, role, .. } = PrintedCell::of(&answer.position, cell);
    Some((
        format!("{}{}", role.sign(false).unwrap_or(' '), digit?),
        role.style(),
    ))
}

fn candidate_grid(answer: &Answer, survey: &Survey) -> String {
    let text_at = |cell| {
        if let Some(filled) = filled_cell(answer, cell) {
            return filled;
        }
        let digits = survey.digits_at(cell);
        let is_single = survey
            .hidden_singles
            .iter()
            .any(|single| single.cell == cell);
        let style = match digits.len() {
            0 => DEAD_END,
            count if count == 1 || is_single => SINGLE,
            _ => OPEN,
        };
        (format!("({digits})"), style)
    };
    let mut text = padded(answer.position.shape(), text_at);
    for cell in answer.position.digits().empty_cells() {
        let digits = survey.digits_at(cell);
        let count = counted(digits.len(), "candidate");
        let row = format!("{cell}  {count:12}  {digits:9}  {}", survey.remark(cell));
        text += &format!("{}\n", row.trim_end());
    }
    text + &lines(&survey.sentences(), OutputFormat::Grid)
}

fn map_grid(answer: &Answer, map: &DigitMap) -> String {
    let digit = map.digit;
    let text_at = |cell| match (map.spot(cell), filled_cell(answer, cell)) {
        (Spot::Open, _) => (format!("({digit})"), OPEN),
        (Spot::OnlyPlace, _) => (format!("([{digit}])"), SINGLE),
        (Spot::Holds, Some(filled)) => filled,
        (_, Some((other_digit, _))) => (other_digit, GREYED),
        (_, None) => (" .".into(), GREYED),
    };
    let key = format!(
        "Key: ({digit}) can go here, ([{digit}]) must go here, and it cannot go in a dotted cell"
    );
    format!(
        "{}{key}\n{}\n",
        padded(answer.position.shape(), text_at),
        map.caption()
    )
}
