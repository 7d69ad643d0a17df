//! The JSON line for an item.

use std::borrow::Cow;

use serde::Serialize;

use crate::board::{Cell, Digit, Position};
use crate::coach::{Check, Coach};
use crate::files::is_terminal_control;
use crate::input::Item;
use crate::solve::suspects;
use crate::solve::{Answer, Repair, Verdict};

#[derive(Serialize)]
pub(in crate::cli) struct ItemRecord<'a> {
    input: Cow<'a, str>,
    status: &'static str,
    #[serde(flatten)]
    board: Option<BoardRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

#[derive(Serialize)]
struct BoardRecord {
    size: usize,
    #[serde(rename = "box")]
    boxes: [usize; 2],
    digits: String,
    givens: String,
    #[serde(flatten)]
    notes: Option<NotesRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suspects: Option<Vec<DigitRecord>>,
    mistakes: Vec<DigitRecord>,
    repairs: Vec<RepairRecord>,
    doubtful: Vec<CellRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubt: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    corners: Option<[[f32; 2]; 4]>,
}

#[derive(Serialize)]
struct NotesRecord {
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doubtful_notes: Vec<CellRecord>,
}

/// `{"row":1,"column":2}`
#[derive(Serialize)]
pub(in crate::cli) struct CellRecord {
    row: usize,
    column: usize,
}

/// `{"row":1,"column":2,"digit":3}`
#[derive(Serialize)]
pub(in crate::cli) struct DigitRecord {
    #[serde(flatten)]
    cell: CellRecord,
    digit: u8,
}

/// An empty cell is `null`.
#[derive(Serialize)]
struct RepairRecord {
    #[serde(flatten)]
    cell: CellRecord,
    before: Option<u8>,
    after: Option<u8>,
}

impl<'a> ItemRecord<'a> {
    pub fn new(item: &'a Item) -> Self {
        Self {
            input: item.input.json_name(),
            status: item.status().name(),
            board: item.answer().map(BoardRecord::new),
            message: item.message(),
        }
    }

    /// For the commands that must not give the answer away.
    pub fn without_solution(mut self) -> Self {
        if let Some(board) = &mut self.board {
            board.solution = None;
        }
        self
    }

    /// For a command that must tell only these of the player's mistakes.
    pub fn with_mistakes(mut self, mistakes: impl Iterator<Item = (Cell, Digit)>) -> Self {
        if let Some(board) = &mut self.board {
            board.mistakes = mistakes.map(Into::into).collect();
        }
        self
    }

    pub fn line(&self) -> String {
        json_line(self)
    }

    /// As [`Self::line`], followed by the fields of the struct `more`.
    pub fn to_line_with(&self, more: &impl Serialize) -> String {
        #[derive(Serialize)]
        struct Both<A, B> {
            #[serde(flatten)]
            record: A,
            #[serde(flatten)]
            more: B,
        }
        json_line(&Both { record: self, more })
    }
}

impl BoardRecord {
    fn new(answer: &Answer) -> Self {
        let shape = answer.position.shape();
        Self {
            size: shape.size(),
            boxes: [shape.box_width(), shape.box_height()],
            digits: answer.position.digits().to_string(),
            givens: answer.position.givens().to_string(),
            notes: NotesRecord::new(&answer.position),
            solution: answer.solution().map(ToString::to_string),
            suspects: (answer.verdict == Verdict::Unsolvable).then(|| {
                suspects(answer.position.givens())
                    .into_iter()
                    .map(Into::into)
                    .collect()
            }),
            mistakes: answer.mistakes().into_iter().map(Into::into).collect(),
            repairs: answer.repairs.iter().copied().map(Into::into).collect(),
            doubtful: answer.doubtful.iter().copied().map(Into::into).collect(),
            doubt: answer.doubt.map(|doubt| doubt.to_string()),
            corners: answer
                .corners
                .map(|corners| corners.map(|corner| corner.map(to_tenths))),
        }
    }
}

impl NotesRecord {
    fn new(position: &Position) -> Option<Self> {
        let (notes, cells) = (position.notes(), position.shape().cells());
        let unsure = cells.clone().filter(|&cell| notes.is_unsure(cell));
        (!notes.is_empty()).then(|| Self {
            notes: cells.map(|cell| notes.at(cell).to_string()).collect(),
            doubtful_notes: unsure.map(Into::into).collect(),
        })
    }
}

/// No corner is known more finely than this.
fn to_tenths(pixels: f32) -> f32 {
    (pixels * 10.0).round() / 10.0
}

impl From<Cell> for CellRecord {
    fn from(cell: Cell) -> Self {
        Self {
            row: cell.row() + 1,
            column: cell.column() + 1,
        }
    }
}

/// The key `note_mistakes`, which is there only when the notes are complete.
pub(in crate::cli) fn note_mistakes(coach: &Coach, check: &Check) -> Option<Vec<CellRecord>> {
    let cells = check.note_mistakes.iter().copied();
    (coach.follows_notes()).then(|| cells.map(Into::into).collect())
}

impl From<(Cell, Digit)> for DigitRecord {
    fn from((cell, digit): (Cell, Digit)) -> Self {
        Self {
            cell: cell.into(),
            digit: digit.get(),
        }
    }
}

impl From<Repair> for RepairRecord {
    fn from(repair: Repair) -> Self {
        Self {
            cell: repair.cell.into(),
            before: repair.before.map(Digit::get),
            after: repair.after.map(Digit::get),
        }
    }
}

/// `value` and a line break. It also escapes what JSON allows but a terminal would obey.
pub(in crate::cli) fn json_line(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("records have only strings as keys");
    let mut line = String::with_capacity(json.len() + 1);
    for character in json.chars() {
        if is_terminal_control(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    line + "\n"
}
