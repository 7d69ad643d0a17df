//! Building blocks that several formats share: errors, cell values, links, JSON and compression.

pub(crate) mod cells;
pub(crate) mod error;
pub(crate) mod json;
pub(crate) mod link;
pub(crate) mod lz_string;
pub(crate) mod run_length;
#[cfg(feature = "cli")]
pub(crate) mod sheet;

/// The longest prefix of `text` whose characters all satisfy `predicate`.
pub(crate) fn prefix_while(text: &str, predicate: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !predicate(c)).unwrap_or(text.len())]
}
