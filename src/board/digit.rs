//! Digits and sets of digits.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// Returns `None` unless `value` is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= 9 => Some(Self(value)),
            _ => None,
        }
    }

    /// The value, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    pub(crate) fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    pub(crate) fn to_char(self) -> char {
        char::from(b'0' + self.get())
    }

    /// The value minus one, for indexing a table.
    pub(crate) fn index(self) -> usize {
        usize::from(self.get() - 1)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A bit set of digits, such as the candidates of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct DigitSet(u16);

impl DigitSet {
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `size`.
    pub fn up_to(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    pub fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    pub fn contains(self, digit: Digit) -> bool {
        !(self & Self::only(digit)).is_empty()
    }

    pub fn insert(&mut self, digit: Digit) {
        *self = *self | Self::only(digit);
    }

    pub fn remove(&mut self, digit: Digit) {
        *self = *self - Self::only(digit);
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The only digit in the set, or `None` if there are none or several.
    pub fn single(self) -> Option<Digit> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    /// The digits in ascending order.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        (1..=9)
            .filter_map(Digit::new)
            .filter(move |&digit| self.contains(digit))
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits
            .into_iter()
            .fold(Self::EMPTY, |set, digit| set | Self::only(digit))
    }
}

/// The digits without separators, such as `359`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::to_char).collect::<String>())
    }
}
