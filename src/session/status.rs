//! Chooses the status line: the text of the hint or notice on display, or else the puzzle's state.

use super::game::{Controls, Game, Overlay, StatusText};
use super::keys::PASTE_KEY;
use crate::coach::Highlight;
use crate::messages::{cell_list, short_list, tr};
use crate::solve::{Doubt, Outcome};

/// The text under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StatusLine {
    pub text: String,
    pub tone: Tone,
}

/// Whether a status is good or bad news, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    Bad,
}

impl Game {
    /// The status for a player, with advice on what to do next.
    pub fn status(&self) -> StatusLine {
        let (StatusText { summary, advice }, tone) = self.status_text();
        let text = match advice {
            Some(advice) => tr!("game-status-with-advice", summary, advice),
            None => summary,
        };
        StatusLine { text, tone }
    }

    /// The status without its advice, for an exported image, where nothing can be pressed.
    pub fn caption(&self) -> StatusLine {
        let (StatusText { summary: text, .. }, tone) = self.status_text();
        StatusLine { text, tone }
    }

    fn status_text(&self) -> (StatusText, Tone) {
        let text = match &self.overlay {
            Overlay::None => return self.verdict_text(),
            Overlay::Notice(text) => text.clone(),
            Overlay::Hint { pages, current } => {
                self.hint_text(&pages[*current], current + 1 < pages.len())
            }
            Overlay::Highlight(highlight) => highlight.caption().into(),
            Overlay::Map(map) => map.caption().into(),
        };
        (text, Tone::Plain)
    }

    fn hint_text(&self, page: &Highlight, has_next_page: bool) -> StatusText {
        let advice = if self.controls == Controls::Buttons || page.stage.is_some() {
            None
        } else if !page.stages.is_empty() {
            Some(tr!("game-hint-chain-advice"))
        } else {
            has_next_page.then(|| tr!("game-hint-more-advice"))
        };
        StatusText::with_advice(page.caption(), advice)
    }

    fn verdict_text(&self) -> (StatusText, Tone) {
        let answer = self.answer();
        let (summary, advice) = match answer.outcome() {
            Outcome::Solved(_) => return self.progress_text(),
            Outcome::Uncertain(doubt) => return (self.doubt_text(doubt), Tone::Bad),
            Outcome::Multiple => (tr!("game-multiple"), tr!("game-multiple-advice")),
            Outcome::Unsolvable => match answer.position.givens().clashes().first() {
                Some(&(first, second)) => (
                    tr!("game-conflict", first, second),
                    tr!("game-conflict-advice"),
                ),
                None => (tr!("game-unsolvable"), tr!("game-unsolvable-advice")),
            },
        };
        (StatusText::with_advice(summary, advice), Tone::Bad)
    }

    /// The status of a puzzle that may have been misread.
    fn doubt_text(&self, doubt: Doubt) -> StatusText {
        let (answer, controls) = (self.answer(), self.controls);
        let cells = || cell_list(self.shape(), &answer.doubtful);
        let hidden_advice = || tr!("game-doubt-hidden-advice", controls, paste = PASTE_KEY);
        let (summary, advice) = match (doubt, answer.doubtful.len()) {
            (Doubt::Variant, _) => (
                tr!("game-doubt-variant"),
                tr!("game-doubt-variant-advice", controls),
            ),
            (Doubt::Clues, _) => (tr!("game-doubt-clues"), tr!("game-doubt-clues-advice")),
            (_, 0) => (
                tr!("game-doubt-grid"),
                tr!("game-doubt-grid-advice", controls),
            ),
            (Doubt::Covered, _) => (tr!("game-doubt-covered", cells = cells()), hidden_advice()),
            (Doubt::CutOff, _) => (tr!("game-doubt-cut-off", cells = cells()), hidden_advice()),
            (_, count) => (
                tr!("game-doubt-unreadable", count),
                tr!("game-doubt-unreadable-advice", controls, count),
            ),
        };
        StatusText::with_advice(summary, advice)
    }

    /// The status of a puzzle that has exactly one solution.
    fn progress_text(&self) -> (StatusText, Tone) {
        let (answer, controls) = (self.answer(), self.controls);
        let mistakes = answer.mistakes();
        let empty_count = answer.position.digits().empty_cells().count();
        let (summary, advice, tone) = if self.answer_shown && !mistakes.is_empty() {
            let cells = short_list(mistakes.iter().map(|(cell, _)| cell));
            let summary = tr!("game-solved-with-mistakes", count = mistakes.len(), cells);
            (summary, None, Tone::Bad)
        } else if empty_count == 0 && !mistakes.is_empty() {
            let advice = tr!("game-full-but-wrong-advice", controls);
            (tr!("game-full-but-wrong"), Some(advice), Tone::Bad)
        } else if answer.solution() == Some(answer.position.digits()) {
            (tr!("game-finished"), None, Tone::Good)
        } else if self.answer_shown {
            (tr!("game-solved"), None, Tone::Good)
        } else if empty_count == 0 {
            // Some entry differs from the solution, but it may have been misread.
            let advice = tr!("game-full-but-uncertain-advice");
            (tr!("game-full-but-uncertain"), Some(advice), Tone::Plain)
        } else if self.taking_notes {
            let advice = tr!("game-taking-notes-advice", controls);
            (tr!("game-taking-notes"), Some(advice), Tone::Plain)
        } else {
            let summary = tr!("game-cells-left", count = empty_count);
            let advice = (controls == Controls::Keys).then(|| tr!("game-cells-left-advice"));
            (summary, advice, Tone::Plain)
        };
        (StatusText::with_advice(summary, advice), tone)
    }
}
