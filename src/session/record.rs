//! The stored form of a game, which the web page saves as JSON.
//!
//! Field names and encodings are a file format: every later release must open what this one wrote.
//! The solution is recomputed on loading, so a damaged record cannot supply a wrong one.

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::snapshot::GameSnapshot;
use crate::board::{Board, Cell, Digit, Notes, Position, Shape};
use crate::solve::{Answer, Doubt, Outcome, Verdict};

/// The number of undo steps that are stored, and likewise of redo steps.
const MAX_STORED_STEPS: usize = 50;

#[derive(Serialize, Deserialize)]
pub(crate) struct GameRecord {
    #[serde(rename = "box")]
    boxes: String,
    for_play: bool,
    answer_shown: bool,
    taking_notes: bool,
    #[serde(rename = "now")]
    snapshot: SnapshotRecord,
    #[serde(rename = "history")]
    undo_stack: Vec<SnapshotRecord>,
    #[serde(rename = "undone")]
    redo_stack: Vec<SnapshotRecord>,
}

#[derive(Serialize, Deserialize)]
struct SnapshotRecord {
    #[serde(flatten)]
    position: PositionRecord,
    /// Encoded like [`PositionRecord::notes`].
    hidden: String,
    /// Cell names, such as `r3c4`.
    doubtful: Vec<String>,
    uncertain: bool,
    /// The reason why it is uncertain. Older records lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    doubt: Option<String>,
}

/// A position as three lines of text. Shared links use it too.
#[derive(Serialize, Deserialize)]
pub(crate) struct PositionRecord {
    pub givens: String,
    pub digits: String,
    /// Each cell's notes in row-major order, separated by `-`, with `?` after those that were hard
    /// to read. Empty if the board has no notes.
    pub notes: String,
}

impl GameRecord {
    pub fn of(game: &Game) -> Self {
        let latest = |steps: &[GameSnapshot]| {
            let stored = &steps[steps.len().saturating_sub(MAX_STORED_STEPS)..];
            stored.iter().map(SnapshotRecord::from_snapshot).collect()
        };
        Self {
            boxes: game.shape().to_string(),
            for_play: game.for_play,
            answer_shown: game.answer_shown,
            taking_notes: game.taking_notes,
            snapshot: SnapshotRecord::from_snapshot(&game.snapshot),
            undo_stack: latest(&game.undo_stack),
            redo_stack: latest(&game.redo_stack),
        }
    }

    /// Restores the game. Returns `None` if the record is damaged.
    pub fn open(&self) -> Option<Game> {
        let shape = Shape::from_name(&self.boxes)?;
        let restore = |steps: &[SnapshotRecord]| -> Option<Vec<_>> {
            steps.iter().map(|step| step.to_snapshot(shape)).collect()
        };
        let snapshot = self.snapshot.to_snapshot(shape)?;
        Some(Game {
            snapshot: snapshot.clone(),
            undo_stack: restore(&self.undo_stack)?,
            redo_stack: restore(&self.redo_stack)?,
            for_play: self.for_play,
            answer_shown: self.answer_shown,
            taking_notes: self.taking_notes,
            ..Game::answered(snapshot.answer)
        })
    }
}

impl SnapshotRecord {
    fn from_snapshot(snapshot: &GameSnapshot) -> Self {
        let answer = &snapshot.answer;
        Self {
            position: PositionRecord::of(&answer.position),
            hidden: encode_notes(answer.position.shape(), &snapshot.hidden_notes),
            doubtful: answer.doubtful.iter().map(Cell::to_string).collect(),
            uncertain: answer.verdict == Verdict::Uncertain,
            doubt: answer.doubt.map(|doubt| doubt.to_string()),
        }
    }

    fn to_snapshot(&self, shape: Shape) -> Option<GameSnapshot> {
        let parse_cell = |name: &String| Cell::from_name(name).filter(|&cell| shape.contains(cell));
        let mut answer = Answer::of(self.position.open(shape)?);
        answer.doubtful = self
            .doubtful
            .iter()
            .map(parse_cell)
            .collect::<Option<_>>()?;
        if self.uncertain {
            let doubt = match &self.doubt {
                Some(name) => name.parse().ok()?,
                None if answer.doubtful.is_empty() => Doubt::Grid,
                None => Doubt::Unreadable,
            };
            answer.set_outcome(Outcome::Uncertain(doubt));
        }
        let hidden_notes = decode_notes(shape, &self.hidden)?;
        Some(GameSnapshot {
            answer,
            hidden_notes,
        })
    }
}

impl PositionRecord {
    pub fn of(position: &Position) -> Self {
        Self {
            givens: position.givens().to_string(),
            digits: position.digits().to_string(),
            notes: encode_notes(position.shape(), position.notes()),
        }
    }

    /// Restores the position. Returns `None` if the record is damaged.
    pub fn open(&self, shape: Shape) -> Option<Position> {
        let givens = Board::from_line(shape, &self.givens)?;
        let digits = Board::from_line(shape, &self.digits)?;
        let position = Position::split(digits, |cell| givens[cell].is_some());
        let notes = decode_notes(shape, &self.notes)?;
        (*position.givens() == givens).then(|| position.with_notes(notes))
    }
}

fn encode_notes(shape: Shape, notes: &Notes) -> String {
    if notes.is_empty() {
        return String::new();
    }
    let field = |cell| {
        let suffix = if notes.is_unsure(cell) { "?" } else { "" };
        format!("{}{suffix}", notes.at(cell))
    };
    shape.cells().map(field).collect::<Vec<_>>().join("-")
}

fn decode_notes(shape: Shape, text: &str) -> Option<Notes> {
    let mut notes = Notes::default();
    if text.is_empty() {
        return Some(notes);
    }
    let parse_digits = |field: &str| field.chars().map(Digit::from_char).collect::<Option<_>>();
    let mut fields = text.split('-');
    for cell in shape.cells() {
        let field = fields.next()?;
        match field.strip_suffix('?') {
            Some(guess) => notes.set_unsure(cell, parse_digits(guess)?),
            None => notes.set(cell, parse_digits(field)?),
        }
    }
    fields.next().is_none().then_some(notes)
}
