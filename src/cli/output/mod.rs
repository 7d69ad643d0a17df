//! Where results go: the terminal as grids, lines or JSON, and pictures to files or the clipboard.

pub(super) mod alert;
pub(super) mod colour;
pub(super) mod export;
pub(super) mod grid;
pub(super) mod json;
pub(super) mod json_step;
pub(super) mod picture;
pub(super) mod printer;
pub(super) mod report;
pub(super) mod unsaved;
