//! The state of a search, and what follows from it without guessing.

use super::bitboard::{BitIndex, BitLayout, CellBits, is_empty};
use crate::board::{Board, Cell, Digit, Shape};

/// Where each digit can still go, on a board with boxes `W` wide and `H` high.
///
/// This is the search's whole state, so going back is dropping a copy.
#[derive(Clone, Copy)]
pub(super) struct SearchState<const W: usize, const H: usize>([CellBits; Shape::MAX_SIZE]);

impl<const W: usize, const H: usize> SearchState<W, H> {
    const SIZE: usize = W * H;

    /// Clues that clash leave a cell with no digit, which propagation then finds.
    pub fn from_board(board: &Board) -> Self {
        // Indexed by value, with 0 for the empty cells, to spare a branch that cannot be predicted.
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

    /// The board of a solution.
    pub fn to_board(self, shape: Shape) -> Board {
        let mut rows = [None; Shape::MAX_CELLS];
        for (value, &places) in (1..).zip(self.digits()) {
            for row in 0..Self::SIZE {
                rows[row * Self::SIZE + BitLayout::<W, H>::column_in(places, row)] =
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
        for places in &mut self.0[..Self::SIZE] {
            *places &= !cell;
        }
        self.0[digit] = kept;
    }

    /// Rules a guess out. If that leaves the cell one digit, placing it here saves a sweep.
    pub fn eliminate(&mut self, digit: usize, bit: BitIndex) {
        self.0[digit] &= !BitLayout::<W, H>::singleton(bit);
        let left = self.candidates(bit);
        if left.is_power_of_two() {
            self.place(left.trailing_zeros() as usize, bit);
        }
    }

    /// A bit for each digit that `spot` can hold.
    pub fn candidates(&self, bit: BitIndex) -> u32 {
        let holds = |&places| u32::from(bit.is_in(places));
        let digits = self.digits().iter().rev();
        digits.fold(0, |bits, places| bits << 1 | holds(places))
    }

    /// Applies locked candidates, hidden singles and naked singles. False on a contradiction.
    ///
    /// A sweep treats every digit and house alike, without branching: doing needless work costs
    /// less than mispredicting which work is needed.
    pub fn propagate(&mut self) -> bool {
        loop {
            // After `locked`, a digit's only place in a box or a column is its only one in a row.
            let mut hidden = [CellBits::ZERO; Shape::MAX_SIZE];
            let (mut candidates, mut hidden_singles) =
                (OverlapCounter::default(), OverlapCounter::default());
            for (places, hidden) in self.0[..Self::SIZE].iter_mut().zip(&mut hidden) {
                *places = BitLayout::<W, H>::apply_locked_candidates(*places);
                *hidden = BitLayout::<W, H>::alone_in_rows(*places);
                candidates.add(*places);
                hidden_singles.add(*hidden);
            }
            if !is_empty((candidates.once ^ BitLayout::<W, H>::ALL) | hidden_singles.twice) {
                return false;
            }

            // A naked single clears its row here. The next sweep clears its box and column.
            let (mut changed, mut rows_without_digit) = (CellBits::ZERO, CellBits::ZERO);
            for (places, hidden) in self.0[..Self::SIZE].iter_mut().zip(hidden) {
                let naked = *places & !candidates.twice;
                let settled = BitLayout::<W, H>::rows_of(naked) | hidden_singles.once;
                let kept = *places & !settled | BitLayout::<W, H>::first_in_rows(naked) | hidden;
                changed |= kept ^ *places;
                rows_without_digit |= BitLayout::<W, H>::missing_rows(kept);
                *places = kept;
            }
            if !is_empty(rows_without_digit) {
                return false;
            }
            if is_empty(changed) {
                return true;
            }
        }
    }

    /// The cells with at least two digits left, and those with exactly two.
    pub fn open_cells(&self) -> (CellBits, CellBits) {
        let mut candidates = OverlapCounter::default();
        let mut thrice = CellBits::ZERO;
        for &places in self.digits() {
            thrice |= candidates.twice & places;
            candidates.add(places);
        }
        (candidates.twice, candidates.twice & !thrice)
    }

    /// For a full board: propagation stops before it has checked its last boxes and columns.
    pub fn is_valid_solution(&self) -> bool {
        let holds = |&places| BitLayout::<W, H>::apply_locked_candidates(places) == places;
        self.digits().iter().all(holds)
    }
}

/// The cells that are in at least one, and at least two, of some sets.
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
