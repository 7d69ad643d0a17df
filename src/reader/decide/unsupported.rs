//! The sudokus that are recognised only to be refused.

/// A sudoku that snapdoku does not handle. It displays as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsupported {
    /// The grid has this many rows.
    #[error("this grid is {0}×{0}, and snapdoku reads only 6×6 and 9×9 from pictures")]
    Size(usize),
    /// Cages with sums.
    #[error(
        "this grid has cages with sums, as a killer sudoku does; snapdoku solves only classic sudoku"
    )]
    Killer,
    /// Regions that are not rectangles.
    #[error(
        "this grid has irregular regions, as a jigsaw sudoku does; snapdoku solves only classic sudoku"
    )]
    Jigsaw,
    /// Marked diagonals.
    #[error(
        "this grid has its diagonals marked, as a sudoku X does; snapdoku solves only classic sudoku"
    )]
    Diagonal,
    /// Shaded regions beside the boxes.
    #[error(
        "this grid has extra shaded regions, as a windoku does; snapdoku solves only classic sudoku"
    )]
    ExtraRegions,
    /// Grids that share boxes.
    #[error("these grids overlap, as in a samurai sudoku; snapdoku solves only single grids")]
    Overlapping,
    /// Letters or pictures in place of digits.
    #[error("this grid holds letters or symbols; snapdoku reads only the digits 1 to 9")]
    Symbols,
    /// Thermometers, lines, dots or signs.
    #[error(
        "this grid has lines, dots or signs that stand for extra rules; snapdoku solves only classic sudoku"
    )]
    ExtraMarks,
    /// Digits that face the wrong way.
    #[error("this picture is mirrored, as from a front camera; flip it, or use the other camera")]
    Mirrored,
}
