//! The desktop window.
//!
//! The [`keyboard`] and the [`buttons`] make requests, a [`state`] holds the pages that they
//! change, and [`native`] puts its scene on the screen. A [`Session`] runs them.

mod app;
mod buttons;
mod keyboard;
mod native;
mod page;
mod pages;
mod placement;
mod request;
mod state;

pub(crate) use app::Session;
pub(crate) use pages::{Mode, Pages};
