//! The kinds of sudoku that can be drawn.

/// The rules of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    Classic,
    Killer,
    Jigsaw,
    Diagonal,
    /// Four extra shaded boxes, as in Windoku.
    Windows,
    /// Thermometers, lines, Kropki dots, or XV and inequality signs.
    Ornaments,
    /// Letters and symbols instead of digits.
    Symbols,
}

/// The cells of each diagonal or window, if `variant` has them.
pub fn extra_houses(variant: Variant, size: usize) -> Vec<Vec<usize>> {
    let window = |corner: usize| (0..9).map(|i| corner + i / 3 * size + i % 3).collect();
    match variant {
        Variant::Diagonal => vec![
            (0..size).map(|row| row * size + row).collect(),
            (0..size).map(|row| row * size + size - 1 - row).collect(),
        ],
        Variant::Windows => [(1, 1), (1, 5), (5, 1), (5, 5)]
            .map(|(row, column)| window(row * size + column))
            .into(),
        _ => Vec::new(),
    }
}
