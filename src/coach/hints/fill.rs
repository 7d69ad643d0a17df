//! Plays the routine moves for the player.

use super::coach::Coach;
use super::rounds;
use crate::board::Position;

impl Coach {
    /// The position after the routine moves. If the player has made a mistake, nothing is filled.
    ///
    /// A cell that the reader was unsure of stays as it was read.
    pub fn fill(&self) -> Position {
        let mut position = self.position;
        if self.check().cells_with_mistakes().is_empty() {
            for (cell, digit) in rounds::play_routine_moves(self.grid()).board().filled() {
                if position.digits()[cell].is_none() && !self.doubtful.contains(&cell) {
                    position.place(cell, digit);
                }
            }
        }
        position
    }
}
