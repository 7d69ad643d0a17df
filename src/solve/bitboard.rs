//! Sets of cells as bits, laid out so that a few vector instructions work on every house at once.
//!
//! A band is a row of boxes, and a stack is a column of them. Each band has a 32-bit lane, in
//! which each row has a bit per column and a spare bit above them to catch carries. Lanes beyond
//! the last band repeat the first ones, so no operation needs to mask them.

use wide::u32x4;

use crate::board::{Cell, Shape};

/// A set of cells.
pub(super) type CellBits = u32x4;

const LANES: usize = 4;
const LANE_BITS: usize = u32::BITS as usize;

/// A cell as the position of its bit: 32 times its band, plus its place in the lane.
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

/// The layout for boxes `W` wide and `H` high: `W` bands, each of `H` rows and `H` boxes.
pub(super) struct BitLayout<const W: usize, const H: usize>;

impl<const W: usize, const H: usize> BitLayout<W, H> {
    pub const SIZE: usize = W * H;
    /// Bits from one row to the next.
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

    /// For each spot, its peers or else itself.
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

    /// Without the repeated lanes.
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

    /// The column of the first member in `row`.
    pub fn column_in(cells: CellBits, row: usize) -> usize {
        (cells.as_array()[row / H] >> (row % H * Self::ROW_STRIDE)).trailing_zeros() as usize
    }

    /// The whole of each row that has a member.
    #[inline(always)]
    pub fn rows_of(cells: CellBits) -> CellBits {
        let carries = (cells + Self::ALL) & Self::CARRIES;
        carries - shift_right(carries, Self::SIZE)
    }

    /// Not empty if some row has no member.
    #[inline(always)]
    pub fn missing_rows(cells: CellBits) -> CellBits {
        !(cells + Self::ALL) & Self::CARRIES
    }

    /// The first member of each row.
    #[inline(always)]
    pub fn first_in_rows(cells: CellBits) -> CellBits {
        cells & !(cells + Self::ALL)
    }

    /// The members that are alone in their rows. Every row must have a member.
    #[inline(always)]
    pub fn alone_in_rows(cells: CellBits) -> CellBits {
        let all_but_first = cells & (cells - splat(Self::ROW_STARTS));
        cells & !Self::rows_of(all_but_first)
    }

    /// Narrows one digit's `places` by locked candidates, which covers pointing and claiming.
    ///
    /// In a band the digit pairs each row with a box, one to one; in a stack it pairs each column
    /// with a box. A place stays only if such a pairing goes through it.
    #[inline(always)]
    pub fn apply_locked_candidates(places: CellBits) -> CellBits {
        Self::apply_locked_in_stacks(Self::apply_locked_in_bands(places))
    }

    #[inline(always)]
    fn apply_locked_in_bands(places: CellBits) -> CellBits {
        // One bit wherever a row crosses a box and has a place there.
        let intersections = or_shifted(places, 1, W) & splat(Self::BOX_STARTS);
        let next_row = |bits| {
            shift_right(bits, Self::ROW_STRIDE) | shift_left(bits, Self::ROW_STRIDE * (H - 1))
        };
        let last_box = (ones(W) * Self::ROW_STARTS) << (Self::SIZE - W);
        let next_box = |bits| Self::rotate(bits, W, H, last_box);
        let kept = matchable_entries(intersections, H, next_row, next_box);
        places & (shift_left(kept, W) - kept)
    }

    #[inline(always)]
    fn apply_locked_in_stacks(places: CellBits) -> CellBits {
        let intersections = or_shifted(places, Self::ROW_STRIDE, H) & splat(Self::FIRST_ROW);
        let next_band = |bits: CellBits| {
            let bands = bits.to_array();
            CellBits::from_array([bands[1 % W], bands[2 % W], bands[3 % W], bands[4 % W]])
        };
        let next_column = |bits| Self::rotate(bits, 1, W, Self::BOX_STARTS << (W - 1));
        let kept = matchable_entries(intersections, W, next_band, next_column);
        places
            & (1..H).fold(kept, |rows, row| {
                rows | shift_left(kept, row * Self::ROW_STRIDE)
            })
    }

    /// In each ring of `length` fields of `width` bits, moves every field down by one and the
    /// first to the end. `last` covers the last field of each ring.
    #[inline(always)]
    fn rotate(bits: CellBits, width: usize, length: usize, last: u32) -> CellBits {
        let others = (Self::FIRST_ROW * Self::ROW_STARTS) & !last;
        shift_right(bits, width) & splat(others)
            | shift_left(bits, width * (length - 1)) & splat(last)
    }
}

/// For square bit matrices of `order` 2 or 3: the entries for which the other rows can be paired
/// with the other columns. `next_row` and `next_column` fetch each entry's neighbour, in a ring.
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

/// Each bit together with the next ones at intervals of `step`, `count` in all.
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

const fn repeat(bits: u32, step: usize, count: usize) -> u32 {
    match count {
        0 => 0,
        _ => bits | repeat(bits, step, count - 1) << step,
    }
}

// A lane and the tables have room for these boxes and no larger.
const _: () = assert!(Shape::MAX_SIZE == 9);
