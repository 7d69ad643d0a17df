//! The JSON format: one object per item, on one line.
//!
//! Field names are the keys that `docs/scripting.md` documents, so renaming one breaks scripts.

use std::borrow::Cow;

use serde::Serialize;

use crate::board::{Cell, Digit, Position};
use crate::coach::{Check, Coach};
use crate::files::is_terminal_control;
use crate::input::Item;
use crate::solve::{Answer, Repair, Status, Verdict, suspects};

/// The keys that every command prints. [`Self::to_line_with`] adds a command's own.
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

/// `before` or `after` is `null` for an empty cell.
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

    /// The record of an item that the command could not process.
    pub fn error(item: &'a Item, message: String) -> Self {
        Self {
            input: item.input.json_name(),
            status: Status::Error.name(),
            board: None,
            message: Some(message),
        }
    }

    /// The record of a puzzle from `snapdoku generate`.
    pub fn generated(answer: &Answer) -> Self {
        Self {
            input: "generated".into(),
            status: Status::of(&answer.verdict).name(),
            board: Some(BoardRecord::new(answer)),
            message: None,
        }
    }

    /// Omits the solution, for commands that must not reveal it.
    pub fn without_solution(mut self) -> Self {
        if let Some(board) = &mut self.board {
            board.solution = None;
        }
        self
    }

    /// Replaces the list of mistakes, so that `check --cell` reveals nothing about other cells.
    pub fn with_mistakes(mut self, mistakes: impl Iterator<Item = (Cell, Digit)>) -> Self {
        if let Some(board) = &mut self.board {
            board.mistakes = mistakes.map(Into::into).collect();
        }
        self
    }

    pub fn to_line(&self) -> String {
        json_line(self)
    }

    /// Like [`Self::to_line`], with the fields of the struct `extra` appended.
    pub fn to_line_with(&self, extra: &impl Serialize) -> String {
        #[derive(Serialize)]
        struct Combined<A, B> {
            #[serde(flatten)]
            record: A,
            #[serde(flatten)]
            extra: B,
        }
        json_line(&Combined {
            record: self,
            extra,
        })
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
                .map(|corners| corners.map(|corner| corner.map(round_to_tenths))),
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

/// Rounds to a tenth of a pixel, since the corners are no more accurate than that.
fn round_to_tenths(pixels: f32) -> f32 {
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

/// The value of the key `note_mistakes`, which is present only if the pencil marks are complete.
pub(in crate::cli) fn note_mistakes(coach: &Coach, check: &Check) -> Option<Vec<CellRecord>> {
    let cells = check.note_mistakes.iter().copied();
    (coach.has_complete_notes()).then(|| cells.map(Into::into).collect())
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

/// Serialises `value` as one line. Also escapes characters that are legal in JSON but that a
/// terminal would interpret.
pub(in crate::cli) fn json_line(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("all keys are strings");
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
