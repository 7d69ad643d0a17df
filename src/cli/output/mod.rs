//! Where results go: the terminal as grids, lines or JSON, and pictures to files or the clipboard.

pub(super) mod colour;
pub(super) mod export;
pub(super) mod grid;
pub(super) mod images;
pub(super) mod json;
pub(super) mod json_step;
pub(super) mod printer;
pub(super) mod report;
pub(super) mod warnings;
pub(super) mod window;
