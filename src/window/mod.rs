//! The desktop window.
//!
//! [`keyboard`] turns keys into requests, a [`viewer`] holds the pages that they change, and
//! [`native`] puts its scene on the screen. A [`Session`] runs the three.

mod keyboard;
mod native;
mod page;
mod pages;
mod session;
mod viewer;

pub(crate) use pages::{Mode, Pages};
pub(crate) use session::Session;
