//! The desktop window.
//!
//! [`App`] in `app` runs the event loop. Each turn of it works like this:
//!
//! 1. `native` collects clicks and key events, which `keyboard` and `request` turn into requests.
//! 2. `app` handles those that need the clipboard, the screen or a file, and `state` the rest.
//! 3. `state` describes the scene, with help from `buttons`, and `native` draws it.
//!
//! The window shows one `page` at a time, and `pages` builds them from the inputs. `placement`
//! positions the window beside a board that was read from the screen.

mod app;
mod buttons;
mod keyboard;
mod native;
mod page;
mod pages;
mod placement;
mod request;
mod state;

pub(crate) use app::App;
pub(crate) use pages::{Mode, Pages};
