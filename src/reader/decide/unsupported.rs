//! The kinds of sudoku that the reader recognises but does not solve.

/// Why snapdoku does not solve a sudoku that it has found in an image.
///
/// It displays as an explanation for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unsupported {
    /// The grid has this many rows. Only 6×6 and 9×9 grids are read from images.
    Size(usize),
    /// A killer sudoku, which has cages with sums.
    Killer,
    /// A jigsaw sudoku, whose regions are not rectangles.
    Jigsaw,
    /// A sudoku X, whose diagonals are marked.
    Diagonal,
    /// A windoku, which has shaded regions in addition to its boxes.
    ExtraRegions,
    /// A samurai sudoku, whose grids share boxes.
    Overlapping,
    /// The grid has letters or other symbols instead of digits.
    Symbols,
    /// The grid has thermometers, lines, dots or signs that add rules.
    ExtraMarks,
    /// The image is flipped from left to right.
    Mirrored,
    /// The image has more boards than were read. This follows the results for those that were.
    TooManyBoards,
}

impl std::error::Error for Unsupported {}
