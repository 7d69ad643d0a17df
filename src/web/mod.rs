//! The web page's side of the core. The page itself is in `page/`, and knows nothing of sudoku.
//!
//! [`intake`] turns what the user gives into games, which lie on a [`desk`]. A [`request`] changes
//! them, the [`view`] says what to show, and [`stored`] and [`link`] carry them beyond the page.
//! Only `bindings` knows of JavaScript.

#[cfg(feature = "web")]
mod bindings;
mod link;
mod open;
mod request;
mod session;
mod share;
mod storage;
#[cfg(test)]
mod tests;
mod view;
