//! A game as plain data, to be stored. Every later release must open what this one wrote.
//!
//! No solution is stored: it is found again, so a damaged record cannot bring a wrong one.

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::snapshot::Writing;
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
    now: WritingRecord,
    history: Vec<WritingRecord>,
    undone: Vec<WritingRecord>,
}

#[derive(Serialize, Deserialize)]
struct WritingRecord {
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
        let latest = |steps: &[Writing]| {
            let stored = &steps[steps.len().saturating_sub(MAX_STORED_STEPS)..];
            stored.iter().map(WritingRecord::of).collect()
        };
        Self {
            boxes: game.shape().to_string(),
            for_play: game.for_play,
            answer_shown: game.answer_shown,
            taking_notes: game.taking_notes,
            now: WritingRecord::of(&game.writing),
            history: latest(&game.history),
            undone: latest(&game.undone),
        }
    }

    /// The game, unless the record is damaged.
    pub fn open(&self) -> Option<Game> {
        let shape = Shape::from_name(&self.boxes)?;
        let all = |steps: &[WritingRecord]| -> Option<Vec<_>> {
            steps.iter().map(|step| step.open(shape)).collect()
        };
        let writing = self.now.open(shape)?;
        Some(Game {
            writing: writing.clone(),
            history: all(&self.history)?,
            undone: all(&self.undone)?,
            for_play: self.for_play,
            answer_shown: self.answer_shown,
            taking_notes: self.taking_notes,
            ..Game::answered(writing.answer)
        })
    }
}

impl WritingRecord {
    fn of(Writing { answer, hidden }: &Writing) -> Self {
        Self {
            position: PositionRecord::of(&answer.position),
            hidden: write_notes(answer.position.shape(), hidden),
            doubtful: answer.doubtful.iter().map(Cell::to_string).collect(),
            uncertain: answer.verdict == Verdict::Uncertain,
        }
    }

    fn open(&self, shape: Shape) -> Option<Writing> {
        let cell = |name: &String| Cell::from_name(name).filter(|&cell| shape.contains(cell));
        let mut answer = Answer::of(self.position.open(shape)?);
        answer.doubtful = self.doubtful.iter().map(cell).collect::<Option<_>>()?;
        if self.uncertain {
            answer.verdict = Verdict::Uncertain;
        }
        let hidden = read_notes(shape, &self.hidden)?;
        Some(Writing { answer, hidden })
    }
}

impl PositionRecord {
    pub fn of(position: &Position) -> Self {
        Self {
            givens: position.givens().to_string(),
            digits: position.digits().to_string(),
            notes: write_notes(position.shape(), position.notes()),
        }
    }

    /// The position, unless the record is damaged.
    pub fn open(&self, shape: Shape) -> Option<Position> {
        let givens = Board::from_line(shape, &self.givens)?;
        let digits = Board::from_line(shape, &self.digits)?;
        let position = Position::split(digits, |cell| givens[cell].is_some());
        let notes = read_notes(shape, &self.notes)?;
        (*position.givens() == givens).then(|| position.with_notes(notes))
    }
}

fn write_notes(shape: Shape, notes: &Notes) -> String {
    if notes.is_empty() {
        return String::new();
    }
    let field = |cell| {
        let doubt = if notes.is_unsure(cell) { "?" } else { "" };
        format!("{}{doubt}", notes.at(cell))
    };
    shape.cells().map(field).collect::<Vec<_>>().join("-")
}

fn read_notes(shape: Shape, text: &str) -> Option<Notes> {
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
