//! The Rust side of the web page. The page itself, in `page/`, contains no sudoku logic.
//!
//! A [`session`] holds the open games. [`open`] adds games to it from an image, text or link, a
//! [`request`] changes them, and the [`view`] describes what the page should show. [`storage`]
//! serialises the session, and [`share`] exports one game, for example as a [`link`].
//!
//! Only `bindings` depends on JavaScript, so `cargo test` covers the rest without a browser. The
//! types that cross the boundary as JSON are declared for TypeScript in `page/protocol.ts`, which
//! `protocol` generates.

#[cfg(feature = "web")]
mod bindings;
mod link;
mod open;
#[cfg(test)]
mod protocol;
mod request;
mod session;
mod share;
mod storage;
#[cfg(test)]
mod tests;
mod view;
