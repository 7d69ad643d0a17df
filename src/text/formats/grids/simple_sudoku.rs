//! Simple Sudoku's `.ss`: an ordinary grid followed by the player's moves, one per line.
//!
//! `Innd` enters the digit d in the cell with index nn. `Ennddd` eliminates the candidate ddd,
//! padded with zeros, from that cell.

use crate::board::{Digit, DigitSet, Notes, Position, Shape};
use crate::text::error::{Damage, InputFormat, ParseError, ParseResult};
use crate::text::support::cells::with_eliminations;
use crate::text::support::error::FormatError;

/// Whether `line` looks like a move. The lengths are generous, so that a damaged move is reported.
pub(crate) fn is_move(line: &str) -> bool {
    let digits = line.strip_prefix(['I', 'E']).unwrap_or_default();
    (2..=8).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn move_without_grid(line: usize) -> ParseError {
    damaged(Damage::MoveWithoutGrid, line)
}

fn damaged(damage: Damage, line: usize) -> ParseError {
    FormatError::Damaged(damage).with_context(InputFormat::Game("Simple Sudoku"), line)
}

/// Replays the moves of one game.
#[derive(Default)]
pub(crate) struct MoveReplay {
    eliminated: Notes,
}

impl MoveReplay {
    /// `position` after the move in `text`, which is on `line`.
    pub fn play(&mut self, position: Position, text: &str, line: usize) -> ParseResult {
        self.apply(position, text)
            .ok_or(damaged(Damage::InvalidMove, line))
    }

    fn apply(&mut self, mut position: Position, text: &str) -> Option<Position> {
        let index: usize = text.get(1..3)?.parse().ok()?;
        if position.shape() != Shape::BOX_3X3 || index >= Shape::MAX_CELLS {
            return None;
        }
        let cell = position.shape().cell_at(index);
        let digit = Digit::new(text.get(3..)?.parse().ok()?);
        match (text.as_bytes(), digit) {
            _ if position.givens()[cell].is_some() => {}
            // Entering 0 clears the cell.
            ([b'I', _, _, _], digit) => position.set_entry(cell, digit),
            ([b'E', ..], Some(digit)) => {
                let eliminated = self.eliminated.at(cell) | DigitSet::only(digit);
                self.eliminated.set(cell, eliminated);
            }
            _ => return None,
        }
        Some(with_eliminations(position, &self.eliminated))
    }
}
