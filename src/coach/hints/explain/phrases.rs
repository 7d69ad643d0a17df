//! The coach's words for houses, sizes and digits.

use crate::board::{Digit, House};
use crate::coach::candidates::CellSet;
use crate::english::{agreeing, all_of};

/// `row 2 and column 3`, or for parallel lines `rows 2 and 7`.
pub(super) fn houses(houses: &[House]) -> String {
    let kind = match houses {
        [House::Row(_), .., House::Row(_)] => "rows",
        [House::Column(_), .., House::Column(_)] => "columns",
        _ => return all_of(houses),
    };
    let number =
        |&(House::Box(index) | House::Row(index) | House::Column(index)): &House| index + 1;
    format!("{kind} {}", all_of(houses.iter().map(number)))
}

/// The size of a pattern, spelt out so that it is not taken for a digit.
pub(super) fn in_words(count: usize) -> &'static str {
    const WORDS: [&str; 10] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    WORDS.get(count).unwrap_or(&"many")
}

/// `a 5`, or `an 8`.
pub(in crate::coach) fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

/// `r1c2 sees`, or `r1c2 and r1c3 see`.
pub(super) fn cells_see(cells: CellSet) -> String {
    let verb = agreeing(cells.len(), "sees", "see");
    format!("{} {verb}", all_of(cells.iter()))
}
