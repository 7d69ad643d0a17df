//! Reads puzzles that are in no particular format, as people type or paste them.
//!
//! [`one_line`], [`other_link`] and [`other_json`] each find a whole puzzle at once. Any other line
//! may be part of a grid, which is read in these steps:
//!
//! 1. [`classify`] decides whether the line is a [`row`], a horizontal border or prose, and
//!    [`split`] divides a row into cells.
//! 2. [`block`] collects consecutive rows, and decides where one grid ends and the next begins.
//! 3. [`trim`] removes the borders, titles and row or column numbers around a grid.
//! 4. [`fit`] picks the puzzle's rows and columns when a spreadsheet has extra empty ones.
//!
//! [`spaces`] handles text that uses spaces for empty cells.

pub(crate) mod block;
pub(crate) mod classify;
mod fit;
pub(crate) mod one_line;
pub(crate) mod other_json;
pub(crate) mod other_link;
pub(crate) mod row;
pub(crate) mod spaces;
mod split;
mod trim;
