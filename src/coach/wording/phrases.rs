//! Small pieces of English.

use std::fmt::Display;

use crate::board::{Digit, House};

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " and")
}

/// `a`, `a or b`, or `a, b or c`.
pub(crate) fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " or")
}

/// As [`all_of`], for clauses, which may have an `and` of their own.
pub(super) fn clauses(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, ", and")
}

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
    match count {
        2 => "two",
        3 => "three",
        _ => "four",
    }
}

fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{}{conjunction} {last}", rest.join(", ")),
    }
}

/// `1 cell` or `2 cells`, for a noun whose plural adds an s.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", agreeing(count, "", "s"))
}

pub(crate) fn agreeing<'a>(count: usize, singular: &'a str, plural: &'a str) -> &'a str {
    if count == 1 { singular } else { plural }
}

/// `a 5`, or `an 8`.
pub(crate) fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

pub(crate) fn capitalised(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(all_of([1]), "1");
        assert_eq!(all_of([1, 2]), "1 and 2");
        assert_eq!(one_of([1, 2, 3]), "1, 2 or 3");
    }
}
