//! Building blocks that several formats share: links, JSON, compression and cell values.

pub(crate) mod cells;
pub(crate) mod json;
pub(crate) mod link;
pub(crate) mod lz_string;
pub(crate) mod run_length;
#[cfg(feature = "cli")]
pub(crate) mod sheet;
