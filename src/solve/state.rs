//! The state of a search, and constraint propagation.

use super::bitboard::{BitIndex, BitLayout, CellBits, is_empty};
use crate::board::{Board, Cell, Digit, Shape};

/// For each digit, the cells where it is still a candidate. Boxes are `W` wide and `H` high, and
/// digits are zero-based.
///
/// The search copies this before each guess, so backtracking has nothing to undo.
#[derive(Clone, Copy)]
pub(super) struct SearchState<const W: usize, const H: usize>([CellBits; Shape::MAX_SIZE]);

impl<const W: usize, const H: usize> SearchState<W, H> {
    const SIZE: usize = W * H;

    /// Clashing clues leave a cell without candidates, which [`Self::propagate`] then detects.
    pub fn from_board(board: &Board) -> Self {
        // Indexed by digit value, with 0 for empty cells, which avoids an unpredictable branch.
        let mut cells_with = [CellBits::ZERO; Shape::MAX_SIZE + 1];
        let mut peers_of = cells_with;
        for (row, digits) in board.contents().chunks_exact(Self::SIZE).enumerate() {
            for (column, digit) in digits.iter().enumerate() {
                let bit = BitLayout::<W, H>::bit_index(Cell::new(row, column));
                let value = usize::from(digit.map_or(0, Digit::get));
                cells_with[value] |= BitLayout::<W, H>::singleton(bit);
                peers_of[value] |= BitLayout::<W, H>::peers(bit);
            }
        }
        Self(std::array::from_fn(|digit| {
            (cells_with[0] | cells_with[digit + 1]) & !peers_of[digit + 1]
        }))
    }

    /// Converts a solved state to a board.
    pub fn to_board(self, shape: Shape) -> Board {
        let mut rows = [None; Shape::MAX_CELLS];
        for (value, &cells) in (1..).zip(self.digits()) {
            for row in 0..Self::SIZE {
                rows[row * Self::SIZE + BitLayout::<W, H>::column_in(cells, row)] =
                    Digit::new(value);
            }
        }
        Board::from_rows(shape, rows)
    }

    pub fn digits(&self) -> &[CellBits] {
        &self.0[..Self::SIZE]
    }

    pub fn place(&mut self, digit: usize, bit: BitIndex) {
        let cell = BitLayout::<W, H>::singleton(bit);
        let kept = self.0[digit] & !BitLayout::<W, H>::peers(bit);
        for cells in &mut self.0[..Self::SIZE] {
            *cells &= !cell;
        }
        self.0[digit] = kept;
    }

    /// Removes a candidate. If only one remains in the cell, places it, which saves a pass of
    /// propagation.
    pub fn eliminate(&mut self, digit: usize, bit: BitIndex) {
        self.0[digit] &= !BitLayout::<W, H>::singleton(bit);
        let remaining = self.candidates(bit);
        if remaining.is_power_of_two() {
            self.place(remaining.trailing_zeros() as usize, bit);
        }
    }

    /// The candidates of the cell `bit`, as a bit mask.
    pub fn candidates(&self, bit: BitIndex) -> u32 {
        let is_candidate = |&cells| u32::from(bit.is_in(cells));
        let digits = self.digits().iter().rev();
        digits.fold(0, |mask, cells| mask << 1 | is_candidate(cells))
    }

    /// Applies locked candidates, hidden singles and naked singles until nothing changes. Returns
    /// `false` on a contradiction.
    ///
    /// Each pass processes every digit and house without branching, because redundant work is
    /// cheaper than branch mispredictions.
    pub fn propagate(&mut self) -> bool {
        loop {
            // After locked candidates, a hidden single in a box or column is also one in its row,
            // so only rows need to be searched.
            let mut hidden = [CellBits::ZERO; Shape::MAX_SIZE];
            let mut candidates = OverlapCounter::default();
            let mut hidden_singles = OverlapCounter::default();
            for (cells, hidden) in self.0[..Self::SIZE].iter_mut().zip(&mut hidden) {
                *cells = BitLayout::<W, H>::apply_locked_candidates(*cells);
                *hidden = BitLayout::<W, H>::alone_in_rows(*cells);
                candidates.add(*cells);
                hidden_singles.add(*hidden);
            }
            // A cell has no candidate, or is the hidden single of two digits.
            if !is_empty((candidates.once ^ BitLayout::<W, H>::ALL) | hidden_singles.twice) {
                return false;
            }

            // A naked single is eliminated from the rest of its row here, and from its box and
            // column by the next pass.
            let (mut changed, mut rows_without_digit) = (CellBits::ZERO, CellBits::ZERO);
            for (cells, hidden) in self.0[..Self::SIZE].iter_mut().zip(hidden) {
                let naked = *cells & !candidates.twice;
                let settled = BitLayout::<W, H>::rows_of(naked) | hidden_singles.once;
                let kept = *cells & !settled | BitLayout::<W, H>::first_in_rows(naked) | hidden;
                changed |= kept ^ *cells;
                rows_without_digit |= BitLayout::<W, H>::missing_rows(kept);
                *cells = kept;
            }
            if !is_empty(rows_without_digit) {
                return false;
            }
            if is_empty(changed) {
                return true;
            }
        }
    }

    /// Returns the unsolved cells, and those among them that have exactly two candidates.
    pub fn unsolved_cells(&self) -> (CellBits, CellBits) {
        let mut candidates = OverlapCounter::default();
        let mut thrice = CellBits::ZERO;
        for &cells in self.digits() {
            thrice |= candidates.twice & cells;
            candidates.add(cells);
        }
        (candidates.twice, candidates.twice & !thrice)
    }

    /// Checks a full board, since propagation can stop before it has checked the boxes and columns
    /// of the last digits placed.
    pub fn is_valid_solution(&self) -> bool {
        let is_consistent = |&cells| BitLayout::<W, H>::apply_locked_candidates(cells) == cells;
        self.digits().iter().all(is_consistent)
    }
}

/// Tracks which cells are in at least one, and in at least two, of the sets added so far.
#[derive(Default)]
struct OverlapCounter {
    once: CellBits,
    twice: CellBits,
}

impl OverlapCounter {
    #[inline(always)]
    fn add(&mut self, cells: CellBits) {
        self.twice |= self.once & cells;
        self.once |= cells;
    }
}
