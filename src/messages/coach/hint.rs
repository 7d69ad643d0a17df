//! The text of each page of a hint.

use super::lists::{located_house_list, paragraph};
use super::step::StepText;
use super::tips::tip;
use crate::board::{House, Shape};
use crate::coach::{Highlight, Hint, HintMessage, Level, Technique};
use crate::messages::{and_list, tr};

impl Hint {
    /// The hint in English. Each step starts a new line. The wording may change between versions.
    pub fn text(&self, level: Level) -> String {
        let pages: Vec<_> = self.pages(level).iter().map(Highlight::text).collect();
        pages.join("\n")
    }
}

impl Highlight {
    /// The full text of this page.
    pub fn text(&self) -> String {
        message_text(&self.message, |step| step.full())
    }

    /// The text for a small space. A chain has either its summary or the line of the current stage.
    pub fn caption(&self) -> String {
        let (Some(stage), HintMessage::Step { step, grid, .. }) = (self.stage, &self.message)
        else {
            return message_text(&self.message, |step| step.summary());
        };
        let lines = StepText::new(step, grid).lines;
        let (number, count) = (stage + 1, lines.len());
        tr!("hint-stage", number, count, text = &lines[stage])
    }
}

/// `format_step` chooses how much of a step's text to include.
fn message_text(message: &HintMessage, format_step: impl Fn(StepText) -> String) -> String {
    match message {
        HintMessage::Look { houses, shape } => look_at(houses, *shape),
        HintMessage::Technique {
            houses,
            shape,
            techniques,
        } => paragraph([look_at(houses, *shape), what_to_look_for(techniques)]),
        &HintMessage::Step {
            ref step,
            ref grid,
            number,
            count,
        } => {
            let text = format_step(StepText::new(step, grid));
            if count == 1 {
                tr!("hint-titled", technique = step.technique.title(), text)
            } else {
                let technique = step.technique.to_string();
                tr!("hint-numbered", number, count, technique, text)
            }
        }
        HintMessage::MistakeCount {
            count,
            only_in_notes,
            boxes,
            shape,
        } => {
            let fix_first = if *only_in_notes {
                tr!("hint-note-mistake-count", count = *count)
            } else {
                tr!("hint-mistake-count", count = *count)
            };
            paragraph([fix_first, look_at(boxes, *shape)])
        }
        HintMessage::Check(check) => paragraph(check.sentences()),
        HintMessage::SolveOthersFirst { cell, first } => {
            let (cells, count) = (and_list(first), first.len());
            tr!("hint-solve-others-first", cell = *cell, cells, count)
        }
        HintMessage::CellIsClue(cell) => tr!("hint-cell-is-clue", cell = *cell),
    }
}

fn look_at(houses: &[House], shape: Shape) -> String {
    tr!("hint-look", houses = located_house_list(houses, shape))
}

/// Describes the first technique, and names the others.
fn what_to_look_for(techniques: &[Technique]) -> String {
    let (&first, later) = techniques.split_first().expect("a move has a step");
    let description = tr!("hint-titled", technique = first.title(), text = tip(first));
    if later.is_empty() {
        return description;
    }
    let mut distinct = later.to_vec();
    distinct.dedup();
    let (count, techniques) = (later.len(), and_list(distinct));
    paragraph([description, tr!("hint-more-steps", count, techniques)])
}
