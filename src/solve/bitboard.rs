//! Sets of cells as bitboards, laid out so that a few SIMD instructions process every house at once.
//!
//! A band is a row of boxes, and a stack is a column of boxes. Each band occupies one 32-bit lane.
//! Within it, each row has one bit per column, followed by a spare bit that catches the carry when
//! all rows are added or subtracted at once. For a 9×9 board:
//!
//! ```text
//! bits  0-8    9      10-18  19     20-28  29
//!       row 0  carry  row 1  carry  row 2  carry
//! ```
//!
//! The lanes after the last band repeat the first ones, so no operation needs to mask them.

use wide::u32x4;

use crate::board::{Cell, Shape};

/// A set of cells.
pub(super) type CellBits = u32x4;

/// The number of 32-bit lanes in [`CellBits`].
const LANES: usize = 4;
const LANE_BITS: usize = u32::BITS as usize;

/// The index of a cell's bit: 32 times its band, plus its offset in the lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BitIndex(usize);

impl BitIndex {
    pub const COUNT: usize = LANES * LANE_BITS;

    pub fn index(self) -> usize {
        self.0
    }

    pub fn is_in(self, cells: CellBits) -> bool {
        cells.as_array()[self.0 / LANE_BITS] >> (self.0 % LANE_BITS) & 1 == 1
    }
}

/// The layout for boxes `W` wide and `H` high: `W` bands, each with `H` rows and `H` boxes.
pub(super) struct BitLayout<const W: usize, const H: usize>;

impl<const W: usize, const H: usize> BitLayout<W, H> {
    pub const SIZE: usize = W * H;
    /// The distance between adjacent rows, in bits.
    const ROW_STRIDE: usize = Self::SIZE + 1;

    const FIRST_ROW: u32 = ones(Self::SIZE);
    const ROW_STARTS: u32 = repeat(1, Self::ROW_STRIDE, H);
    const BOX_STARTS: u32 = repeat(1, W, H) * Self::ROW_STARTS;
    const CARRIES: CellBits = splat(Self::ROW_STARTS << Self::SIZE);
    pub const ALL: CellBits = splat(Self::FIRST_ROW * Self::ROW_STARTS);

    const SINGLETONS: &[CellBits; BitIndex::COUNT] = &Self::table(false);
    const PEERS: &[CellBits; BitIndex::COUNT] = &Self::table(true);

    pub const fn bit_index(cell: Cell) -> BitIndex {
        BitIndex(cell.row() / H * LANE_BITS + cell.row() % H * Self::ROW_STRIDE + cell.column())
    }

    pub fn singleton(bit: BitIndex) -> CellBits {
        Self::SINGLETONS[bit.0]
    }

    pub fn peers(bit: BitIndex) -> CellBits {
        Self::PEERS[bit.0]
    }

    /// Builds a table of each cell's peers if `of_peers` is set, and otherwise of the cell itself.
    const fn table(of_peers: bool) -> [CellBits; BitIndex::COUNT] {
        let mut table = [CellBits::ZERO; BitIndex::COUNT];
        let mut index = 0;
        while index < Self::SIZE * Self::SIZE {
            let cell = Cell::new(index / Self::SIZE, index % Self::SIZE);
            let [in_box, in_row, in_column] = Self::house_lanes(cell);
            let mut lanes = [0; LANES];
            let mut lane = 0;
            while lane < LANES {
                let itself = in_row[lane] & in_column[lane];
                let houses = in_box[lane] | in_row[lane] | in_column[lane];
                lanes[lane] = if of_peers { houses ^ itself } else { itself };
                lane += 1;
            }
            table[Self::bit_index(cell).0] = CellBits::from_array(lanes);
            index += 1;
        }
        table
    }

    /// The box, row and column of `cell`.
    pub fn houses(cell: Cell) -> [CellBits; 3] {
        Self::house_lanes(cell).map(CellBits::from_array)
    }

    const fn house_lanes(cell: Cell) -> [[u32; LANES]; 3] {
        let (mut in_box, mut in_row) = ([0; LANES], [0; LANES]);
        let mut lane = cell.row() / H;
        while lane < LANES {
            in_box[lane] = (ones(W) * Self::ROW_STARTS) << (cell.column() / W * W);
            in_row[lane] = Self::FIRST_ROW << (cell.row() % H * Self::ROW_STRIDE);
            lane += W;
        }
        [in_box, in_row, [Self::ROW_STARTS << cell.column(); LANES]]
    }

    /// Concatenates the bands, leaving out the repeated lanes.
    fn to_u128(cells: CellBits) -> u128 {
        let bands = cells.as_array()[..W].iter().rev();
        bands.fold(0, |bits, &band| bits << LANE_BITS | u128::from(band))
    }

    pub fn count(cells: CellBits) -> u32 {
        Self::to_u128(cells).count_ones()
    }

    pub fn iter(cells: CellBits) -> impl Iterator<Item = BitIndex> {
        let mut rest = Self::to_u128(cells);
        std::iter::from_fn(move || {
            let bit = (rest != 0).then_some(BitIndex(rest.trailing_zeros() as usize))?;
            rest &= rest - 1;
            Some(bit)
        })
    }

    /// The column of the first of `cells` in `row`.
    pub fn column_in(cells: CellBits, row: usize) -> usize {
        (cells.as_array()[row / H] >> (row % H * Self::ROW_STRIDE)).trailing_zeros() as usize
    }

