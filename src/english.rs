//! Lists, plurals and capitals, for every sentence that snapdoku writes.

use std::fmt::Display;

/// How many things [`abridged`] names before it only counts the rest.
const MOST_NAMED: usize = 8;

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " and")
}

/// `a`, `a or b`, or `a, b or c`.
pub(crate) fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " or")
}

/// As [`all_of`], for clauses, which may have an `and` of their own.
pub(crate) fn clauses(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, ", and")
}

/// As [`all_of`], but a long list ends in `and 5 more`.
pub(crate) fn abridged(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    // "1 more" would be no shorter than the item itself.
    if items.len() > MOST_NAMED + 1 {
        let rest = items.split_off(MOST_NAMED);
        items.push(format!("{} more", rest.len()));
    }
    all_of(items)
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

pub(crate) fn capitalised(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A message for the terminal, with the capital and the full stop that a window or a page wants.
pub(crate) fn sentence(message: impl Display) -> String {
    let message = format!("{message}.");
    match message.starts_with("snapdoku") {
        true => message,
        false => capitalised(message),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(all_of([1]), "1");
        assert_eq!(all_of([1, 2]), "1 and 2");
        assert_eq!(one_of([1, 2, 3]), "1, 2 or 3");
        assert_eq!(abridged(1..=9), all_of(1..=9));
        assert_eq!(abridged(1..=10), "1, 2, 3, 4, 5, 6, 7, 8 and 2 more");
    }
}
