//! From a file's bytes to the pictures of a grid's cells. Nothing here solves or names a digit.

mod decode;
mod location;

pub use decode::{DecodeError, Picture};
pub(crate) use location::{GridLocation, Point};
