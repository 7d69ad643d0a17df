//! Turns the evidence on a board into a verdict.

pub(super) mod evidence;
mod explain;
pub(super) mod layout;
mod symmetry;
#[cfg(test)]
mod tests;
mod unsupported;
mod verdict;

pub use unsupported::Unsupported;
pub(super) use verdict::decide;
