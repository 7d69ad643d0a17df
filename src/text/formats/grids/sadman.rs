//! SadMan's `.sdk`: ordinary grids under section headers such as `[Puzzle]` and `[State]`.

use crate::board::Position;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SdkSection {
    /// The clues.
    Puzzle,
    /// The same grid with the player's entries.
    State,
    /// Colours or pencil marks in SadMan's own notation, which are ignored.
    Other,
}

impl SdkSection {
    /// The section that `line` opens, given the `current` one. The first must be `[Puzzle]`.
    pub fn from_header(line: &str, current: Option<Self>) -> Option<Self> {
        let name = line.strip_prefix('[')?.strip_suffix(']')?.to_lowercase();
        match name.as_str() {
            "puzzle" => Some(Self::Puzzle),
            _ if current.is_none() => None,
            "state" => Some(Self::State),
            _ => name.chars().all(char::is_alphabetic).then_some(Self::Other),
        }
    }
}

/// Merges the grids of `[Puzzle]` and `[State]` into one position.
pub(crate) fn merge_grids(grids: &[Position]) -> Option<Position> {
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
