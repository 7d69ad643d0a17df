//! A game as plain data, to be stored. Every later release must open what this one wrote.
//!
//! No solution is stored: it is found again, so a damaged record cannot bring a wrong one.

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::snapshot::GameSnapshot;
use crate::board::{Board, Cell, Digit, Notes, Position, Shape};
use crate::solve::{Answer, Verdict};

/// How many steps of undoing, and of redoing, are stored.
const MAX_STORED_STEPS: usize = 50;

#[derive(Serialize, Deserialize)]
pub(crate) struct GameRecord {
    #[serde(rename = "box")]
    boxes: String,
    for_play: bool,
    answer_shown: bool,
    taking_notes: bool,
    now: SnapshotRecord,
    history: Vec<SnapshotRecord>,
    undone: Vec<SnapshotRecord>,
}

#[derive(Serialize, Deserialize)]
struct SnapshotRecord {
    #[serde(flatten)]
    position: PositionRecord,
    hidden: String,
    doubtful: Vec<String>,
    uncertain: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PositionRecord {
    pub givens: String,
    pub digits: String,
    /// Each cell's marks by rows, joined by `-`, with a `?` after unsure ones. Empty for none.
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
            now: SnapshotRecord::from_snapshot(&game.snapshot),
            history: latest(&game.undo_stack),
            undone: latest(&game.redo_stack),
        }
    }

    /// The game, unless the record is damaged.
    pub fn open(&self) -> Option<Game> {
        let shape = Shape::from_name(&self.boxes)?;
        let all = |steps: &[SnapshotRecord]| -> Option<Vec<_>> {
            steps.iter().map(|step| step.to_snapshot(shape)).collect()
        };
        let snapshot = self.now.to_snapshot(shape)?;
        Some(Game {
            snapshot: snapshot.clone(),
            undo_stack: all(&self.history)?,
            redo_stack: all(&self.undone)?,
            for_play: self.for_play,
            answer_shown: self.answer_shown,
            taking_notes: self.taking_notes,
            ..Game::answered(snapshot.answer)
        })
    }
}

impl SnapshotRecord {
    fn from_snapshot(GameSnapshot { answer, hidden }: &GameSnapshot) -> Self {
        Self {
            position: PositionRecord::of(&answer.position),
            hidden: encode_notes(answer.position.shape(), hidden),
            doubtful: answer.doubtful.iter().map(Cell::to_string).collect(),
            uncertain: answer.verdict == Verdict::Uncertain,
        }
    }

    fn to_snapshot(&self, shape: Shape) -> Option<GameSnapshot> {
        let cell = |name: &String| Cell::from_name(name).filter(|&cell| shape.contains(cell));
        let mut answer = Answer::of(self.position.open(shape)?);
        answer.doubtful = self.doubtful.iter().map(cell).collect::<Option<_>>()?;
        if self.uncertain {
            answer.verdict = Verdict::Uncertain;
        }
        let hidden = decode_notes(shape, &self.hidden)?;
        Some(GameSnapshot { answer, hidden })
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

    /// The position, unless the record is damaged.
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
        let doubt = if notes.is_unsure(cell) { "?" } else { "" };
        format!("{}{doubt}", notes.at(cell))
    };
    shape.cells().map(field).collect::<Vec<_>>().join("-")
}

fn decode_notes(shape: Shape, text: &str) -> Option<Notes> {
    let mut notes = Notes::default();
    if text.is_empty() {
        return Some(notes);
    }
    let marks = |field: &str| field.chars().map(Digit::from_char).collect::<Option<_>>();
    let mut fields = text.split('-');
    for cell in shape.cells() {
        let field = fields.next()?;
        match field.strip_suffix('?') {
            Some(guess) => notes.set_unsure(cell, marks(guess)?),
            None => notes.set(cell, marks(field)?),
        }
    }
    fields.next().is_none().then_some(notes)
}
