//! Joins items into a list, with the punctuation that the catalogue gives.

use std::fmt::Display;

use super::catalogue::tr;

/// The number of items that [`short_list`] names before it counts the rest.
const MAX_NAMED: usize = 8;

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn and_list(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items, |head, last| tr!("list-and", head, last))
}

/// `a`, `a or b`, or `a, b or c`.
pub(crate) fn or_list(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items, |head, last| tr!("list-or", head, last))
}

/// Like [`and_list`], but a long list ends in `and 5 more`.
pub(crate) fn short_list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    // "1 more" would be no shorter than the item itself.
    if items.len() > MAX_NAMED + 1 {
        let count = items.split_off(MAX_NAMED).len();
        items.push(tr!("list-more", count));
    }
    and_list(items)
}

/// Joins all but the last item with commas, and attaches the last with `attach`.
pub(super) fn join(
    items: impl IntoIterator<Item = impl Display>,
    attach: impl FnOnce(String, String) -> String,
) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    let head = (items.into_iter()).reduce(|head, next| tr!("list-comma", head, next));
    match head {
        Some(head) => attach(head, last),
        None => last,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(and_list([1]), "1");
        assert_eq!(and_list([1, 2]), "1 and 2");
        assert_eq!(or_list([1, 2, 3]), "1, 2 or 3");
        assert_eq!(short_list(1..=9), and_list(1..=9));
        assert_eq!(short_list(1..=10), "1, 2, 3, 4, 5, 6, 7, 8 and 2 more");
    }
}
