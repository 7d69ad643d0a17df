//! Rows, columns and boxes.

/// A group of cells that holds each digit once. Each kind counts from 0, boxes in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum House {
    Box(usize),
    Row(usize),
    Column(usize),
}
