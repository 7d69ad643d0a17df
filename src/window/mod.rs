//! The desktop window.
//!
//! The [`keyboard`] and the [`buttons`] make requests, a [`viewer`] holds the pages that they
//! change, and [`native`] puts its scene on the screen. A [`Session`] runs them.

mod buttons;
mod keyboard;
mod native;
mod page;
mod pages;
mod placement;
mod request;
mod session;
mod viewer;

pub(crate) use pages::{Mode, Pages};
pub(crate) use session::Session;
