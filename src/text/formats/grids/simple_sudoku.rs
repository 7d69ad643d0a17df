//! The records that follow the grid in Simple Sudoku's `.ss`: the player's moves, a line each.

use crate::board::{Digit, DigitSet, Notes, Position, Shape};
use crate::text::error::ParseError;
use crate::text::freeform::one_line::Attempt;
use crate::text::support::cells::{Reading, Refusal, with_struck};

/// The records so far of one game.
#[derive(Default)]
pub(crate) struct Moves {
    struck: Notes,
}

/// `Innd` puts d in cell nn. `Ennddd` strikes the candidate ddd from it.
pub(crate) fn is_record(text: &str) -> bool {
    let numbers = text.strip_prefix(['I', 'E']).unwrap_or_default();
    numbers.len() >= 2 && numbers.len() <= 8 && numbers.bytes().all(|byte| byte.is_ascii_digit())
}

/// For records that follow no grid.
pub(crate) fn stray(line: usize) -> ParseError {
    damage(Refusal::Damaged("a record does not follow its grid"), line)
}

fn damage(refusal: Refusal, line: usize) -> ParseError {
    refusal.of("Simple Sudoku game", line)
}

impl Moves {
    /// `position` after one more `record`.
    pub fn play(&mut self, position: Position, record: &str, line: usize) -> Attempt {
        (self.apply(position, record)).map_err(|refusal| damage(refusal, line))
    }

    fn apply(&mut self, mut position: Position, record: &str) -> Reading {
        let fault = Refusal::Damaged("a record names no cell and digit of its grid");
        let number = |digits: Option<&str>| digits?.parse::<u8>().ok();
        let index = number(record.get(1..3)).map(usize::from);
        let is_classic = position.shape() == Shape::BOX_3X3;
        let index = index.filter(|&index| is_classic && index < Shape::MAX_CELLS);
        let cell = position.shape().cell_at(index.ok_or(fault)?);
        let value = number(record.get(3..)).ok_or(fault)?;
        match (record.as_bytes(), Digit::new(value)) {
            _ if position.givens()[cell].is_some() => {}
            // A 0 takes an entry back.
            ([b'I', _, _, _], digit) => position.set_entry(cell, digit),
            ([b'E', ..], Some(digit)) => {
                self.struck
                    .set(cell, self.struck.at(cell) | DigitSet::only(digit));
            }
            _ => return Err(fault),
        }
        Ok(with_struck(position, &self.struck))
    }
}