    /// Every cell of the rows that contain any of `cells`.
    #[inline(always)]
    pub fn rows_of(cells: CellBits) -> CellBits {
        let carries = (cells + Self::ALL) & Self::CARRIES;
        carries - shift_right(carries, Self::SIZE)
    }

    /// The carry bits of the rows that contain none of `cells`.
    #[inline(always)]
    pub fn missing_rows(cells: CellBits) -> CellBits {
        !(cells + Self::ALL) & Self::CARRIES
    }

    /// The first of `cells` in each row.
    #[inline(always)]
    pub fn first_in_rows(cells: CellBits) -> CellBits {
        cells & !(cells + Self::ALL)
    }

    /// Those of `cells` that are alone in their row. Every row must contain at least one.
    #[inline(always)]
    pub fn alone_in_rows(cells: CellBits) -> CellBits {
        let all_but_first = cells & (cells - splat(Self::ROW_STARTS));
        cells & !Self::rows_of(all_but_first)
    }

    /// Applies locked candidates (pointing and claiming) to one digit's candidate `cells`.
    ///
    /// In a solution, the digit's cells form a perfect matching between the rows and boxes of each
    /// band, and between the columns and boxes of each stack. A candidate is kept only if its
    /// intersection is part of some such matching.
    #[inline(always)]
    pub fn apply_locked_candidates(cells: CellBits) -> CellBits {
        Self::apply_locked_in_stacks(Self::apply_locked_in_bands(cells))
    }

    #[inline(always)]
    fn apply_locked_in_bands(cells: CellBits) -> CellBits {
        // One bit for each intersection of a row and a box that contains a candidate.
        let intersections = or_shifted(cells, 1, W) & splat(Self::BOX_STARTS);
        let next_row = |bits| {
            shift_right(bits, Self::ROW_STRIDE) | shift_left(bits, Self::ROW_STRIDE * (H - 1))
        };
        let last_box = (ones(W) * Self::ROW_STARTS) << (Self::SIZE - W);
        let next_box = |bits| Self::rotate(bits, W, H, last_box);
        let kept = matchable_entries(intersections, H, next_row, next_box);
        cells & (shift_left(kept, W) - kept)
    }

    #[inline(always)]
    fn apply_locked_in_stacks(cells: CellBits) -> CellBits {
        let intersections = or_shifted(cells, Self::ROW_STRIDE, H) & splat(Self::FIRST_ROW);
        let next_band = |bits: CellBits| {
            let bands = bits.to_array();
            CellBits::from_array([bands[1 % W], bands[2 % W], bands[3 % W], bands[4 % W]])
        };
        let next_column = |bits| Self::rotate(bits, 1, W, Self::BOX_STARTS << (W - 1));
        let kept = matchable_entries(intersections, W, next_band, next_column);
        cells
            & (1..H).fold(kept, |rows, row| {
                rows | shift_left(kept, row * Self::ROW_STRIDE)
            })
    }

    /// Treats `bits` as groups of `length` fields of `width` bits each, and rotates every group
    /// down by one field. `last` is the mask of the last field of each group.
    #[inline(always)]
    fn rotate(bits: CellBits, width: usize, length: usize, last: u32) -> CellBits {
        let others = (Self::FIRST_ROW * Self::ROW_STARTS) & !last;
        shift_right(bits, width) & splat(others)
            | shift_left(bits, width * (length - 1)) & splat(last)
    }
}

/// For square bit matrices of `order` 2 or 3, finds the entries whose minor has a perfect matching.
/// `next_row` and `next_column` replace each entry by its neighbour, wrapping around.
#[inline(always)]
fn matchable_entries(
    matrix: CellBits,
    order: usize,
    next_row: impl Fn(CellBits) -> CellBits,
    next_column: impl Fn(CellBits) -> CellBits,
) -> CellBits {
    let matchings = if order == 2 {
        matrix
    } else {
        let beside = next_column(matrix);
        matrix & next_row(beside) | beside & next_row(matrix)
    };
    next_column(next_row(matchings))
}

/// The union of `bits` shifted right by 0, `step`, 2 × `step` and so on, with `count` terms.
#[inline(always)]
fn or_shifted(bits: CellBits, step: usize, count: usize) -> CellBits {
    (1..count).fold(bits, |union, index| union | shift_right(bits, index * step))
}

#[inline(always)]
fn shift_left(bits: CellBits, by: usize) -> CellBits {
    bits << by as u32
}

#[inline(always)]
fn shift_right(bits: CellBits, by: usize) -> CellBits {
    bits >> by as u32
}

#[inline(always)]
pub(super) fn is_empty(cells: CellBits) -> bool {
    cells == CellBits::ZERO
}

const fn splat(bits: u32) -> CellBits {
    CellBits::from_array([bits; LANES])
}

const fn ones(count: usize) -> u32 {
    (1 << count) - 1
}

/// `count` copies of `bits`, `step` bits apart.
const fn repeat(bits: u32, step: usize, count: usize) -> u32 {
    match count {
        0 => 0,
        _ => bits | repeat(bits, step, count - 1) << step,
    }
}

// A band of a larger board would not fit in a lane.
const _: () = assert!(Shape::MAX_SIZE == 9);
