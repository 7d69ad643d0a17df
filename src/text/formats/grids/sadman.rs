//! SadMan's `.sdk`, whose parts each stand under a name in brackets.

use crate::board::Position;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Section {
    Puzzle,
    /// The same grid with the player's entries.
    State,
    Other,
}

impl Section {
    /// The section that `text` opens. Only `[Puzzle]` can be the first.
    pub fn named(text: &str, present: Option<Self>) -> Option<Self> {
        let name = text.strip_prefix('[')?.strip_suffix(']')?.to_lowercase();
        match name.as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => present.and(Some(Self::State)),
            _ if name.chars().all(char::is_alphabetic) => present.and(Some(Self::Other)),
            _ => None,
        }
    }
}

/// The one game in the grids of a puzzle and of its state.
pub(crate) fn game(grids: &[Position]) -> Option<Position> {
    let &[mut puzzle, state] = grids else {
        return None;
    };
    if puzzle.shape() != state.shape() {
        return None;
    }
    for (cell, digit) in state.digits().filled() {
        if puzzle.givens()[cell].is_none() {
            puzzle.set_entry(cell, Some(digit));
        }
    }
    Some(puzzle)
}
