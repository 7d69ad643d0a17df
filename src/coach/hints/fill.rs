//! The routine moves, made for the player.

use super::coach::Coach;
use super::rounds;
use crate::board::Position;

impl Coach {
    /// The position with the routine moves made. A mistake comes first: with one, none is made.
    ///
    /// A doubtful cell stays as it was read.
    pub fn fill(&self) -> Position {
        let mut position = self.position;
        if self.check().faulty_cells().is_empty() {
            for (cell, digit) in rounds::fill_routine(self.grid()).board().filled() {
                if position.digits()[cell].is_none() && !self.uncertain.contains(&cell) {
                    position.place(cell, digit);
                }
            }
        }
        position
    }
}
