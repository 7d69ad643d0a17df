//! What happens to an image on its way to the reader.
//!
//! [`transform`] moves pixels, [`degrade`] changes their values, and [`camera`] does both. Each
//! keeps the labels of the drawing correct.

pub mod camera;
pub mod degrade;
#[cfg(test)]
mod tests;
pub mod transform;
