//! The next move.

use super::{Coach, Highlight, path};

/// How much of a hint to give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Where to look.
    Look,
    /// Which technique to use there.
    Technique,
    /// The move and its reason.
    Move,
}

/// What to tell a stuck player.
#[derive(Clone, Debug)]
pub struct Hint(Highlight);

impl Hint {
    /// The pictures that give the hint at `level`: one, or at the last level one for each step.
    pub(crate) fn pages(&self, _level: Level) -> Vec<Highlight> {
        vec![self.0.clone()]
    }
}

impl Coach {
    pub fn hint(&self) -> Hint {
        let place = path::rounds(self.marks(), self.solution)
            .next()
            .and_then(|round| round.steps[0].place);
        let text = place
            .map(|place| format!("{} is {}.", place.cell, place.digit))
            .unwrap_or_default();
        Hint(Highlight {
            place,
            text,
            ..Highlight::default()
        })
    }
}
