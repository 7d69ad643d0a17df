//! Rows, columns and boxes.

/// A group of cells that must contain each digit exactly once. Indices are zero-based, and boxes
/// are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum House {
    Box(usize),
    Row(usize),
    Column(usize),
}
