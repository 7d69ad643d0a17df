//! Bit sets of cells and of candidates, which make the search for patterns fast.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use crate::board::{Cell, Digit, DigitSet, Shape};

/// A digit that a cell might hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

/// A set of cells. Every shape uses the bit layout of the largest, so a set needs no shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CellSet(u128);

/// The position of the bit for `cell` in a [`CellSet`].
pub(crate) const fn bit_index(cell: Cell) -> usize {
    cell.row() * Shape::MAX_SIZE + cell.column()
}

impl CellSet {
    pub const EMPTY: Self = Self(0);

    pub const fn only(cell: Cell) -> Self {
        Self(1 << bit_index(cell))
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.intersects(Self::only(cell))
    }

    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has more than one member.
    pub const fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    pub const fn first(self) -> Option<Cell> {
        if self.is_empty() {
            return None;
        }
        let index = self.0.trailing_zeros() as usize;
        Some(Cell::new(index / Shape::MAX_SIZE, index % Shape::MAX_SIZE))
    }

    /// The only member, if there is exactly one.
    pub const fn single(self) -> Option<Cell> {
        if self.has_several() {
            None
        } else {
            self.first()
        }
    }

    /// Both members, if there are exactly two.
    pub fn pair(self) -> Option<[Cell; 2]> {
        let second = self.without_first().single()?;
        Some([self.first()?, second])
    }

    const fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// The members in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self = self.without_first();
            Some(first)
        })
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CellSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::only).collect()
    }
}

/// The union.
impl FromIterator<CellSet> for CellSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

/// A set of candidates. Indexing by a digit gives the cells that have it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CandidateSet([CellSet; Shape::MAX_SIZE]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; Shape::MAX_SIZE]);

    /// Each of `digits` in each of `cells`.
    pub fn new(cells: CellSet, digits: DigitSet) -> Self {
        let mut set = Self::EMPTY;
        for digit in digits.iter() {
            set[digit] = cells;
        }
        set
    }

    pub fn from_digit(cells: CellSet, digit: Digit) -> Self {
        let mut set = Self::EMPTY;
        set[digit] = cells;
        set
    }

    pub fn only(candidate: Candidate) -> Self {
        Self::from_digit(CellSet::only(candidate.cell), candidate.digit)
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// The cells that have at least one candidate.
    pub fn cells(&self) -> CellSet {
        self.0.into_iter().collect()
    }

    /// The digits that are candidates in any of `cells`.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        let every_digit = DigitSet::up_to(Shape::MAX_SIZE).iter();
        every_digit
            .filter(|&digit| self[digit].intersects(cells))
            .collect()
    }

    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        self.digits_in(CellSet::only(cell))
    }

    /// The cells that have at least `N` candidates. All cells are counted in parallel.
    pub fn cells_with_at_least<const N: usize>(&self) -> CellSet {
        let mut more_than = [CellSet::EMPTY; N];
        for cells in self.0 {
            for count in (1..N).rev() {
                more_than[count] |= more_than[count - 1] & cells;
            }
            more_than[0] |= cells;
        }
        more_than[N - 1]
    }

    /// The members that lie in `cells`.
    pub fn restricted_to(&self, cells: CellSet) -> Self {
        Self(self.0.map(|own| own & cells))
    }

    pub fn digits(&self) -> DigitSet {
        self.digits_in(self.cells())
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn remove_cell(&mut self, cell: Cell) {
        for cells in &mut self.0 {
            *cells -= CellSet::only(cell);
        }
    }

    /// The members, in reading order of their cells and then by digit.
    pub fn iter(self) -> impl Iterator<Item = Candidate> + Clone {
        self.cells().iter().flat_map(move |cell| {
            let digits = self.digits_at(cell).iter();
            digits.map(move |digit| Candidate::new(cell, digit))
        })
    }

    fn zip_with(self, other: Self, combine: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        Self(std::array::from_fn(|index| {
            combine(self.0[index], other.0[index])
        }))
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip_with(other, BitAnd::bitand)
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip_with(other, BitOr::bitor)
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip_with(other, Sub::sub)
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        for Candidate { cell, digit } in candidates {
            set[digit] |= CellSet::only(cell);
        }
        set
    }
}

/// The union.
impl FromIterator<CandidateSet> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}
